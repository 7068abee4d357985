// The variables and classes that are a modelled library's, told by the members that minifiers keep.
import { CLIENTS } from '../models/clients/clients.ts';
import { type Binding, Kind, type Node } from '../syntax/kinds.ts';
import { assignedTo, propertyValue } from '../syntax/shapes.ts';
import type { Value } from '../values/value.ts';
import { type Evaluator, tabled } from './evaluator.ts';

/** Found from the rarest of the members that a library assigns. */
export const markedVariables = tabled(({ tree, bindings, program }, _: undefined): Map<Binding, string> => {
  const marked = new Map<Binding, string>();
  for (const { assigned = [], globals: [name = ''] = [], isModule } of CLIENTS) {
    const [first = [], ...others] = assigned.map((text) =>
      tree.named(text, Kind.Member).flatMap((member) => (assignedTo(tree, member) ? [bindings.of(member + 1)] : [])),
    );
    for (const binding of first.filter((one) => one && others.every((all) => all.includes(one)))) {
      marked.set(binding, name);
      if (isModule) marked.set(program.modules.around(bindings.declaration(binding))?.whole || binding, name);
    }
  }
  return marked;
});

const markedClasses = tabled(({ tree }, _: undefined): Map<Node, Value> => {
  const marked = new Map<Node, Value>();
  for (const { classes = {}, globals: [library = ''] = [] } of CLIENTS) {
    for (const [field, name] of Object.entries(classes)) {
      for (const write of tree.named(field, Kind.Member).filter((member) => assignedTo(tree, member))) {
        const node = tree.enclosing(write, Kind.Class);
        const isClient = tree.kind(write + 1) === Kind.This && node !== 0 && propertyValue(tree, node, 'rpc') !== 0;
        if (isClient) marked.set(node, { kind: 'read', of: { kind: 'global', name: library, node }, name, node });
      }
    }
  }
  return marked;
});

export const markedClass = (ev: Evaluator, made: Node): Value | undefined => markedClasses(ev, undefined).get(made);
