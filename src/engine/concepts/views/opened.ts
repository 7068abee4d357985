// The components that code opens over a screen: `dialogs.open(Rename)`, `openModal(RENAME)`.
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { appFunction } from '../../flow/app-functions.ts';
import { componentsAt } from '../../flow/components.ts';
import { dialogWires } from '../../flow/reach/dialogs.ts';
import { namedCode } from '../../flow/reach/leads.ts';
import { valueUnder } from '../../flow/subtrees.ts';
import { OPENS_VIEW } from '../../lexicon/views.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName } from '../../syntax/shapes.ts';
import { isComponent, makerAt } from './types.ts';

const LARGEST_OPENER = 250;

const byKey = tabled((ev, _: undefined) => groupBy(dialogWires(ev), ({ site }) => site));

/** The dialogs that stand in one place for the whole app. */
export const keyedDialogs = tabled(
  (ev, _: undefined) => new Set([...byKey(ev, undefined).keys()].flatMap((call) => openedAt(ev, call))),
);

export const isOpening = ({ tree }: Evaluator, call: Node): boolean =>
  tree.kind(call) === Kind.Call && OPENS_VIEW.test(methodName(tree, call));

export function openedAt(ev: Evaluator, call: Node): Node[] {
  const { tree } = ev;
  const wires = byKey(ev, undefined).get(call);
  if (wires) return wires.map(({ to }) => (tree.kind(to) === Kind.Return ? to + 1 : to));
  const given = isOpening(ev, call) ? argument(tree, call, 0) : 0;
  if (!given) return [];
  const inner =
    tree.kind(given) === Kind.Object ? valueUnder(tree, given, ['component', 'template', 'templateUrl']) : given;
  const named = namedCode(ev, undefined);
  const templates = named.get(inner) ?? named.get(definitionOf(ev, inner));
  if (templates || makerAt(ev, inner)) return [...(templates ?? [inner])];
  return tree.kind(inner) === Kind.Function ? [] : componentsAt(ev, inner).filter((made) => isComponent(ev, made));
}

const openedIn = tabled((ev, code: Node): Node[] => {
  const { tree } = ev;
  const found: Node[] = [];
  for (let node = code; node < tree.after(code); node++)
    if (tree.kind(node) === Kind.Call) found.push(...openedAt(ev, node));
  return found;
});

/** By some code itself, or by the methods of services that it calls. */
export const openedBy = tabled((ev, code: Node): Node[] => {
  const { tree } = ev;
  const found = new Set(openedIn(ev, code));
  for (let node = code; node < tree.after(code); node++) {
    const method = methodName(tree, node) && !ev.bindings.of(node + 1) ? appFunction(ev, node + 1) : 0;
    if (method && tree.size(method) < LARGEST_OPENER) for (const dialog of openedIn(ev, method)) found.add(dialog);
  }
  return [...found];
});
