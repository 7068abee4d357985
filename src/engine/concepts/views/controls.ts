// What a control is tied to: the code that it runs, and the place that it links to.
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator } from '../../evaluate/evaluator.ts';
import { plainValuesAt } from '../../evaluate/readers.ts';
import { valueUnder } from '../../flow/subtrees.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument } from '../../syntax/shapes.ts';
import { isStringLike, printText } from '../../values/text.ts';
import { Resolver } from './resolver.ts';
import { propName, type Ref, refTo } from './scope.ts';

const LARGEST_RELAY = 300;

/** The handler, and those among its component's props that it calls or emits to. */
export function codeOf(resolver: Resolver, handler: Ref, depth = 0): Node[] {
  const { ev } = resolver;
  const { tree } = ev;
  return resolver.sources(handler, 'show').flatMap(({ node, scope, props }): Node[] => {
    const kind = tree.kind(node);
    if (props || !node || ![Kind.Function, Kind.Call, Kind.Name, Kind.Member].includes(kind)) return [];
    const inner: Ref[] = [];
    // `handleSubmit(save)` and `withModifiers(save, …)`
    if (kind === Kind.Call) inner.push(...tree.children(node, 1).map((given) => refTo(given, scope)));
    for (
      let call = node;
      kind === Kind.Function && tree.size(node) < LARGEST_RELAY && call < tree.after(node);
      call++
    ) {
      if (tree.kind(call) !== Kind.Call) continue;
      const event =
        tree.kind(argument(tree, call, 0)) === Kind.String && tree.size(call + 1) <= 2
          ? tree.text(argument(tree, call, 0))
          : '';
      const listeners = /^[a-z][\w:-]*$/.test(event) && resolver.selfIn(scope)?.props!.get(propName(`on-${event}`));
      const isOwn = tree.size(call + 1) <= 3 && !ev.origins.isLibrary(definitionOf(ev, call + 1));
      inner.push(...(listeners || (isOwn ? [refTo(call + 1, scope)] : [])));
    }
    const relayed = depth < 3 ? inner.flatMap((one) => codeOf(resolver, one, depth + 1)) : [];
    const isUnknown = kind !== Kind.Function && depth > 0 && node === handler.node;
    return isUnknown ? relayed : [node, ...relayed];
  });
}

/** A path with `{}` for each hole, or a route's name. */
export function pathAt(ev: Evaluator, node: Node): string | undefined {
  const { tree } = ev;
  if (tree.kind(node) === Kind.Object) return pathAt(ev, valueUnder(tree, node, ['path', 'pathname', 'to', 'name']));
  if (tree.kind(node) === Kind.Array)
    return tree
      .children(node)
      .map((part) => pathAt(ev, part) ?? '{}')
      .join('/');
  const value = node ? plainValuesAt(ev, node).find(isStringLike) : undefined;
  return value && printText(value);
}

export function targetOf(resolver: Resolver, link: Ref | undefined): string | undefined {
  const [source] = link ? resolver.sources(link, 'look') : [];
  return source && !source.props ? (source.text ?? pathAt(resolver.ev, source.node)) : undefined;
}
