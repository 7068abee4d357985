// Which waiting members a read such as `api.load` or `{load}=useOrders()` stands for.
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { memberOf } from '../../evaluate/members.ts';
import { keysOf } from '../../evaluate/objects.ts';
import { valueOfTarget } from '../../evaluate/variables.ts';
import { BUILT_IN_MEMBERS } from '../../models/components.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { callOf } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { isOpaque, type Value } from '../../values/value.ts';
import { type Member, membersOf } from './members.ts';

export interface MemberRead {
  /** The code that it surely stands for. */
  readonly sure: readonly Node[];
  /** Namesakes, for an owner that is not known. Each counts on a screen that also uses its holder. */
  readonly possible: readonly Member[];
}

const NO_READ: MemberRead = { sure: [], possible: [] };
const MOST_NAMESAKES = 24;

/** `loadOrders` is the app's own word; `list` and `name` are anybody's. */
const isDistinctive = (name: string): boolean => /^[a-z]{2,}[A-Z]/.test(name) && !/^on[A-Z]/.test(name);

function open(value: Value): Value[] {
  return alternativesOf(value).flatMap((one) => (one.kind === 'cell' ? alternativesOf(one.content()) : [one]));
}

const valuesOfBinding = tabled((ev, binding: number): Value[] => open(ev.valueOf(ev.bindings.reads(binding).at(-1)!)));
const valuesOfPattern = tabled((ev, pattern: Node): Value[] => open(valueOfTarget(ev, pattern, undefined)));

export function ownersOf(ev: Evaluator, read: Node): Value[] {
  if (ev.tree.kind(read) === Kind.Property) return valuesOfPattern(ev, ev.tree.parent(read));
  const binding = ev.bindings.of(read + 1);
  return binding ? valuesOfBinding(ev, binding) : open(ev.valueOf(read + 1));
}

export function holderOf(owner: Value): Node {
  return owner.kind === 'instance' ? owner.of.node : owner.node;
}

/** An object's keys with those that it spreads, and whether it also spreads something unseen. */
function spreadKeys(ev: Evaluator, owner: Value): { keys: Map<string, Node>; isOpen: boolean } {
  const table = ev.tableFor(spreadKeys) as Map<Node, { keys: Map<string, Node>; isOpen: boolean }>;
  let known = table.get(owner.node);
  if (!known) {
    const unseen: Value[] = [];
    const keys = new Map(keysOf(ev, owner, unseen).map((key) => [key.name, key.node + 1]));
    table.set(owner.node, (known = { keys, isOpen: unseen.length > 0 }));
  }
  return known;
}

/** Undefined when the owner does not tell. */
function codeIn(ev: Evaluator, owner: Value, name: string, namesakes: readonly Member[]): Node[] | undefined {
  if (isOpaque(owner)) return owner.kind === 'global' ? [] : undefined;
  const own = namesakes.filter((member) => member.holder === holderOf(owner));
  if (own.length) return own.map((member) => member.code);
  if (owner.kind === 'object' || owner.kind === 'merged') {
    const { keys, isOpen } = spreadKeys(ev, owner);
    const code = keys.get(name);
    if (code) return membersOf(ev, undefined).byCode.has(code) ? [code] : [];
    return isOpen || !keys.size || ev.origins.isLibrary(owner.node) ? undefined : [];
  }
  if (owner.kind !== 'instance' && owner.kind !== 'function') return [];
  const inherited = alternativesOf(memberOf(ev, owner, name)).filter((value) => value.kind === 'function');
  if (!inherited.length && owner.kind === 'function') return undefined;
  return namesakes
    .filter(({ code }) => inherited.some((value) => ev.tree.contains(code, value.node)))
    .map((member) => member.code);
}

/** RTK Query makes `useGetOrdersQuery` from the endpoint `getOrders`. */
export const namesakesOf = tabled((ev, name: string): readonly Member[] => {
  const { byName } = membersOf(ev, undefined);
  const endpoint = /^use(?:Lazy)?(\w)(\w+?)(?:Query|Mutation|InfiniteQuery)$/.exec(name);
  return (endpoint && byName.get(endpoint[1]!.toLowerCase() + endpoint[2]!)) || (byName.get(name) ?? []);
});

/** `read` is a Member, or an entry of a pattern. */
export function memberRead(ev: Evaluator, read: Node, namesakes: readonly Member[]): MemberRead {
  const { tree } = ev;
  const name = tree.text(read);
  const isCalled = callOf(tree, read) !== 0;
  const isOnly = namesakes.length === 1 && isDistinctive(name) && !BUILT_IN_MEMBERS.has(name);
  if (namesakes[0]!.name !== name || (isOnly && isCalled))
    return { sure: namesakes.map((one) => one.code), possible: [] };
  const answers = ownersOf(ev, read).map((owner) => codeIn(ev, owner, name, namesakes));
  const sure = answers.flatMap((answer) => answer ?? []);
  if (sure.length || !answers.includes(undefined)) return { sure, possible: [] };
  if (BUILT_IN_MEMBERS.has(name) || namesakes.length > MOST_NAMESAKES) return NO_READ;
  const isFunction = tree.kind(namesakes[0]!.code) === Kind.Function;
  return isOnly && isFunction ? { sure: [namesakes[0]!.code], possible: [] } : { sure: [], possible: namesakes };
}
