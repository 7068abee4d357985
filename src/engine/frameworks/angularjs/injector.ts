// AngularJS's injector: what is registered under each name, and which names each function asks for.

import { shapeOf } from '../../evaluate/classes.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { tabled, type Evaluator } from '../../evaluate/evaluator.ts';
import { someInstance } from '../../evaluate/instances.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { addTo } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, methodCalls, parametersOf, returnsOf } from '../../syntax/shapes.ts';
import { either } from '../../values/choice.ts';
import type { Value } from '../../values/value.ts';

export interface Registered {
  readonly kind: string;
  /** The function, the class or the value. */
  readonly code: Node;
}

const KINDS = ['factory', 'service', 'provider', 'value', 'constant', 'controller', 'directive', 'component'];

/** The function at the end of `["$http", function(h){…}]`, wherever it is kept. */
export function withoutAnnotation(ev: Evaluator, given: Node): Node {
  const node = definitionOf(ev, given);
  const last = ev.tree.kind(node) === Kind.Array ? definitionOf(ev, ev.tree.last(node)) : 0;
  return [Kind.Function, Kind.Class].includes(ev.tree.kind(last)) ? last : node;
}

export const registry = tabled((ev, _: undefined): Map<string, Registered[]> => {
  const { tree } = ev;
  const registered = new Map<string, Registered[]>();
  for (const kind of KINDS) {
    for (const call of methodCalls(tree, kind).filter((one) => !ev.origins.isProven(one))) {
      const [name = 0, given = 0] = tree.children(call, 1);
      const entries =
        tree.kind(name) === Kind.Object
          ? tree.children(name).map((entry) => [entry, entry + 1])
          : [[definitionOf(ev, name), given]];
      for (const [key = 0, code] of entries) {
        if (code && tree.kind(key) <= Kind.Property)
          addTo(registered, tree.text(key), { kind, code: withoutAnnotation(ev, code) });
      }
    }
  }
  return registered;
});

/** For each function, the names of what it is given: from an annotation, or else from its parameters. */
export const injections = tabled((ev, _: undefined): Map<Node, string[]> => {
  const { tree } = ev;
  const names = new Map<Node, string[]>();
  const runOf = (code: Node): Node => (tree.kind(code) === Kind.Class ? shapeOf(ev, code).initialiser : code);
  const annotate = (code: Node, list: Node): void => {
    const texts = tree.children(list).filter((one) => tree.kind(one) === Kind.String);
    if (texts.length && tree.kind(runOf(code)) === Kind.Function)
      names.set(
        runOf(code),
        texts.map((text) => tree.text(text)),
      );
  };
  const registered = [...registry(ev, undefined).values()].flat().map(({ code }) => runOf(code));
  const inOptions = namedInApp(ev, ['controller', '$get'], Kind.Property).map((key) =>
    runOf(definitionOf(ev, key + 1)),
  );
  const inBlocks = ['run', 'config']
    .flatMap((name) => methodCalls(tree, name))
    .map((call) => definitionOf(ev, argument(tree, call, 0)));
  const resolvers = namedInApp(ev, ['resolve'], Kind.Property).flatMap((key) =>
    tree.children(key + 1).map((entry) => entry + 1),
  );
  const unregistered = tree.programs
    .flatMap((program) => tree.children(program))
    .map((statement) => tree.last(statement));
  const namesOf = (fn: Node): string[] => parametersOf(tree, fn).map((parameter) => tree.source(parameter));
  for (const fn of [...registered, ...inOptions, ...inBlocks, ...resolvers])
    if (tree.kind(fn) === Kind.Function) names.set(fn, namesOf(fn));
  for (const fn of unregistered)
    if (tree.kind(fn) === Kind.Function && namesOf(fn).includes('$scope')) names.set(fn, namesOf(fn));
  for (const list of tree.all(Kind.Array)) {
    if (tree.kind(list + 1) === Kind.String && !ev.origins.isProven(list)) annotate(withoutAnnotation(ev, list), list);
  }
  for (const key of tree.named('$inject')) {
    const list = tree.kind(key) === Kind.Property ? key + 1 : assignedTo(tree, key);
    annotate(tree.kind(key) === Kind.Property ? tree.parent(key) : definitionOf(ev, key + 1), list);
  }
  return names;
});

export function injected(ev: Evaluator, name: string, node: Node): Value {
  const { kind, code = 0 } =
    registry(ev, undefined)
      .get(name)
      ?.findLast((one) => !['controller', 'directive', 'component'].includes(one.kind)) ?? {};
  if (!kind || name.startsWith('$') || kind === 'provider') return { kind: 'global', name, node };
  if (kind === 'value' || kind === 'constant' || ![Kind.Function, Kind.Class].includes(ev.tree.kind(code)))
    return ev.valueOf(code);
  if (kind === 'service') return someInstance(ev, code);
  const made = ev.remember(-code, undefined, () =>
    either(returnsOf(ev.tree, code).map((result) => ev.valueOf(result))),
  );
  return made.kind === 'unknown' ? { kind: 'global', name, node } : made;
}

/** The parameters that are given a service of some name. */
export function parametersGiven(ev: Evaluator, fits: (name: string) => boolean): [name: string, parameter: Node][] {
  return [...injections(ev, undefined)].flatMap(([fn, names]) =>
    parametersOf(ev.tree, fn).flatMap((parameter, at): [string, Node][] =>
      names[at] && fits(names[at]) ? [[names[at], parameter]] : [],
    ),
  );
}
