// The templates that were rewritten as code, and the code that each belongs to.

import { aliasesOf } from '../evaluate/aliases.ts';
import { tabled, type Evaluator } from '../evaluate/evaluator.ts';
import type { Node } from '../syntax/kinds.ts';
import type { Template } from '../templates/templates.ts';

const byProgram = tabled(
  ({ program }, _: undefined): Map<Node, Template> => new Map(program.templates.map((one) => [one.fn - 1, one])),
);

export function templateAround(ev: Evaluator, node: Node): Template | undefined {
  const first = ev.program.templates[0]?.fn ?? Infinity;
  return node < first ? undefined : byProgram(ev, undefined).get(ev.tree.programs[ev.tree.scriptIndex(node)]!);
}

/** Without a framework's word, a template belongs to the code that holds its text. */
export const ownersOfTemplate = tabled((ev, template: Template): readonly Node[] => {
  const given = ev.frameworks.flatMap((framework) => framework.ownersOf?.(ev, template) ?? []);
  const { units } = ev.origins;
  return given.length || !template.node ? given : aliasesOf(ev, template.node).map((use) => units.root(units.of(use)));
});
