// What a route's options say beside its path and children.
import { nameOf } from '../../evaluate/behaviours.ts';
import { resultOf } from '../../evaluate/calls.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { DATA_KEYS, DESCRIPTOR_KEYS, LOADER_KEYS, REDIRECT_KEYS, TITLE_KEYS, VIEW_KEYS } from '../../models/routers.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions, outcomeOf, returnsOf } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import type { Value } from '../../values/value.ts';
import { Entries, onlyText } from '../../flow/entries.ts';
import { valueUnder } from '../../flow/subtrees.ts';
import { type Element, elementOf } from './elements.ts';
import { componentGuard, optionGuards, wrapperGuards } from './guards.ts';
import type { Redirect, RouteRecord } from './route.ts';

const LARGEST_INLINE = 60;

function targetOf(ev: Evaluator, value: Value, from: Redirect['from']): Redirect | undefined {
  if (value.kind === 'function') return targetOf(ev, resultOf(ev, value), from);
  if (value.kind === 'object') {
    const entries = new Entries(ev, value);
    const to = entries.text('path') ?? entries.text('pathname') ?? entries.text('to');
    const name = entries.text('name');
    return to === undefined ? (name ? { to: name, from: 'name' } : undefined) : { to, from };
  }
  const to = value.kind === 'choice' ? undefined : onlyText(value);
  return to === undefined || to === 'noRedirect' ? undefined : { to, from };
}

/** The elements that a route shows, where they are written in place: `element:<A/>`, `render:()=><A/>`. */
function shownElements(ev: Evaluator, options: Entries): Element[] {
  return ['element', 'render', 'component', 'Component']
    .flatMap((key) => alternativesOf(options.value(key)))
    .flatMap((value) => {
      const isInline =
        value.kind === 'function' &&
        ev.tree.kind(value.node) === Kind.Function &&
        ev.tree.size(value.node) < LARGEST_INLINE;
      return isInline ? alternativesOf(resultOf(ev, value)) : [value];
    })
    .flatMap((value) => elementOf(ev, value) ?? []);
}

/** `loader:()=>redirect("/a")` on a route that shows nothing. */
function loaderRedirect(ev: Evaluator, options: Entries): Redirect | undefined {
  const { tree } = ev;
  const [loader = 0] = options.code(['loader', 'beforeLoad']);
  if (tree.kind(loader) !== Kind.Function || options.code(VIEW_KEYS).length) return undefined;
  const first = tree.first(tree.last(loader));
  const results = tree.kind(first) === Kind.Throw ? [first + 1] : returnsOf(tree, loader);
  const call = results.length === 1 ? outcomeOf(tree, results[0]!) : 0;
  const callee = definitionOf(ev, call + 1);
  const redirects =
    nameOf(ev, call + 1) === 'redirect' || ['Location', 'isRedirect'].some((word) => mentions(tree, callee, word));
  return tree.kind(call) === Kind.Call && redirects
    ? targetOf(ev, ev.valueOf(argument(tree, call, 0)), 'self')
    : undefined;
}

function redirectOf(ev: Evaluator, options: Entries, shown: readonly Element[]): Redirect | undefined {
  for (const holder of [options, options.within('meta')]) {
    const key = REDIRECT_KEYS.find((name) => holder.has(name));
    if (key) return targetOf(ev, holder.value(key), 'parent');
  }
  const props = shown.length === 1 ? shown[0]!.props : options;
  const isNavigate = props.has('to') && !props.has('children');
  if (!isNavigate) return loaderRedirect(ev, options);
  return targetOf(ev, props.value('to'), props.text('relative') === 'path' ? 'self' : 'route');
}

/** The text under a key, or the key that `t("orders.title")` is given there. */
function titleAt({ tree }: Evaluator, holder: Entries, key: string): string | undefined {
  const [written = 0] = holder.code([key]);
  const call = tree.kind(written) === Kind.Function ? tree.last(written) : written;
  const isTranslated =
    tree.kind(call) === Kind.Call &&
    tree.kind(argument(tree, call, 0)) === Kind.String &&
    argument(tree, call, 0) === tree.last(call);
  if (isTranslated) return tree.text(tree.last(call));
  return tree.kind(call) === Kind.String ? tree.text(call) : holder.text(key);
}

function titleOf(ev: Evaluator, options: Entries): string | undefined {
  const holders = [options, ...DATA_KEYS.filter((key) => options.has(key)).map((key) => options.within(key))];
  // A title such as `:projectId` is a placeholder.
  return TITLE_KEYS.flatMap((key) => holders.map((holder) => titleAt(ev, holder, key))).find(
    (title) => title && !title.startsWith(':'),
  );
}

/** `{path:"/a",target:{component:A}}` */
function describedViews(ev: Evaluator, options: Entries): Node[] {
  return options.code(options.names.filter((name) => !DATA_KEYS.includes(name))).flatMap((code) => {
    const descriptor = definitionOf(ev, code);
    return (ev.tree.kind(descriptor) === Kind.Object && valueUnder(ev.tree, descriptor, DESCRIPTOR_KEYS)) || [];
  });
}

export type Options = Pick<RouteRecord, 'shows' | 'name' | 'title' | 'redirect' | 'guards' | 'roots'>;

/** `content` is what an element route has as children, other than routes. */
export function readOptions(ev: Evaluator, options: Entries, content: readonly Element[] = []): Options {
  const shown = [...shownElements(ev, options), ...content];
  const redirect = redirectOf(ev, options, shown);
  const written = options.code(VIEW_KEYS);
  const views = written.length ? written : describedViews(ev, options);
  const isWrapper = (element: Element): boolean =>
    options.has('children') || element.children().some((child) => elementOf(ev, child));
  const layoutGuards = options.has('children')
    ? options.code(['Component']).flatMap((site) => componentGuard(ev, ev.valueOf(site), site))
    : [];
  return {
    shows:
      views.length > 0 || content.length > 0 || redirect !== undefined || REDIRECT_KEYS.some((key) => options.has(key)),
    name: options.text('name'),
    title: titleOf(ev, options),
    redirect,
    guards: [
      ...optionGuards(ev, options),
      ...layoutGuards,
      ...shown
        .filter((element) => isWrapper(element) || !options.has('path'))
        .flatMap((element) => wrapperGuards(ev, element)),
    ],
    roots: [...views, ...options.code(LOADER_KEYS)],
  };
}
