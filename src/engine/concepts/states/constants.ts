// The word that an expression stands for: a string, or a member of an enum.
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { plainValuesAt } from '../../evaluate/readers.ts';
import { type Binding, BindingKind, Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';

export interface Word {
  readonly text: string;
  /** The node that declares the enum that it was read from, otherwise 0. */
  readonly enumeration: Node;
}

export const MOST_VALUES = 48;

/** Keys, paths, sentences and class lists are no states. */
export function isWord(text: string): boolean {
  return text.length < (/^[A-Z_\d]+$/.test(text) ? 64 : 33) && /^[a-z][\w+-]*(?: [\w+-]*){0,2}[a-z\d]$/i.test(text);
}

type Members = ReadonlyMap<string, string>;
const NO_MEMBERS: Members = new Map();

const plain = (text: string): string => text.replace(/[\W_]/g, '').toLowerCase();

/** `{Paid:"paid",…}`, `{Low:0,…}` or `{0:"OFF",1:"LOW"}`. */
function objectMembers({ tree }: Evaluator, object: Node): Members {
  let members: Map<string, string> | undefined;
  for (let entry = tree.first(object); entry; entry = tree.next(entry)) {
    const key = tree.text(entry);
    const kind = tree.kind(entry + 1);
    if (kind !== Kind.String && kind !== Kind.Number) return NO_MEMBERS;
    const text = kind === Kind.String ? tree.text(entry + 1) : key;
    // `{paid:"Paid"}` is a table of captions.
    if (!isWord(text) || (/^[a-z]/.test(key) && /^[A-Z][a-z]/.test(text))) return NO_MEMBERS;
    const isMember =
      /^[A-Z]/.test(key) ||
      (kind === Kind.String && (/^\d+$/.test(key) ? /^[A-Z_]+$/.test(text) : plain(key) === plain(text)));
    if (!isMember) return NO_MEMBERS;
    (members ??= new Map()).set(key, text);
  }
  return members ?? NO_MEMBERS;
}

/** TypeScript's `function(e){e.Paid="paid",e[e.Void=1]="Void"}(x||(x={}))`, and `(e=x||(x={})).Paid="paid",e.Void=…`. */
function filledMembers({ tree }: Evaluator, holders: readonly Node[]): Members {
  const members = new Map<string, string>();
  for (const holder of holders) {
    const member = tree.parent(holder);
    if (tree.kind(member) !== Kind.Member) continue;
    const value = tree.is(tree.parent(member), Kind.Assign, '=') ? tree.next(member) : 0;
    const text = tree.text(tree.kind(value) === Kind.String ? value : member);
    if (!(tree.kind(value) === Kind.String || tree.kind(value) === Kind.Number) || !isWord(text)) return NO_MEMBERS;
    members.set(tree.text(member), text);
  }
  return members;
}

/** The members of the enum that an Object, a Call, an Assign or a Declarator makes, with the word that each stands for. */
export function enumMembers(ev: Evaluator, node: Node): Members {
  const { tree, bindings } = ev;
  const kind = tree.kind(node);
  if (kind === Kind.Object) return objectMembers(ev, node);
  const given = tree.next(node + 1);
  const isEmpty = (object: Node): boolean => tree.kind(object) === Kind.Object && tree.size(object) === 1;
  const isShared =
    (tree.kind(given) === Kind.Logical || tree.is(given, Kind.Assign, '||=')) && isEmpty(tree.after(given) - 1);
  if (!isShared && !isEmpty(given)) return NO_MEMBERS;
  if (kind === Kind.Call && tree.kind(node + 1) === Kind.Function) {
    return filledMembers(ev, bindings.of(node + 2) ? bindings.reads(bindings.of(node + 2)) : []);
  }
  if (kind === Kind.Call || !isShared || !bindings.of(node + 1)) return NO_MEMBERS;
  const next = bindings.writes(bindings.of(node + 1)).find((write) => write > node + 1) ?? Infinity;
  return filledMembers(ev, [
    node,
    ...bindings.reads(bindings.of(node + 1)).filter((read) => read > node && read < next),
  ]);
}

interface Held {
  readonly text?: string;
  readonly enumeration?: Node;
  readonly members?: Members;
}

function heldBy(ev: Evaluator, binding: Binding): Held | undefined {
  return ev.bindings.kind(binding) === BindingKind.Parameter ? undefined : heldByVariable(ev, binding);
}

const heldByVariable = tabled((ev, binding: Binding): Held | undefined => {
  const { tree, bindings, origins } = ev;
  const [write, another] = bindings.writes(binding);
  const isFilled = write && !another && tree.is(tree.parent(write), Kind.Assign, '||=');
  let node = isFilled ? tree.parent(tree.parent(write)) : bindings.definition(binding);
  if (tree.kind(node) === Kind.String) return { text: tree.text(node) };
  if (!node || origins.isLibrary(node)) return undefined;
  if (tree.is(node + 1, Kind.Member, 'freeze')) node = tree.last(node);
  // The `{}` of `x||(x={})` stands in what fills it.
  if (tree.size(node) === 1 && tree.kind(tree.parent(tree.parent(node))) === Kind.Logical) {
    node = tree.parent(tree.parent(tree.parent(node)));
  }
  if (bindings.of(node)) return heldBy(ev, bindings.of(node));
  const members = enumMembers(ev, node);
  return members.size ? { enumeration: node, members } : undefined;
}, {});

/** The enum that is kept under a key of an object or a namespace. */
const tableAt = tabled((ev, member: Node): Held | undefined => {
  const [owner] = plainValuesAt(ev, member + 1);
  const entry = owner?.kind === 'object' ? propertyValue(ev.tree, owner.node, ev.tree.text(member)) : 0;
  if (ev.bindings.of(entry)) return heldBy(ev, ev.bindings.of(entry));
  const members = entry ? enumMembers(ev, entry) : NO_MEMBERS;
  return members.size ? { enumeration: entry, members } : undefined;
});

export function wordAt(ev: Evaluator, node: Node): Word | undefined {
  const { tree, bindings } = ev;
  const kind = tree.kind(node);
  let text: string | undefined;
  let enumeration = 0;
  if (kind === Kind.String) text = tree.text(node);
  else if (kind === Kind.Name || tree.has(node, Flag.Linked)) text = heldBy(ev, bindings.of(node))?.text;
  else if (kind === Kind.Member && bindings.of(node + 1)) {
    const held = heldBy(ev, bindings.of(node + 1));
    text = held?.members?.get(tree.text(node));
    enumeration = held?.enumeration ?? 0;
  } else if (kind === Kind.Member && tree.kind(node + 1) === Kind.Member) {
    // `Constants.Plan.FREE`
    const table = /^[A-Z]/.test(tree.text(node + 1)) ? tableAt(ev, node + 1) : undefined;
    text = table?.members?.get(tree.text(node));
    enumeration = table?.enumeration ?? 0;
    // `Button.States.SAVING`
    if (!text && /^[A-Z]\w*(?:States?|Status)$|^States?$|^Status$/.test(tree.text(node + 1))) text = tree.text(node);
  }
  return text && isWord(text) ? { text, enumeration } : undefined;
}

/** The words that an expression can give, with the node of each: `ok?"done":"failed"` gives two. */
export function wordsIn(ev: Evaluator, node: Node): (Word & { readonly site: Node })[] {
  const { tree } = ev;
  const kind = tree.kind(node);
  if (kind === Kind.Conditional) return tree.children(node, 1).flatMap((branch) => wordsIn(ev, branch));
  if (kind === Kind.Logical) return wordsIn(ev, tree.last(node));
  const word = wordAt(ev, node);
  return word ? [{ text: word.text, enumeration: word.enumeration, site: node }] : [];
}
