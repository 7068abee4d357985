// Native modules, as Vite, Rollup, Rolldown, esbuild and the Angular CLI write them:
// `import{a as Q}from"./x.js"`, `export{go as t}`, `import("./y.js")`.
import type { ImportEntry } from '../../syntax/flat-script.ts';
import { type Binding, Kind } from '../../syntax/kinds.ts';
import type { ScriptSyntax, Syntax } from '../../syntax/read-syntax.ts';
import { Addresses } from '../addresses.ts';
import { isReadableName, type Module, type Modules } from '../modules.ts';

interface File {
  readonly syntax: ScriptSyntax;
  readonly module: Module;
  state: 'waiting' | 'linking' | 'linked';
}

const isLocalScript = (specifier: string): boolean => /^\.{0,2}\/(?!\/).*\.[cm]?js(?:\?|$)/.test(specifier);

export function linkEsModules({ tree, bindings, scripts }: Syntax, modules: Modules): void {
  const addresses = new Addresses<File>();
  const files = scripts.map((syntax): File => {
    const file: File = { syntax, module: modules.add(syntax.program, syntax.script.address), state: 'waiting' };
    addresses.add(syntax.script.address, file);
    return file;
  });
  const imports = new Map<Binding, [File, ImportEntry]>();
  for (const file of files) for (const entry of file.syntax.imports) imports.set(entry.binding, [file, entry]);

  function imported(from: File, specifier: string, name: string): Binding {
    const target = addresses.resolve(specifier, from.syntax.script.address);
    if (!target) return 0;
    if (name === '*') return target.module.namespace;
    readExports(target);
    return target.module.exports.get(name) ?? 0;
  }

  /** An export can be an import that is passed on. */
  function source(binding: Binding): Binding {
    const entry = imports.get(binding);
    return (entry && imported(entry[0], entry[1].specifier, entry[1].name)) || binding;
  }

  function readExports(file: File): void {
    if (file.state !== 'waiting') return;
    file.state = 'linking';
    const { module, syntax } = file;
    // Own variables first, so that a cycle of imports finds them.
    for (const entry of syntax.exports) {
      if ('node' in entry) module.exports.set(entry.name, modules.bindingFor(module, entry.node));
    }
    for (const entry of syntax.exports) {
      const binding =
        'node' in entry ? source(module.exports.get(entry.name)!) : imported(file, entry.specifier, entry.imported);
      if (binding) modules.setExport(module, entry.name, binding);
    }
    for (const specifier of syntax.stars) {
      const target = addresses.resolve(specifier, syntax.script.address);
      if (target) readExports(target);
      for (const [name, binding] of target?.module.exports ?? []) {
        if (name !== 'default' && !module.exports.has(name)) module.exports.set(name, binding);
      }
    }
    file.state = 'linked';
  }

  for (const file of files) {
    readExports(file);
    const { script, specifiers } = file.syntax;
    for (const { text, start, end } of specifiers) {
      if (isLocalScript(text) && !addresses.resolve(text, script.address)) {
        modules.missing.push({
          name: text,
          span: { file: script.file, start: script.start + start, end: script.start + end },
        });
      }
    }
  }
  for (const [binding, [, entry]] of imports) {
    const target = source(binding);
    bindings.alias(binding, target);
    const name = entry.name === 'default' || entry.name === '*' ? entry.specifier : entry.name;
    if (target === binding && isReadableName(name) && !isLocalScript(name)) bindings.setLabel(binding, name);
  }
  for (const node of tree.all(Kind.Import)) {
    if (tree.kind(node + 1) !== Kind.String) continue;
    const specifier = tree.text(node + 1);
    const target = addresses.resolve(specifier, tree.script(node).address);
    if (target) bindings.link(node, target.module.namespace);
    else if (isLocalScript(specifier)) modules.missing.push({ name: specifier, span: tree.span(node) });
  }
}
