// The places where the code treats a name as a role or a permission.
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import { readsAfter } from '../../evaluate/aliases.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import {
  ARIA_ROLES,
  CHAT_ROLES,
  CHECKER,
  DIRECTIVE,
  HIGH_ROLE,
  LOOSE_HOLDER,
  NOT_ACCESS,
  OAUTH_KEY,
  PERMISSION_HOLDER,
  QUALIFIED,
  ROLE_HOLDER,
  ROLE_WORD,
  USER_HOLDER,
} from '../../models/roles.ts';
import type { Role } from '../../spec/types.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName, propertyValue } from '../../syntax/shapes.ts';
import { statementOf } from '../rules/homes.ts';
import { type Named, namesAt } from './names.ts';

export interface Mention extends Named {
  readonly kind: Role['kind'];
  /** Whether the name is only listed or stored there, and nothing is decided by it. */
  readonly isListed?: boolean;
}

export const lastWord = (name: string): string => /[A-Z]?[a-z]+$|[A-Z]+$/.exec(name)?.[0] ?? name;

const readsAsRole = (name: string): boolean => ROLE_WORD.test(lastWord(name)) || name.startsWith('ROLE_');

/** A list of permissions often holds `admin` too. */
export function kindOf(name: string, given: Role['kind']): Role['kind'] {
  return ROLE_WORD.test(name) && name !== 'ADMIN' ? 'role' : given;
}

export function isName(name: string): boolean {
  return (
    /^[a-z][\w:.* -]{1,60}$/i.test(name) &&
    name.split(' ').length < 4 &&
    !name.startsWith('non-') &&
    !NOT_ACCESS.has(name.toLowerCase())
  );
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
    case Kind.Logical:
      return (tree.kind(parent) === Kind.Logical ? tree.text(parent) === '&&' && tree.next(read) : read === parent + 1)
        ? []
        : further([parent]);
    case Kind.Call:
      if (read === parent + 1) return argument(tree, parent, 0) ? [] : further([parent]);
      return /^(?:includes|indexOf)$/.test(methodName(tree, parent)) ? namesAt(ev, parent + 2) : [];
    case Kind.Member: {
      const given = argument(tree, callOf(tree, parent), 0);
      if (/^(?:includes|indexOf|has|contains)$/.test(tree.text(parent))) return namesAt(ev, given);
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
  // `role` by itself is an element's attribute or a field of some record, unless a guard or a route's data takes it.
  const isTaken =
    behaviourAt(ev, tree.parent(owner)) === 'element' || /^(?:meta|data|handle)$/.test(tree.text(tree.parent(owner)));
  return key !== 'role'
    ? namesAt(ev, node + 1)
    : isTaken
      ? namesAt(ev, node + 1).filter(({ name }) => readsAsRole(name))
      : [];
}

/** Chat messages have a `role` too, and `user` is one of them. */
function withoutChat(ev: Evaluator, mentions: readonly Mention[]): Mention[] {
  const isChat = (name: string): boolean => CHAT_ROLES.has(name.toLowerCase());
  const chats = new Set(mentions.filter(({ name }) => isChat(name)).map(({ site }) => statementOf(ev, site)));
  const staffed = new Set(mentions.filter(({ name }) => HIGH_ROLE.test(name)).map(({ site }) => statementOf(ev, site)));
  const hasChat = ev.tree.named('assistant', Kind.String).length > 0;
  return mentions.filter(({ name, site }) => {
    const statement = statementOf(ev, site);
    return staffed.has(statement) || !(chats.has(statement) || (hasChat && name === 'user'));
  });
}

function holderMentions(ev: Evaluator, key: string): Mention[] {
  const { tree, origins } = ev;
  const isRole = ROLE_HOLDER.test(key);
  const found = tree
    .named(key)
    .filter((node) => tree.kind(node) >= Kind.Member && !origins.isLibrary(node))
    .flatMap((node) => heldAt(ev, node).map((named) => ({ ...named, holder: node })));
  const statementsOf = ({ site, written }: Named): Node[] => [site, written].map((node) => statementOf(ev, node));
  const staffed = new Set(found.filter(({ name }) => readsAsRole(name) && name !== 'user').flatMap(statementsOf));
  // Many things have a `role` or a `level`. It is a user's if the owner, the name or the names beside it say so.
  const isUsers = ({ name, site, written, holder }: (typeof found)[number]): boolean => {
    if (key === 'level') return readsAsRole(name) && name !== 'user';
    const isOwned = tree.kind(holder) === Kind.Member && USER_HOLDER.test(nameOf(ev, holder + 1));
    return (
      !ARIA_ROLES.has(name) &&
      (!/^role$|type$/i.test(key) ||
        isOwned ||
        readsAsRole(name) ||
        statementsOf({ name, site, written }).some((one) => staffed.has(one)))
    );
  };
  return found
    .filter((named) =>
      isRole ? isUsers(named) : !LOOSE_HOLDER.test(key) || (QUALIFIED.test(named.name) && named.name.includes(':')),
    )
    .map(({ name, written, site }) => ({ name, written, site, kind: kindOf(name, isRole ? 'role' : 'permission') }));
}

function checkerMentions(ev: Evaluator, key: string): Mention[] {
  const { tree, origins } = ev;
  const callees = tree.named(key).flatMap((node) => {
    if (tree.kind(node) === Kind.Member) return [node];
    return tree.kind(tree.parent(node)) === Kind.ObjectPattern ? readsAfter(ev, node + 1) : [];
  });
  return callees.flatMap((callee) => {
    // Vue's templates call through `unref(can)(…)`.
    const call = callOf(tree, behaviourAt(ev, tree.parent(callee)) === 'unwrap' ? tree.parent(callee) : callee);
    if (!call || origins.isLibrary(call)) return [];
    const given = tree.children(call, 1).map((one) => namesAt(ev, one));
    const [first = [], second = []] = given;
    const qualified = given.flat().filter(({ name }) => QUALIFIED.test(name));
    // `can("update","Order")` and `hasPermission("orders","update")`
    const isPair =
      !qualified.length && first.length === 1 && second.length === 1 && !/role|authorit|any|all/i.test(key);
    const names = isPair
      ? [{ ...first[0]!, name: `${first[0]!.name} ${second[0]!.name}` }]
      : qualified.length
        ? qualified
        : first;
    const hasOptions =
      tree.kind(argument(tree, call, 1)) === Kind.Object && tree.kind(argument(tree, call, 0)) === Kind.Array;
    return names
      .filter(({ name }) => !hasOptions || QUALIFIED.test(name))
      .map((named): Mention => ({
        ...named,
        kind: kindOf(named.name, /role|authorit/i.test(key) ? 'role' : 'permission'),
      }));
  });
}

/** Vue 2's `{name:"permission",rawName:"v-permission",value:[…]}`, and Vue 3's `[resolve("permission"),[…]]`. */
function directiveMentions(ev: Evaluator, string: Node): Mention[] {
  const { tree } = ev;
  const holder = tree.parent(tree.parent(string));
  const resolves =
    tree.kind(holder) === Kind.Declarator && !tree.next(string) && tree.kind(tree.parent(string)) === Kind.Call;
  const values = resolves
    ? readsAfter(ev, holder + 1).flatMap((read) =>
        tree.kind(read - 1) === Kind.Array && tree.kind(read - 2) !== Kind.Property ? tree.next(read) : [],
      )
    : [propertyValue(tree, holder, 'rawName') && propertyValue(tree, holder, 'value')];
  const kind = /role/i.test(tree.text(string)) ? 'role' : 'permission';
  return values.flatMap((value) => namesAt(ev, value)).map((named) => ({ ...named, kind: kindOf(named.name, kind) }));
}

/** Angular's `property("ngxPermissionsOnly","admin")`. */
function bindingMentions(ev: Evaluator, string: Node): Mention[] {
  const { tree } = ev;
  const call = tree.parent(string);
  const isBinding = tree.kind(call) === Kind.Call && argument(tree, call, 0) === string && !nameOf(ev, call + 1);
  const kind = /role|authorit/i.test(tree.text(string)) ? 'role' : 'permission';
  return (isBinding ? namesAt(ev, tree.next(string)) : []).map((named) => ({
    ...named,
    kind: kindOf(named.name, kind),
  }));
}

export function findMentions(ev: Evaluator): Mention[] {
  const { tree, origins } = ev;
  const strings = (text: string): Node[] => tree.named(text, Kind.String).filter((node) => !origins.isLibrary(node));
  const mentions = tree.texts
    .filter(
      (text) =>
        text.length < 32 &&
        /role|auth|type|level|perm|priv|abilit|right|acl|scope|access|require|can|granted|allowed/i.test(text),
    )
    .flatMap((text) => {
      if (CHECKER.test(text) && !LOOSE_HOLDER.test(text))
        return [...checkerMentions(ev, text), ...strings(text).flatMap((one) => directiveMentions(ev, one))];
      const holds =
        /^[a-z]/.test(text) && [ROLE_HOLDER, PERMISSION_HOLDER, LOOSE_HOLDER].some((pattern) => pattern.test(text));
      return [
        ...(holds ? holderMentions(ev, text) : []),
        ...(text === 'can' ? checkerMentions(ev, text) : []),
        ...(DIRECTIVE.test(text) ? strings(text).flatMap((one) => directiveMentions(ev, one)) : []),
        ...(/^[a-z]+(?:Has(?:Any)?(?:Role|Permission|Authority)s?|PermissionsOnly)$/.test(text)
          ? strings(text).flatMap((one) => bindingMentions(ev, one))
          : []),
      ];
    });
  return withoutChat(
    ev,
    mentions.filter(({ name }) => isName(name)),
  );
}
