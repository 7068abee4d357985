import type { Span } from '../input/types.ts';
import type { Bindings } from '../syntax/bindings.ts';
import { type Binding, BindingKind, type Node } from '../syntax/kinds.ts';
import type { Tree } from '../syntax/tree.ts';

/** A script, or one factory in a bundler's table. */
export interface Module {
  /** The Program or the factory Function; for a module that shares a factory, the literal of its id. */
  readonly root: Node;
  /** The bundler's id for it, or the script's address. */
  readonly id: string;
  readonly namespace: Binding;
  readonly exports: Map<string, Binding>;
  /** What CommonJS assigns to `module.exports`, otherwise 0. */
  whole: Binding;
  /** Whether Babel or TypeScript turned it from an ES module into CommonJS. */
  isCompiled: boolean;
  /** A second copy of a module that several chunks carry. Nothing links to it. */
  readonly copy: boolean;
}

/** Code that is referred to and is not in the input. */
export interface MissingChunk {
  readonly name: string;
  readonly span: Span;
}

/** A minifier's names have one or two letters, or three when a bundle is very large. */
export function isReadableName(name: string): boolean {
  if (name.length > 4) return name !== 'default';
  return name.length > 2 && /^(?:[a-z]+|[A-Z][a-z]+|[A-Z]+)$/.test(name) && /[aeiouy]|^jsx|^h/i.test(name);
}

export class Modules {
  readonly missing: MissingChunk[] = [];
  /** The bundlers whose output was recognised, each with a node that shows it. */
  readonly formats = new Map<string, Node>();
  private readonly byRoot = new Map<Node, Module>();

  constructor(
    private readonly tree: Tree,
    private readonly bindings: Bindings,
  ) {}

  add(root: Node, id: string, copy = false): Module {
    const namespace = this.bindings.add(BindingKind.Namespace, root, root);
    const module: Module = { root, id, namespace, exports: new Map(), whole: 0, isCompiled: false, copy };
    this.byRoot.set(root, module);
    return module;
  }

  all(): Iterable<Module> {
    return this.byRoot.values();
  }

  at(root: Node): Module | undefined {
    return this.byRoot.get(root);
  }

  /** The innermost module that holds a node. */
  around(node: Node): Module | undefined {
    for (let ancestor = node; ancestor; ancestor = this.tree.parent(ancestor)) {
      const module = this.byRoot.get(ancestor);
      if (module) return module;
    }
    return undefined;
  }

  ofNamespace(binding: Binding): Module | undefined {
    if (this.bindings.kind(binding) !== BindingKind.Namespace) return undefined;
    return this.byRoot.get(this.bindings.declaration(binding));
  }

  /** The binding for an exported expression: its own variable, or a new one. */
  bindingFor(module: Module, value: Node): Binding {
    return this.bindings.of(value) || this.bindings.add(BindingKind.Export, value, module.root);
  }

  /** Makes a node stand for all that a module exports. */
  tie(site: Node, module: Module | undefined): void {
    if (module && site) this.bindings.link(site, module.whole || module.namespace);
  }

  noteFormat(name: string, site: Node): void {
    if (!this.formats.has(name)) this.formats.set(name, site);
  }

  setExport(module: Module, name: string, binding: Binding): void {
    module.exports.set(name, binding);
    if (isReadableName(name)) this.bindings.setLabel(binding, name);
  }
}
