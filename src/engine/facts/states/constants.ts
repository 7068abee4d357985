// The word that an expression stands for: a string, or a member of an enum.
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { BindingKind, Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { numberOf, stringOf } from '../../values/value.ts';

export interface Word {
  readonly text: string;
  /** The variable of the enum that it was read from, otherwise 0. */
  readonly enumeration: number;
}

/** Keys, paths, sentences and class lists are no states. */
export function isWord(text: string): boolean {
  return /^[a-z][\w+ -]{0,30}[a-z\d]$/i.test(text) && text.split(' ').length <= 3;
}

const stringBinding = tabled(({ tree, bindings }, binding: number): string => {
  const definition = bindings.definition(binding);
  return tree.kind(definition) === Kind.String ? tree.text(definition) : '';
});

const memberTexts = tabled((_, __: number) => new Map<string, string>());

function enumMember(ev: Evaluator, member: Node, binding: number): string {
  const name = ev.tree.text(member);
  const known = memberTexts(ev, binding);
  if (!known.has(name)) {
    const value = ev.valueOf(member);
    const text = stringOf(value);
    const isConstant = /^[A-Z]/.test(name);
    const spellsName = text?.replace(/[\W_]/g, '').toLowerCase() === name.replace(/_/g, '').toLowerCase();
    known.set(
      name,
      text && (isConstant || spellsName) ? text : isConstant && numberOf(value) !== undefined ? name : '',
    );
  }
  return known.get(name)!;
}

/** Whether a variable can hold an enum: `{…}`, `function(e){…}({})`, or one that an IIFE fills. */
const mayBeEnum = tabled(({ tree, bindings, origins }, binding: number): boolean => {
  if (bindings.kind(binding) === BindingKind.Parameter || origins.isLibrary(bindings.declaration(binding)))
    return false;
  const definition = bindings.definition(binding);
  if (tree.kind(definition) === Kind.Object) return true;
  const fills = tree.kind(definition + 1) === Kind.Function || tree.is(definition + 1, Kind.Member, 'freeze');
  return tree.kind(definition) === Kind.Call && (fills || tree.kind(tree.last(definition)) === Kind.Array);
});

export function wordAt(ev: Evaluator, node: Node): Word | undefined {
  const { tree, bindings } = ev;
  const kind = tree.kind(node);
  let text = '';
  let enumeration = 0;
  if (kind === Kind.String) text = tree.text(node);
  else if (kind === Kind.Name || tree.has(node, Flag.Linked)) text = stringBinding(ev, bindings.of(node));
  else if (kind === Kind.Member) {
    enumeration = bindings.of(node + 1);
    if (enumeration && mayBeEnum(ev, enumeration)) text = enumMember(ev, node, enumeration);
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
  return word ? [{ ...word, site: node }] : [];
}
