// Which code can lead to some goals at all. It is found backwards from them, so that a walk looks at nothing else.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { LAYOUT_CHOOSERS } from '../../models/components.ts';
import { addTo, groupBy } from '../../spec/grouping.ts';
import { type Binding, Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import { namedInApp } from '../app-code.ts';
import { actionWires } from './actions.ts';
import { testedRaises } from './busy-flags.ts';
import { dialogWires } from './dialogs.ts';
import { wiresToMember } from './member-reads.ts';
import { membersOf, waitsInVariable } from './members.ts';
import { namespaceWires } from './namespaces.ts';
import { codeOfBinding, exportsOf, variablesOfCode } from './references.ts';
import { methodWires } from './selves.ts';
import { tagWires } from './templates.ts';
import { vuexWires } from './vuex.ts';
import { wholeWires } from './whole-uses.ts';
import type { Wire } from './wire.ts';

export const enum Mark {
  /** It holds a goal, or a use of code that leads to one. */
  Leads = 1,
  Border = 2,
  Member = 4,
  Branch = 8,
  /** It runs only when it is used, and not with the code around it. */
  Waits = 16,
  /** A wire starts here. */
  Wired = 32,
  /** It is set up for the whole app, so using it runs nothing. */
  Shared = 64,
  Goal = 128,
}

export interface Leads {
  /** By node. */
  readonly marks: Uint8Array;
  /** By site. */
  readonly wires: ReadonlyMap<Node, readonly Wire[]>;
}

/** For each node that names code or holds a template, that code. */
export const namedCode = tabled((ev, _: undefined): Map<Node, Node[]> => {
  const named = new Map<Node, Node[]>();
  for (const { node, fn } of ev.program.templates) if (node) addTo(named, node, fn);
  // `$("#row").html()` and `getElementById("row")` fetch a template from its `<script>`.
  for (const { name, node, isPage, fn } of ev.program.templates) {
    if (!name || node || isPage || name.includes('.')) continue;
    const byId = namedInApp(ev, [name], Kind.String).filter(
      (id) => methodName(ev.tree, ev.tree.parent(id)) === 'getElementById',
    );
    for (const site of [...namedInApp(ev, [`#${name}`], Kind.String), ...byId]) addTo(named, site, fn);
  }
  for (const framework of ev.frameworks) {
    for (const [site, code] of framework.namedCode?.(ev) ?? []) for (const to of code) addTo(named, site, to);
  }
  return named;
});

const namedWires = (ev: Evaluator): Wire[] =>
  [...namedCode(ev, undefined)].flatMap(([site, code]) => code.map((to): Wire => ({ site, to, kind: 'unseen' })));

const wiresByTarget = tabled((ev, _: undefined): Map<Node, Wire[]> => {
  const wires = [
    actionWires,
    dialogWires,
    methodWires,
    namedWires,
    namespaceWires,
    tagWires,
    vuexWires,
    wholeWires,
  ].flatMap((find) => find(ev));
  return groupBy(wires, (wire) => wire.to);
});

/** A store, whose members are reached by being read, or a component that refers to all of the app's layouts. */
function isShared(ev: Evaluator, call: Node): boolean {
  const { tree } = ev;
  const options = argument(tree, call, 0);
  if (behaviourAt(ev, call) === 'store') return true;
  return tree.kind(options) === Kind.Object && LAYOUT_CHOOSERS.has(tree.text(propertyValue(tree, options, 'name')));
}

export function leadsTo(ev: Evaluator, goals: Iterable<Node>, borders: readonly Node[]): Leads {
  const { tree, bindings, origins } = ev;
  const marks = new Uint8Array(tree.count);
  for (const border of borders) marks[border] = Mark.Border;
  const members = membersOf(ev, undefined).byCode;
  for (const code of members.keys()) marks[code]! |= Mark.Member;
  const { namespaces, byExpression } = exportsOf(ev, undefined);
  const byTarget = wiresByTarget(ev, undefined);
  const wires = new Map<Node, Wire[]>();
  const followed = new Set<Binding>();
  const sites = [...goals, ...testedRaises(ev, undefined)];
  for (const site of sites) marks[site]! |= Mark.Goal;

  function followBinding(binding: Binding): void {
    if (followed.has(binding)) return;
    followed.add(binding);
    // The `m` of a linked `m.a` is no use of the whole module.
    for (const read of bindings.reads(binding)) if (!tree.has(tree.parent(read), Flag.Linked)) sites.push(read);
    for (const namespace of namespaces.get(binding) ?? []) followBinding(namespace);
  }

  function followWire(wire: Wire): void {
    addTo(wires, wire.site, wire);
    marks[wire.site]! |= Mark.Wired;
    if (wire.kind === 'only') marks[wire.to]! |= Mark.Waits;
    sites.push(wire.site);
  }

  function followUsesOf(code: Node): void {
    byTarget.get(code)?.forEach(followWire);
    byExpression.get(code)?.forEach(followBinding);
    if (marks[code]! & Mark.Member) wiresToMember(ev, members.get(code)!).forEach(followWire);
    const variables = variablesOfCode(ev, code);
    if (!variables) return;
    const waits = waitsInVariable(ev, code);
    if (waits) marks[code]! |= Mark.Waits;
    for (const binding of variables) if (waits || codeOfBinding(ev, binding).includes(code)) followBinding(binding);
  }

  for (let site = sites.pop(); site !== undefined; site = sites.pop()) {
    if (origins.isLibrary(site)) continue;
    for (let node = site; node && !(marks[node]! & (Mark.Leads | Mark.Shared)); node = tree.parent(node)) {
      if (node !== site && marks[node]! & Mark.Border) break;
      if (tree.kind(node) === Kind.Call && isShared(ev, node)) {
        marks[node]! |= Mark.Shared;
        break;
      }
      marks[node]! |= Mark.Leads;
      followUsesOf(node);
      // What holds a member is still needed, to tell whether a read of its name counts.
      if ((marks[node]! & (Mark.Waits | Mark.Member)) === Mark.Waits) break;
    }
  }
  return { marks, wires };
}
