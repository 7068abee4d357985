// Code that is kept in a namespace of plain scripts: `App.Views.Orders = …`.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { isExtension } from '../../evaluate/extensions.ts';
import { Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { assignedTo } from '../../syntax/shapes.ts';
import { isCallable, isTopLevel } from './members.ts';
import type { Wire } from './wire.ts';

/** The last name of a path, or the variable that it starts with. */
function ownerOf({ tree, bindings }: Evaluator, member: Node): string {
  return tree.text(member + 1) || bindings.label(bindings.of(member + 1)) || String(bindings.of(member + 1));
}

export function namespaceWires(ev: Evaluator): Wire[] {
  const { tree, origins, bindings } = ev;
  return [...tree.all(Kind.Assign)].flatMap((assignment): Wire[] => {
    const [target, to] = [assignment + 1, tree.last(assignment)];
    if (tree.kind(target) !== Kind.Member || tree.size(to) < 2 || origins.isLibrary(target)) return [];
    const isKept = tree.kind(target + 1) !== Kind.This && !/^(?:prototype|exports)$/.test(tree.text(target + 1));
    if (!isKept || !isTopLevel(ev, target) || !(isCallable(ev, to) || isExtension(ev, to))) return [];
    const isSame = (read: Node): boolean =>
      bindings.of(read + 1)
        ? bindings.of(read + 1) === bindings.of(target + 1)
        : ownerOf(ev, read) === ownerOf(ev, target);
    return tree
      .named(tree.text(target), Kind.Member)
      .filter((read) => !assignedTo(tree, read) && !tree.has(read, Flag.Linked) && isSame(read))
      .map((site) => ({ site, to, kind: 'use' }));
  });
}
