// Which waiting members a read such as `api.load` or `{load}=useOrders()` stands for.
import { aliasesOf, returnedFrom } from '../../evaluate/aliases.ts';
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { subclassesOf } from '../../evaluate/classes.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { memberOf } from '../../evaluate/members.ts';
import { keysOf } from '../../evaluate/objects.ts';
import { BUILT_IN_MEMBERS } from '../../models/components.ts';
import { addTo } from '../../spec/grouping.ts';
import { type Binding, BindingKind, Kind, type Node } from '../../syntax/kinds.ts';
import { assignedTo, callOf, propertyValue } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { isOpaque, type Value } from '../../values/value.ts';
import { holdersAt } from './holders.ts';
import { isEndpoint, type Member, membersOf } from './members.ts';
import { methodsOf, selfAt } from './selves.ts';
import type { Wire } from './wire.ts';

interface MemberRead {
  readonly members: readonly Member[];
  /** If not, they are namesakes for an owner that is not known. Each counts on a screen that also uses its holder. */
  readonly sure: boolean;
}

const NO_READ: MemberRead = { members: [], sure: true };
const MOST_NAMESAKES = 24;
/** A service, a store or a hook is found in few steps. An owner that takes more is data. */
const OWNER_STEPS = 50;

/** `loadOrders` is the app's own word; `list` and `name` are anybody's. */
const isDistinctive = (name: string): boolean =>
  /^[a-z]{2,}[A-Z]/.test(name) && !/^on[A-Z]/.test(name) && !BUILT_IN_MEMBERS.has(name);

/** The `(a(),{…})` around an object, or else the object. */
const outermost = ({ tree }: Evaluator, object: Node): Node =>
  tree.kind(tree.parent(object)) === Kind.Sequence ? tree.parent(object) : object;

/** Whether a call of a member's name can be nothing else, such as a component's method or a library's. */
const isOnlyOfItsName = tabled((ev, { name, code }: Member): boolean => {
  const { tree } = ev;
  const isRival = (key: Node): boolean => {
    const isOwn = tree.kind(tree.parent(key)) === Kind.Class || returnedFrom(ev, outermost(ev, tree.parent(key))) !== 0;
    return isOwn && key + 1 !== code && tree.kind(definitionOf(ev, key + 1)) === Kind.Function;
  };
  return isDistinctive(name) && !tree.named(name, Kind.Property).some(isRival);
});

/** The expression that a Member or a pattern's entry reads from, or 0. */
function ownerOf({ tree }: Evaluator, read: Node): Node {
  if (tree.kind(read) === Kind.Member) return read + 1;
  const pattern = tree.parent(read);
  const kind = tree.kind(tree.parent(pattern));
  return kind === Kind.Declarator || kind === Kind.Assign ? tree.next(pattern) : 0;
}

/** The `orders` of `{orders:{…}}`, `this.orders={…}` and a lowered class field. */
function keyOver({ tree }: Evaluator, object: Node): string {
  const parent = tree.parent(object);
  if (tree.kind(parent) === Kind.Call) return tree.kind(object - 1) === Kind.String ? tree.text(object - 1) : '';
  const key = tree.kind(parent) === Kind.Assign ? parent + 1 : parent;
  return tree.kind(key) === Kind.Member || tree.kind(key) === Kind.Property ? tree.text(key) : '';
}

const valuesAt = tabled((ev, owner: Node): Value[] =>
  ev.within(OWNER_STEPS, () =>
    alternativesOf(ev.valueOf(owner)).flatMap((one) => (one.kind === 'cell' ? alternativesOf(one.content()) : [one])),
  ),
);

/** All reads of a variable, and all of `this.api` in one class, share one evaluation. */
function valuesOfOwner(ev: Evaluator, owner: Node): Value[] {
  const { tree } = ev;
  const isField = tree.kind(owner) === Kind.Member && tree.kind(owner + 1) === Kind.This;
  const home = isField ? tree.enclosing(owner, Kind.Class) : 0;
  const key = ev.bindings.of(owner) || (home && `${home} ${tree.text(owner)}`);
  if (!key) return valuesAt(ev, owner);
  const firstReads = ev.tableFor(valuesOfOwner) as Map<number | string, Node>;
  if (!firstReads.has(key)) firstReads.set(key, owner);
  return valuesAt(ev, firstReads.get(key)!);
}

/** Undefined when the owner does not tell. */
function membersIn(ev: Evaluator, owner: Value, name: string, namesakes: readonly Member[]): Member[] | undefined {
  if (isOpaque(owner)) return owner.kind === 'global' ? [] : undefined;
  const own = namesakes.filter((member) => member.holder === (owner.kind === 'instance' ? owner.of.node : owner.node));
  if (own.length) return own;
  if (owner.kind === 'object' || owner.kind === 'merged') {
    const unseen: Value[] = [];
    const keys = keysOf(ev, owner, unseen);
    const key = keys.find((one) => one.name === name);
    if (key) return namesakes.filter(({ code }) => code === key.node + 1);
    return unseen.length || !keys.length || ev.origins.isLibrary(owner.node) ? undefined : [];
  }
  if (owner.kind !== 'instance' && owner.kind !== 'function') return [];
  const inherited = alternativesOf(memberOf(ev, owner, name)).filter((value) => value.kind === 'function');
  if (!inherited.length && owner.kind === 'function') return undefined;
  return namesakes.filter(({ code }) => inherited.some((value) => ev.tree.contains(code, value.node)));
}

/** Reading data from a parameter is most of what an app does, and evaluating it would tell nothing. */
function isWorthEvaluating(ev: Evaluator, read: Node, owner: Node): boolean {
  const { tree, bindings } = ev;
  let root = owner;
  while (tree.kind(root) === Kind.Member && !bindings.of(root)) root++;
  if (!owner || tree.kind(root) === Kind.Global || bindings.kind(bindings.of(root)) === BindingKind.Parameter)
    return false;
  const isUsedAsCode = tree.kind(read) === Kind.Property || callOf(tree, read) !== 0;
  if (tree.kind(root) === Kind.This) return isUsedAsCode || root === owner;
  if (BUILT_IN_MEMBERS.has(tree.text(read)))
    return isUsedAsCode && /^(?:get|delete|remove|add|send)$/.test(tree.text(read));
  return isUsedAsCode || isDistinctive(tree.text(read));
}

/** `monaco.editor` is another script's. The app's own objects can stand on `window`. */
function isForeign(ev: Evaluator, owner: Node): boolean {
  const { tree, bindings } = ev;
  let root = owner;
  while (tree.kind(root) === Kind.Member && !bindings.of(root)) root++;
  if (tree.kind(root) !== Kind.Global || /^(?:window|self|globalThis)$/.test(tree.text(root))) return false;
  return !isAssignedGlobal(ev, tree.text(root));
}

const isAssignedGlobal = tabled(({ tree, origins }, name: string): boolean =>
  tree.named(name).some((node) => assignedTo(tree, node) && !origins.isLibrary(node)),
);

/** What `this.load` is in a class that has a `load`: that, or a subclass's. */
function ownMembers(ev: Evaluator, self: Node, namesakes: readonly Member[]): readonly Member[] {
  const family = new Set([self]);
  if (ev.tree.kind(self) !== Kind.Object && namesakes.length > 1)
    for (const one of family) for (const subclass of subclassesOf(ev, one)) family.add(subclass);
  return namesakes.filter(({ holder }) => family.has(holder));
}

/** `read` is a Member, or an entry of a pattern. */
function memberRead(ev: Evaluator, read: Node, namesakes: readonly Member[]): MemberRead {
  const { tree } = ev;
  const name = tree.text(read);
  const first = namesakes[0]!;
  const isOnly = namesakes.length === 1 && isOnlyOfItsName(ev, first);
  const owner = ownerOf(ev, read);
  if (isForeign(ev, owner)) return NO_READ;
  const self = selfAt(ev, owner);
  if (self && methodsOf(ev, self).has(name)) return { members: ownMembers(ev, self, namesakes), sure: true };
  // A template reads what its own `setup` returns.
  if (propertyValue(tree, self, 'setup')) return NO_READ;
  if (isOnly && callOf(tree, read)) return { members: namesakes, sure: true };
  const holders = holdersAt(ev, owner);
  if (holders) return { members: namesakes.filter(({ holder }) => holders.includes(holder)), sure: true };
  // `api.orders.list`: the two names together are distinctive, whatever `api` is.
  const group = tree.kind(owner) === Kind.Member ? tree.text(owner) : '';
  const grouped = group.length > 2 ? namesakes.filter(({ holder }) => keyOver(ev, holder) === group) : [];
  if (grouped.length) return { members: grouped, sure: true };
  if (isWorthEvaluating(ev, read, owner)) {
    const owners = valuesOfOwner(ev, owner);
    const answers = ev.within(OWNER_STEPS, () => owners.map((value) => membersIn(ev, value, name, namesakes)));
    const members = answers.flatMap((answer) => answer ?? []);
    if (members.length || !answers.includes(undefined)) return { members, sure: true };
  }
  if (BUILT_IN_MEMBERS.has(name) || namesakes.length > MOST_NAMESAKES) return NO_READ;
  const isData = tree.kind(read) === Kind.Member && !callOf(tree, read) && !/[A-Z]/.test(name) && !isHandedOn(ev, read);
  return isData ? NO_READ : { members: namesakes, sure: isOnly && tree.kind(first.code) === Kind.Function };
}

/** `onClick:store.save`, and a selector's `s=>s.save`. */
function isHandedOn({ tree }: Evaluator, read: Node): boolean {
  const parent = tree.parent(read);
  return (
    tree.kind(parent) === Kind.Function ||
    /^on[A-Z]|Fn$|^click$/.test(tree.kind(parent) === Kind.Property ? tree.text(parent) : '')
  );
}

/** The code that a read surely stands for: a waiting member, or a component's own method. */
export function codeOfRead(ev: Evaluator, read: Node): Node[] {
  const name = ev.tree.text(read);
  const self = selfAt(ev, ownerOf(ev, read));
  const method = self && methodsOf(ev, self).get(name);
  if (method) return [method];
  const namesakes = membersOf(ev, undefined).byName.get(name);
  const found = namesakes ? memberRead(ev, read, namesakes) : NO_READ;
  return found.sure ? found.members.map(({ code }) => code) : [];
}

/** The wires from all reads of a name, by the code that they lead to. */
const wiresOfName = tabled((ev, name: string): Map<Node, Wire[]> => {
  const { tree, bindings, origins } = ev;
  const namesakes = membersOf(ev, undefined).byName.get(name)!;
  const wires = new Map<Node, Wire[]>();
  // Every call of one method on one variable stands for the same members.
  const byOwner = new Map<Binding, MemberRead>();
  for (const site of tree.named(name)) {
    const isRead = tree.kind(site) === Kind.Member || tree.kind(tree.parent(site)) === Kind.ObjectPattern;
    if (!isRead || bindings.of(site) || origins.isLibrary(site)) continue;
    const owner = callOf(tree, site) && bindings.of(site + 1);
    const read = byOwner.get(owner) ?? memberRead(ev, site, namesakes);
    if (owner) byOwner.set(owner, read);
    for (const { code: to, holder } of read.members)
      addTo(wires, to, read.sure ? { site, to, kind: 'use' } : { site, to, kind: 'possible', holder });
  }
  return wires;
});

/** RTK Query makes `useGetOrdersQuery` from the endpoint `getOrders`. */
function hookWires({ tree }: Evaluator, name: string, code: Node): Wire[] {
  const word = name.charAt(0).toUpperCase() + name.slice(1);
  return [`use${word}Query`, `useLazy${word}Query`, `use${word}InfiniteQuery`, `use${word}Mutation`]
    .flatMap((hook) => tree.named(hook))
    .map((site) => ({ site, to: code, kind: 'unseen' }));
}

/** From the uses of the store that an object is the members of. A store's own code is never walked. */
function storeWires(ev: Evaluator, holder: Node): Wire[] {
  const store = ev.tree.parent(returnedFrom(ev, outermost(ev, holder)) || holder);
  const uses = behaviourAt(ev, store) === 'store' ? aliasesOf(ev, store).filter((use) => use !== store) : [];
  return uses.map((site) => ({ site, to: holder, kind: 'holds' }));
}

export function wiresToMember(ev: Evaluator, { name, code, holder }: Member): readonly Wire[] {
  const read = wiresOfName(ev, name).get(code) ?? [];
  if (isEndpoint(ev, code)) return [...read, ...hookWires(ev, name, code)];
  const isGuess = (wire: Wire): boolean => wire.kind === 'possible' && callOf(ev.tree, wire.site) !== 0;
  return isDistinctive(name) && read.some(isGuess) ? [...read, ...storeWires(ev, holder)] : read;
}
