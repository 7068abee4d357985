// Names that are compared with, or kept under, a key such as `role` or `permissions`.
import { readsAfter } from '../../evaluate/aliases.ts';
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import {
  ARIA_ROLES,
  LOOSE_HOLDER,
  OAUTH_KEY,
  QUALIFIED,
  ROLE_HOLDER,
  ROLE_WORD,
  USER_HOLDER,
} from '../../lexicon/roles.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName } from '../../syntax/shapes.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { statementOf } from '../views/homes.ts';
import { namesFromCallers } from './asked.ts';
import { type Mention, mentionOf, type Named, namesAt, readsAsRole } from './names.ts';

function namesFor(ev: Evaluator, expression: Node): Named[] {
  const written = namesAt(ev, expression);
  return written.length ? written : namesFromCallers(ev, expression);
}

/** What the value at a node is compared with, looked up among or asked to include. */
function comparedWith(ev: Evaluator, read: Node, depth = 0): Named[] {
  const { tree } = ev;
  const parent = tree.parent(read);
  const further = (nodes: readonly Node[]): Named[] =>
    depth < 4 ? nodes.flatMap((node) => comparedWith(ev, node, depth + 1)) : [];
  switch (tree.kind(parent)) {
    case Kind.Binary:
      return /^[=!]=|^[<>]=?$/.test(tree.text(parent)) ? namesAt(ev, tree.next(read) || parent + 1) : [];
    case Kind.Switch:
      return tree.children(parent, 1).flatMap((one) => namesAt(ev, one + 1));
    case Kind.Declarator:
    case Kind.Assign:
      return tree.next(read) ? [] : further(readsAfter(ev, parent + 1));
    case Kind.Conditional:
      return read === parent + 1 ? [] : further([parent]);
    case Kind.Logical:
      return tree.text(parent) === '&&' && tree.next(read) ? [] : further([parent]);
    case Kind.Call:
      if (read === parent + 1) return argument(tree, parent, 0) ? [] : further([parent]);
      return /^(?:includes|indexOf)$/.test(methodName(tree, parent)) ? namesAt(ev, parent + 2) : [];
    case Kind.Member: {
      const given = argument(tree, callOf(tree, parent), 0);
      if (/^(?:includes|indexOf|has|contains)$/.test(tree.text(parent))) return namesFor(ev, given);
      if (/^(?:some|find|every|filter)$/.test(tree.text(parent)) && tree.kind(given) === Kind.Function)
        return further(readsAfter(ev, given + 1));
      return /^(?:name|slug|code|value|to(?:Lower|Upper)Case)$/.test(tree.text(parent)) ? further([parent]) : [];
    }
    default:
      return [];
  }
}

/** A table of texts, in any language, has keys such as `roles` and `permissions` too. */
function isTableOfTexts({ tree }: Evaluator, object: Node): boolean {
  let [entries, texts] = [0, 0];
  for (let entry = tree.first(object); entry && entries < 40; entry = tree.next(entry), entries++) {
    if (tree.kind(entry + 1) === Kind.String && /^[^a-z/]/.test(tree.text(entry + 1))) texts++;
  }
  return texts > 5 && texts * 2 > entries;
}

function heldAt(ev: Evaluator, node: Node): Named[] {
  const { tree } = ev;
  if (tree.kind(node) === Kind.Member) return comparedWith(ev, node);
  const owner = tree.parent(node);
  if (tree.kind(owner) === Kind.ObjectPattern)
    return readsAfter(ev, tree.kind(node + 1) === Kind.Default ? node + 2 : node + 1).flatMap((read) =>
      comparedWith(ev, read),
    );
  const [key, text] = [tree.text(node), tree.kind(node + 1) === Kind.String ? tree.text(node + 1) : ''];
  const isLabel = /^[A-Z][a-z]| /.test(text) && !ROLE_WORD.test(text);
  if (isLabel || text.toLowerCase() === key.toLowerCase() || key === 'level' || isTableOfTexts(ev, owner)) return [];
  if (/scope/i.test(key) && tree.children(owner).some((entry) => OAUTH_KEY.test(tree.text(entry)))) return [];
  if (key !== 'role') return namesAt(ev, node + 1);
  // `role` by itself is an element's attribute or a field of some record, unless a guard or a route's data takes it.
  const isTaken =
    behaviourAt(ev, tree.parent(owner)) === 'element' || /^(?:meta|data|handle)$/.test(tree.text(tree.parent(owner)));
  return isTaken ? namesAt(ev, node + 1).filter(({ name }) => readsAsRole(name)) : [];
}

export function holderMentions(ev: Evaluator, key: string): Mention[] {
  const { tree } = ev;
  const isRole = ROLE_HOLDER.test(key);
  const found = namedInApp(ev, [key])
    .filter((node) => tree.kind(node) >= Kind.Member)
    .flatMap((node) => heldAt(ev, node).map((named) => ({ ...named, holder: node })));
  const statementsOf = ({ site, written }: Named): Node[] => [site, written].map((node) => statementOf(ev, node));
  const staffed = new Set(found.filter(({ name }) => readsAsRole(name) && name !== 'user').flatMap(statementsOf));
  // Many things have a `role` or a `level`. It is a user's if the owner, the name or the names beside it say so.
  const isUsers = ({ name, site, written, holder }: (typeof found)[number]): boolean => {
    if (key === 'level') return readsAsRole(name) && name !== 'user';
    if (ARIA_ROLES.has(name)) return false;
    if (!/^role$|type$/i.test(key) || readsAsRole(name)) return true;
    const isOwned = tree.kind(holder) === Kind.Member && USER_HOLDER.test(nameOf(ev, holder + 1));
    return isOwned || statementsOf({ name, site, written }).some((one) => staffed.has(one));
  };
  if (isRole) return found.filter(isUsers).map((named) => mentionOf(named, 'role'));
  return found
    .filter(({ name }) => !LOOSE_HOLDER.test(key) || (QUALIFIED.test(name) && name.includes(':')))
    .map((named) => mentionOf(named, 'permission'));
}
