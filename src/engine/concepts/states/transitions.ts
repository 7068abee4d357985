// The moves between a state's values: where a value is set or sent, and what must hold before.
import { readsAfter } from '../../evaluate/aliases.ts';
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { callersOf } from '../../evaluate/callers.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { shownBy } from '../../flow/shown-by.ts';
import { groupBy } from '../../spec/grouping.ts';
import { callId } from '../../spec/ids.ts';
import { guardsOf, implied, type Guard } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, propertyValue } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { stringOf, type Value } from '../../values/value.ts';
import { nameAround } from '../../flow/code-names.ts';
import { wordsOf } from '../entities/names.ts';
import { resourceOfRequest } from '../entities/place-names.ts';
import type { RequestsWithin } from '../requests/within.ts';
import type { RequestFact } from '../requests/request.ts';
import { wordAt } from './constants.ts';
import { type Mention, testAt } from './mentions.ts';
import type { StateFact } from './states.ts';

export interface TransitionFact {
  readonly from: string | null;
  readonly to: string;
  readonly guard?: string;
  readonly action?: string;
  readonly request?: RequestFact;
  readonly site: Node;
  /** The test that shows the start. */
  readonly testedAt?: Node;
}

type Subject = Omit<StateFact, 'transitions'>;

interface Move {
  readonly to: string;
  readonly site: Node;
  readonly request?: RequestFact;
}

/** Names of handlers, getters and holders, which say nothing of what is done. */
const NO_ACTION =
  /^(?:on[A-Z][a-z]+|on(?:open|close|error|load|message)|handle(?:Change|Click)|(?:get|ng|use|component)[A-Z]\w*|setup|render|transform|[a-z]+[^s]s|children|constructor|error|complete)$/;
const MOST_LEVELS = 4;
const MOST_CALLERS = 12;

/** The words that reach a value through the callers of its function, each at the call that gives it. */
function wordsReaching(ev: Evaluator, value: Value, site: Node, level = 0): Move[] {
  return alternativesOf(value).flatMap((one): Move[] => {
    const text = stringOf(one);
    if (text) return [{ to: text, site }];
    const parameter = one.kind === 'read' ? one.of : one;
    if (parameter.kind !== 'parameter' || level > MOST_LEVELS) return [];
    return callersOf(ev, parameter.fn)
      .slice(0, MOST_CALLERS)
      .flatMap((caller) => {
        const given = caller.frames[0]?.args?.().items[parameter.index]?.();
        const member =
          one.kind === 'read' && given?.kind === 'object' ? propertyValue(ev.tree, given.node, one.name) : 0;
        const next =
          one.kind === 'read' && given?.kind === 'object'
            ? ev.valueOf(member)
            : one.kind === 'read'
              ? undefined
              : given;
        return next ? wordsReaching(ev, next, caller.site, level + 1) : [];
      });
  });
}

/** `cancel` leads to "cancelled", and `approve` to "Approved". */
function valueForVerb(values: readonly string[], verb: string): string | undefined {
  const stem = verb.replace(/[ey]$/, '');
  return stem.length > 3 ? values.find((value) => new RegExp(`^${stem}\\w?ed$`, 'i').test(value)) : undefined;
}

/** The outermost calls that lead to a site: those in event handlers, where the guards are. */
function originsOf(ev: Evaluator, site: Node, level = 0): Node[] {
  const fn = ev.tree.enclosing(site, Kind.Function);
  const callers = level < MOST_LEVELS && fn ? callersOf(ev, fn).slice(0, MOST_CALLERS) : [];
  const direct = callers.filter((caller) => !caller.inferred && behaviourAt(ev, caller.site) !== 'element');
  return direct.length ? direct.flatMap((caller) => originsOf(ev, caller.site, level + 1)) : [site];
}

function sentMoves(ev: Evaluator, { field, values, thing }: Subject, requests: readonly RequestFact[]): Move[] {
  if (!field) return [];
  return requests.flatMap((request): Move[] => {
    const sent = request.body.find(({ name }) => name === field);
    if (sent && ev.tree.kind(sent.site) === Kind.Property) {
      const moves = wordsReaching(ev, ev.valueOf(sent.site + 1), sent.site).filter(({ to }) => values.includes(to));
      const isOwn = thing && resourceOfRequest(ev, request)?.noun.includes(thing.called);
      // Many things are active or inactive, so two values do not show that another resource's request is for this one.
      const isSameSet = new Set(moves.map(({ to }) => to)).size > 1 && (!thing || values.length > 2);
      return isOwn || isSameSet ? moves.map((move) => ({ ...move, request })) : [];
    }
    if (request.method === 'GET' || !thing || resourceOfRequest(ev, request)?.noun !== thing.called) return [];
    const [verb = '', more] = wordsOf(request.path?.split('/').at(-1) ?? '');
    const to = more ? undefined : valueForVerb(values, verb);
    return to ? originsOf(ev, request.anchor).map((site) => ({ to, site, request })) : [];
  });
}

/** The places that hand a function on, as `onClick:approve` does. */
function usesOf(ev: Evaluator, fn: Node): Node[] {
  const { tree } = ev;
  const held = behaviourAt(ev, tree.parent(fn)) === 'identity' ? tree.parent(fn) : fn;
  const parent = tree.parent(held);
  return tree.kind(parent) === Kind.Declarator ? readsAfter(ev, parent + 1).slice(0, MOST_CALLERS) : [fn];
}

interface Way {
  readonly guards: readonly Guard[];
  /** Where the handler that holds the move is given to a control. */
  readonly handedAt: Node;
}

/** `<When condition={open} show={…}/>` guards what it shows as `open && …` does. */
function shownUnder({ tree }: Evaluator, control: Node): Guard[] {
  const guards: Guard[] = [];
  for (let node = control; node && tree.kind(node) !== Kind.Function; node = tree.parent(node)) {
    const shown = shownBy(tree, node);
    if (shown) guards.push(...implied(tree, shown.condition, shown.holds));
  }
  return guards;
}

/** The ways to a site: its own guards, with those around each use of the handler that holds it. */
function waysTo(ev: Evaluator, site: Node): Way[] {
  const { tree } = ev;
  const own = guardsOf(tree, site);
  const fn = tree.enclosing(site, Kind.Function);
  const handed = usesOf(ev, fn).filter((use) => /^on[A-Z]/.test(tree.text(tree.parent(use))));
  if (!handed.length) return [{ guards: own, handedAt: 0 }];
  return handed.map((use) => ({
    guards: [...own, ...guardsOf(tree, use), ...shownUnder(ev, tree.parent(use))],
    handedAt: use,
  }));
}

/** `const open=a&&b` is looked into. */
function opened(ev: Evaluator, guard: Guard): Guard[] {
  const definition = ev.bindings.definition(ev.bindings.of(guard.test));
  return definition && !guard.equals ? implied(ev.tree, definition, guard.holds) : [guard];
}

/** The values that a guard leaves possible, if it tests this state. */
function startsUnder(ev: Evaluator, { test, holds, equals }: Guard, tests: ReadonlySet<Node>): string[] {
  const { tree } = ev;
  if (equals) return tests.has(equals) ? [wordAt(ev, equals)!.text] : [];
  if (tree.is(test, Kind.Logical, holds ? '||' : '&&')) {
    const sides = tree.children(test).map((side) => startsUnder(ev, { test: side, holds }, tests));
    return sides.every((side) => side.length) ? sides.flat() : [];
  }
  const found = tests.has(test) ? testAt(ev, test) : undefined;
  return found?.positive === holds ? found.words.map(({ text }) => text) : [];
}

/** A further condition, where it can be said without a minified name: `depositPaid`, or a permission. */
function describe({ tree, bindings }: Evaluator, { test, holds }: Guard): string[] {
  const key = tree.kind(test) === Kind.Call ? argument(tree, test, 0) : 0;
  const isPermission = tree.kind(key) === Kind.String && !tree.next(key) && /^\w+[:.]\w+$/.test(tree.text(key));
  const isField =
    tree.kind(test) === Kind.Member &&
    !bindings.of(test) &&
    !/^(?:value|current|length|ok|.{1,3})$/.test(tree.text(test));
  return isPermission || isField ? [`${holds ? '' : 'not '}${tree.text(isField ? test : key)}`] : [];
}

/** The text of the control that a handler is given to. */
function labelAt({ tree }: Evaluator, handedAt: Node): string | undefined {
  const props = tree.parent(tree.parent(handedAt));
  const label = [propertyValue(tree, props, 'children'), propertyValue(tree, props, 'label'), tree.next(props)].find(
    (node) => tree.kind(node) === Kind.String,
  );
  return handedAt && label ? tree.text(label).trim() : undefined;
}

function transitionsFor(ev: Evaluator, move: Move, tests: ReadonlySet<Node>): TransitionFact[] {
  return waysTo(ev, move.site).flatMap((way): TransitionFact[] => {
    const guards = way.guards.flatMap((guard) => opened(ev, guard));
    const action = labelAt(ev, way.handedAt) ?? move.request?.name ?? nameAround(ev, move.site);
    const made = { ...move, ...(action && !NO_ACTION.test(action) && { action }) };
    const start = guards.find((guard) => startsUnder(ev, guard, tests).length);
    if (!start) return [{ ...made, from: null }];
    const guard = guards
      .flatMap((other) => describe(ev, other))
      .sort()
      .join(' and ');
    return startsUnder(ev, start, tests)
      .filter((from) => from !== move.to)
      .map((from) => ({ ...made, from, testedAt: start.equals ?? start.test, ...(guard && { guard }) }));
  });
}

/** A value that is stored in the state, or handed to a function that sends it. */
function changeAt({ tree }: Evaluator, { how, text, site }: Mention, within: RequestsWithin): Move | undefined {
  if (how === 'set') {
    // `let status="new";…status="paid"` works a value out, and changes nothing.
    const assignment = tree.enclosing(site, Kind.Assign);
    const isLocal = tree.kind(assignment + 1) === Kind.Name && tree.enclosing(site, Kind.Call) < assignment;
    return isLocal ? undefined : { to: text, site };
  }
  if (how !== 'given') return undefined;
  const object = tree.enclosing(site, Kind.Object);
  const call = tree.parent(object);
  const sent =
    tree.kind(call) === Kind.Call && tree.size(object) < 24
      ? within(call).filter(({ method }) => method !== 'GET')
      : [];
  if (new Set(sent.map((request) => callId(request))).size === 1) return { to: text, site, request: sent[0] };
  // `{...order,status:"paid"}` changes one, where a plain literal only makes one.
  return tree.kind(object + 1) === Kind.Spread ? { to: text, site } : undefined;
}

export function findTransitions(
  ev: Evaluator,
  state: Subject,
  requests: readonly RequestFact[],
  within: RequestsWithin,
): TransitionFact[] {
  const mentions = state.parts.flatMap((part) => part.mentions);
  const tests = mentions.filter(({ how }) => how === 'tested');
  const sitesOf = (some: readonly Mention[]): Set<Node> => new Set(some.map(({ site }) => site));
  const all = sitesOf(tests);
  const byPlace = new Map(
    [...groupBy(tests, ({ place }) => place.self)].map(([place, same]) => [place, sitesOf(same)]),
  );
  const sent = sentMoves(ev, state, requests);
  const changes = mentions.flatMap((mention) => {
    const move = changeAt(ev, mention, within);
    if (
      !move ||
      (move.request &&
        sent.some(({ to, request }) => to === move.to && request && callId(request) === callId(move.request!)))
    )
      return [];
    // Only a test of the very place that is set shows the start.
    return transitionsFor(ev, move, mention.how === 'set' ? (byPlace.get(mention.place.self) ?? new Set()) : all);
  });
  return [...sent.flatMap((move) => transitionsFor(ev, move, all)), ...changes].filter(({ to }) =>
    state.values.includes(to),
  );
}
