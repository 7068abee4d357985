// Angular's compiled templates. Their instructions have lost their names, and are told apart by how the app calls them.
import { definitionOf } from '../evaluate/definitions.ts';
import { Evaluator, tabled } from '../evaluate/evaluator.ts';
import { groupBy } from '../spec/grouping.ts';
import { type Node, Kind } from '../syntax/kinds.ts';
import { argument, mentions, propertyValue, outcomeOf, returnsOf } from '../syntax/shapes.ts';
import { angularDefinitions } from './reach/selves.ts';
import { findIn } from './subtrees.ts';

/** An element, a text or an inner template, with the instructions that bind it. */
export interface Slot {
  readonly call: Node;
  readonly kind: 'element' | 'text' | 'template';
  readonly tag: string;
  /** Its fixed attributes: an Array among the component's `consts`, or 0. */
  readonly attributes: Node;
  /** The function of an inner template, or 0. */
  readonly inner: Node;
  /** Its listeners and the instructions that update it. */
  readonly bindings: Node[];
  readonly children: Slot[];
}

export interface CompiledTemplate {
  /** The component's class. */
  readonly owner: Node;
  readonly roots: readonly Slot[];
  /** The slot that shows it, for an inner template. */
  readonly shownBy: Slot | undefined;
}

type Instruction = 'start' | 'element' | 'text' | 'pipe' | 'container' | 'other';

/** The calls of one phase in the order in which they run. `a(0)(1)` is two calls of `a`. */
function instructionsOf(ev: Evaluator, fn: Node, phase: 1 | 2): Node[] {
  const { tree, bindings } = ev;
  const calls: Node[] = [];
  const add = (node: Node): void => {
    const kind = tree.kind(node);
    if (kind === Kind.Block || kind === Kind.Sequence) tree.children(node).forEach(add);
    if (kind !== Kind.Call) return;
    if (tree.kind(node + 1) === Kind.Call) add(node + 1);
    calls.push(node);
  };
  for (const read of bindings.reads(bindings.of(fn + 1))) {
    let test = tree.parent(read);
    if (tree.number(read === test + 1 ? tree.next(read) : test + 1) !== phase) continue;
    while (tree.kind(tree.parent(test)) === Kind.Sequence) test = tree.parent(test);
    add(tree.next(test));
  }
  return calls;
}

function calleeOf(ev: Evaluator, call: Node): Node {
  let callee = call + 1;
  while (ev.tree.kind(callee) === Kind.Call) callee++;
  return ev.bindings.of(callee) ? definitionOf(ev, callee) : -ev.tree.textIndex(callee);
}

function innerTemplateOf(ev: Evaluator, call: Node): Node {
  const isSlot = ev.tree.kind(argument(ev.tree, call, 0)) === Kind.Number;
  const fn = isSlot ? definitionOf(ev, argument(ev.tree, call, 1)) : 0;
  return ev.tree.kind(fn) === Kind.Function ? fn : 0;
}

/** What each function that is given a slot's number does. */
function instructionKinds(ev: Evaluator, calls: readonly Node[]): Map<Node, Instruction> {
  const { tree } = ev;
  const slotted = calls.filter((call) => tree.kind(argument(tree, call, 0)) === Kind.Number);
  const uses = groupBy(slotted, (call) => calleeOf(ev, call));
  const given = (call: Node, index: number): Kind => tree.kind(argument(tree, call, index));
  const isTagged = (all: readonly Node[]): boolean =>
    all.every((call) => given(call, 1) === Kind.String) &&
    all.some(
      (call) =>
        given(call, 2) === Kind.Number || /^(?:div|span|p|h\d|button|input)$/.test(tree.text(argument(tree, call, 1))),
    );
  const tagged = [...uses].filter(([, all]) => isTagged(all)).map(([callee]) => callee);
  const kindOf = (callee: Node, all: readonly Node[]): Instruction => {
    const wrapsStart = (): boolean =>
      findIn(
        tree,
        callee,
        (node) => tree.kind(node) === Kind.Call && calleeOf(ev, node) !== callee && tagged.includes(calleeOf(ev, node)),
      ) > 0;
    if (tagged.includes(callee)) return callee > 0 && wrapsStart() ? 'element' : 'start';
    const texts = all
      .filter((call) => given(call, 1) === Kind.String)
      .map((call) => tree.text(argument(tree, call, 1)));
    if (texts.length === all.length && texts.every((text) => /^[a-z]\w*$/.test(text))) return 'pipe';
    if (texts.length || (callee > 0 && mentions(tree, callee, '') && tree.kind(callee + 2) === Kind.Default))
      return 'text';
    return all.some((call) => tree.next(argument(tree, call, 0))) ? 'container' : 'other';
  };
  return new Map([...uses].map(([callee, all]) => [callee, kindOf(callee, all)]));
}

/** The callee that is called most often with nothing or with a count is the one that moves on to another slot. */
function commonest(ev: Evaluator, calls: readonly Node[]): Node {
  const groups = [...groupBy(calls, (call) => calleeOf(ev, call))];
  return groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? 0;
}

interface Vocabulary {
  readonly kinds: ReadonlyMap<Node, Instruction>;

  readonly advance: Node;
}

function slotsOf(
  ev: Evaluator,
  fn: Node,
  constants: readonly Node[],
  words: Vocabulary,
): { roots: Slot[]; all: Slot[] } {
  const { tree } = ev;
  const roots: Slot[] = [];
  const open: Slot[] = [];
  const numbered = new Map<number, Slot>();
  let last: Slot | undefined;
  for (const call of instructionsOf(ev, fn, 1)) {
    const callee = calleeOf(ev, call);
    const given = tree.children(call, 1);
    // Elements, containers and plain DOM elements each have an instruction that ends them, which takes nothing.
    if (!given.length) open.pop();
    if (tree.kind(given[0] ?? 0) === Kind.String) last?.bindings.push(call);
    const inner = innerTemplateOf(ev, call);
    const instruction = words.kinds.get(callee);
    if (!inner && (!instruction || instruction === 'pipe' || tree.kind(given[0] ?? 0) !== Kind.Number)) continue;
    const tag = given[inner ? 4 : 1] ?? 0;
    const index = (instruction === 'container' && !inner ? tag : given[inner ? 5 : 2]) ?? 0;
    last = {
      call,
      inner,
      kind: inner ? 'template' : instruction === 'text' || instruction === 'other' ? 'text' : 'element',
      tag: tree.kind(tag) === Kind.String ? tree.text(tag) : '',
      attributes: (tree.kind(index) === Kind.Number && constants[tree.number(index)]) || 0,
      bindings: [],
      children: [],
    };
    numbered.set(tree.number(given[0]!), last);
    (open.at(-1)?.children ?? roots).push(last);
    if (instruction === 'start' && !inner) open.push(last);
  }
  let at = 0;
  for (const call of instructionsOf(ev, fn, 2)) {
    const count = argument(tree, call, 0);
    if (calleeOf(ev, call) === words.advance) at += count ? tree.number(count) : 1;
    else if (count) numbered.get(at)?.bindings.push(call);
  }
  return { roots, all: [...numbered.values()] };
}

/** Every template function of the app's components. */
export const angularTemplates = tabled((ev, _: undefined): ReadonlyMap<Node, CompiledTemplate> => {
  const { tree } = ev;
  const definitions = new Map<Node, readonly [owner: Node, definition: Node]>(
    [...angularDefinitions(ev, undefined)].map((entry) => [
      definitionOf(ev, propertyValue(tree, entry[1], 'template')),
      entry,
    ]),
  );
  const [made, updated]: [Node[], Node[]] = [[], []];
  for (const [fn, entry] of definitions) {
    if (tree.kind(fn) !== Kind.Function) continue;
    const own = instructionsOf(ev, fn, 1);
    for (const inner of own.map((call) => innerTemplateOf(ev, call))) if (inner) definitions.set(inner, entry);
    made.push(...own);
    updated.push(...instructionsOf(ev, fn, 2));
  }
  const isBare = (call: Node): boolean => !argument(tree, call, 0);
  const words = {
    kinds: instructionKinds(
      ev,
      made.filter((call) => !innerTemplateOf(ev, call)),
    ),

    advance: commonest(
      ev,
      updated.filter(
        (call) => isBare(call) || (tree.kind(tree.next(call + 1)) === Kind.Number && !argument(tree, call, 1)),
      ),
    ),
  };
  const templates = new Map<Node, CompiledTemplate>();
  const shownBy = new Map<Node, Slot>();
  for (const [fn, [owner, definition]] of definitions) {
    if (tree.kind(fn) !== Kind.Function) continue;
    const table = propertyValue(tree, definition, 'consts');
    const list = tree.kind(table) === Kind.Function ? outcomeOf(tree, returnsOf(tree, table)[0] ?? 0) : table;
    const { roots, all } = slotsOf(ev, fn, tree.children(list), words);
    for (const slot of all) if (slot.inner) shownBy.set(slot.inner, slot);
    templates.set(fn, { owner, roots, shownBy: shownBy.get(fn) });
  }
  return templates;
});

/** For each instruction that updates a slot, that slot. */
export const slotsByBinding = tabled((ev, _: undefined): ReadonlyMap<Node, Slot> => {
  const slots = [...angularTemplates(ev, undefined).values()].flatMap(({ roots }) => roots);
  for (const slot of slots) slots.push(...slot.children);
  return new Map(slots.flatMap((slot) => slot.bindings.map((call) => [call, slot] as const)));
});

/** The template function around a node, otherwise 0. */
export function angularTemplateAround(ev: Evaluator, node: Node): Node {
  const templates = angularTemplates(ev, undefined);
  let fn = templates.size ? ev.tree.enclosing(node, Kind.Function) : 0;
  while (fn && !templates.has(fn)) fn = ev.tree.enclosing(fn, Kind.Function);
  return fn;
}

/** The component that `ctx` or `nextContext()` stands for in a template, otherwise 0. */
export function componentAt(ev: Evaluator, expression: Node): Node {
  const { tree, bindings } = ev;
  const fn = angularTemplateAround(ev, expression);
  if (!fn) return 0;
  const { owner, shownBy } = angularTemplates(ev, undefined).get(fn)!;
  const node = definitionOf(ev, expression);
  const isNext =
    tree.kind(node) === Kind.Call && bindings.of(node + 1) !== 0 && tree.size(node) <= tree.size(node + 1) + 2;
  return isNext || (!shownBy && bindings.of(node) === bindings.of(fn + 2)) ? owner : 0;
}

/** The reads of `$implicit` and its like that mean an inner template's own context. */
export function contextReads(ev: Evaluator, inner: Node, name: string): Node[] {
  const { tree } = ev;
  const templates = angularTemplates(ev, undefined);
  const reads: Node[] = [];
  const visit = (fn: Node, depth: number): void => {
    for (let node = fn; node < tree.after(fn); node++) {
      if (!tree.is(node, Kind.Member, name)) continue;
      const context = definitionOf(ev, node + 1);
      const count = tree.kind(context) === Kind.Call ? argument(tree, context, 0) : -1;
      // `restoreView(view)` gives the template's own context, and `nextContext(n)` that of the nth around it.
      const steps = count === 0 ? 1 : tree.kind(count) === Kind.Number ? tree.number(count) : 0;
      if (steps === depth) reads.push(node);
    }
    const slots = [...(templates.get(fn)?.roots ?? [])];
    for (const slot of slots) slots.push(...slot.children);
    for (const slot of slots) if (slot.inner) visit(slot.inner, depth + 1);
  };
  visit(inner, 0);
  return reads;
}
