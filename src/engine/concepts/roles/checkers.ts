// Names that are given to something that asks whether the user may: a function, a directive or a binding.
import { readsAfter } from '../../evaluate/aliases.ts';
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { QUALIFIED, SPELLED_AS_PERMISSION } from '../../lexicon/roles.ts';
import type { Role } from '../../spec/types.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, mentions, propertyValue } from '../../syntax/shapes.ts';
import { matchingInApp } from '../../flow/app-code.ts';
import { type Mention, mentionOf, namedBy, namesAt } from './names.ts';

const kindAskedBy = (checker: string): Role['kind'] => (/role|authorit/i.test(checker) ? 'role' : 'permission');

export function checkerMentions(ev: Evaluator, key: string): Mention[] {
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
    const single = qualified.length ? qualified : first;
    const names = isPair ? [{ ...first[0]!, name: `${first[0]!.name} ${second[0]!.name}` }] : single;
    const hasOptions =
      tree.kind(argument(tree, call, 1)) === Kind.Object && tree.kind(argument(tree, call, 0)) === Kind.Array;
    return names
      .filter(({ name }) => !hasOptions || QUALIFIED.test(name))
      .map((named) => mentionOf(named, kindAskedBy(key)));
  });
}

/** Vue 2's `{name:"permission",rawName:"v-permission",value:[…]}`, and Vue 3's `[resolve("permission"),[…]]`. */
export function directiveMentions(ev: Evaluator, string: Node): Mention[] {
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
  return values.flatMap((value) => namesAt(ev, value)).map((named) => mentionOf(named, kind));
}

/** Angular's `property("ngxPermissionsOnly","admin")`. */
export function bindingMentions(ev: Evaluator, string: Node): Mention[] {
  const { tree } = ev;
  const call = tree.parent(string);
  const isBinding = tree.kind(call) === Kind.Call && argument(tree, call, 0) === string && !nameOf(ev, call + 1);
  const names = isBinding ? namesAt(ev, tree.next(string)) : [];
  return names.map((named) => mentionOf(named, kindAskedBy(tree.text(string))));
}

function readsPermissions({ tree }: Evaluator, fn: Node): boolean {
  const words = ['permissions', 'scopes', 'privileges', 'roles', 'role'];
  return tree.kind(fn) === Kind.Function && tree.size(fn) < 600 && words.some((word) => mentions(tree, fn, word));
}

/** `can("order:refund")`, when `can` is minified: a function that tests its argument against the user's permissions. */
export function namelessCheckerMentions(ev: Evaluator): Mention[] {
  const { tree, bindings } = ev;
  return matchingInApp(ev, SPELLED_AS_PERMISSION, 50, Kind.String)
    .filter((string) => {
      const call = tree.parent(string);
      const isMethod = tree.kind(call + 1) === Kind.Member && !bindings.of(call + 1);
      return tree.kind(call) === Kind.Call && !isMethod && readsPermissions(ev, ev.valueOf(call + 1).node);
    })
    .map((string) => ({ ...namedBy(ev, string), kind: 'permission' }));
}
