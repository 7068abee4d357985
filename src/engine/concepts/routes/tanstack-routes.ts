// TanStack Router: each route names its parent, in code or in a generated tree.
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Entries } from '../../flow/entries.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName, propertyValue, returnsOf } from '../../syntax/shapes.ts';
import type { Frame } from '../../values/value.ts';
import { objectsWith } from './declarations.ts';
import { framesAround } from './frames.ts';
import { type Linked, linkUp } from './linked-routes.ts';
import { readOptions } from './options.ts';
import type { RouteRecord } from './route.ts';

/** `$id` is a parameter and `$` the rest. */
function withParameters(path: string): string {
  return path
    .replace(/\{-\$(\w+)\}/g, ':$1?')
    .replace(/\{\$(\w+)\}(?=\w)/g, ':{$1}')
    .replace(/\{?\$(\w+)\}?/g, ':$1')
    .replace(/(?<=^|\/)\{?\$\}?(?=\/|$)/, '*');
}

/** In a file's name, `_layout` and `(group)` add nothing, and `posts_` is `posts`. */
function withoutFileMarks(path: string): string {
  const segments = path.split('/').filter((segment) => !/^(?:_.*|\(.*\))$/.test(segment));
  return segments.map((segment) => segment.replace(/_$/, '')).join('/');
}

/** The outermost call of `create({…}).lazy(…)`. */
function chainAround({ tree }: Evaluator, call: Node): Node {
  let chain = call;
  while (tree.kind(tree.parent(chain)) === Kind.Member && callOf(tree, tree.parent(chain)))
    chain = tree.parent(tree.parent(chain));
  return chain;
}

/** What `getParentRoute` gives. In a helper that makes routes, the helper's caller may name it. */
function parentOf(ev: Evaluator, object: Node, frame: Frame | undefined): Node {
  const { tree, bindings } = ev;
  const named = definitionOf(ev, returnsOf(tree, propertyValue(tree, object, 'getParentRoute'))[0] ?? 0);
  const parameter = bindings.declaration(bindings.of(named));
  const isGiven = frame && tree.parent(parameter) === frame.fn;
  return isGiven ? definitionOf(ev, argument(tree, frame.site, tree.position(parameter))) : named;
}

function routeAt(ev: Evaluator, object: Node, frame: Frame | undefined): Linked {
  const { tree } = ev;
  const call = tree.parent(object);
  const own = new Entries(ev, ev.valueOf(object, frame));
  // A generated tree has `Import.update({path,getParentRoute})`, where `Import=createFileRoute("/a")({component})`.
  const file = methodName(tree, call) === 'update' ? definitionOf(ev, call + 2) : 0;
  const options = readOptions(ev, file ? new Entries(ev, ev.valueOf(argument(tree, file, 0))) : own);
  const chain = chainAround(ev, call);
  const lazy = methodName(tree, chain) === 'lazy' ? [argument(tree, chain, 0)] : [];
  const path = own.text('path');
  const maker = frame && tree.kind(frame.site + 1) !== Kind.Member ? frame.site : 0;
  return {
    key: maker || chain,
    parent: parentOf(ev, object, frame),
    record: {
      ...options,
      site: maker || object,
      paths: path === undefined ? [] : [withParameters(file ? withoutFileMarks(path) : path)],
      redirect: options.redirect && { ...options.redirect, to: withParameters(options.redirect.to) },
      alwaysRelative: true,
      shows: options.shows || file !== 0 || lazy.length > 0,
      roots: [...options.roots, ...lazy, ...tree.children(maker, 1)],
      children: [],
    },
  };
}

export function tanStackRoutes(ev: Evaluator): RouteRecord[] {
  const { tree } = ev;
  const objects = objectsWith(ev, 'getParentRoute').filter(
    (object) => tree.kind(propertyValue(tree, object, 'getParentRoute')) === Kind.Function,
  );
  return linkUp(
    objects.flatMap((object) => {
      const isFixed =
        !propertyValue(tree, object, 'path') || new Entries(ev, ev.valueOf(object)).text('path') !== undefined;
      return (isFixed ? [undefined] : framesAround(ev, object)).map((frame) => routeAt(ev, object, frame));
    }),
  );
}
