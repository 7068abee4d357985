import type { Script } from '../input/types.ts';
import type { Progress } from '../spec/types.ts';
import { Bindings } from './bindings.ts';
import type { FlatScript, ModuleSyntax, ParseProblem } from './flat-script.ts';
import type { Node } from './kinds.ts';
import type { Parser } from './parse/parse-script.ts';
import { Tree } from './tree.ts';

/** A script's imports and exports, numbered as in the whole tree. */
export interface ScriptSyntax extends ModuleSyntax {
  readonly script: Script;
  readonly program: Node;
  readonly problem: ParseProblem | undefined;
}

export interface Syntax {
  readonly tree: Tree;
  readonly bindings: Bindings;
  readonly scripts: readonly ScriptSyntax[];
}

const FEWEST_CHARACTERS_PER_NODE = 4;
const FEWEST_CHARACTERS_PER_BINDING = 30;

/** Scripts can be added until the first question about a binding is asked. */
export function addScript({ tree, bindings }: Omit<Syntax, 'scripts'>, script: Script, flat: FlatScript): ScriptSyntax {
  const firstBinding = bindings.count;
  const program = tree.append(script, flat, firstBinding);
  for (let row = 0; row < flat.bindings.length; row += 3) {
    bindings.add(flat.bindings[row]!, program + flat.bindings[row + 1]!, program + flat.bindings[row + 2]!);
  }
  return {
    script,
    program,
    problem: flat.problem,
    imports: flat.imports.map((entry) => ({ ...entry, binding: firstBinding + entry.binding })),
    exports: flat.exports.map((entry) => ('node' in entry ? { ...entry, node: program + entry.node } : entry)),
    stars: flat.stars,
    specifiers: flat.specifiers,
  };
}

export async function readSyntax(
  scripts: readonly Script[],
  parser: Parser,
  onProgress: (progress: Progress) => void,
): Promise<Syntax> {
  const sources = scripts.map(({ file, start, end }) => file.text.slice(start, end));
  const total = sources.reduce((sum, source) => sum + source.length, 0);
  const tree = new Tree(Math.ceil(total / FEWEST_CHARACTERS_PER_NODE) + scripts.length + 1);
  const bindings = new Bindings(tree, Math.ceil(total / FEWEST_CHARACTERS_PER_BINDING));
  const read: ScriptSyntax[] = [];
  let done = 0;
  onProgress({ stage: 'parsing', done, total });
  for await (const flat of parser(sources)) {
    const script = scripts[read.length]!;
    read.push(addScript({ tree, bindings }, script, flat));
    done += script.end - script.start;
    onProgress({ stage: 'parsing', done, total, detail: script.file.path });
  }
  return { tree, bindings, scripts: read };
}
