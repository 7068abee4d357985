// What a call shows, where it stands among an element's content.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { renderOf } from '../../flow/reach/templates.ts';
import { findIn } from '../../flow/subtrees.ts';
import { TRANSLATORS } from '../../models/translations.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { methodName } from '../../syntax/shapes.ts';
import { LIMITS } from '../../values/limits.ts';
import { concatHead, partsOfConcat } from '../messages/message-at.ts';
import { translatedAt } from '../messages/translated.ts';
import { Drawer } from './drawer.ts';
import { sentences, type Shown } from './piece.ts';
import { type Ref, refTo } from './scope.ts';
import { joinedText, translatedPiece, valuePiece } from './texts.ts';
import { draws, makerAt } from './types.ts';

const LARGEST_WORDING = 120;

export function asList(site: Node, pieces: readonly Shown[]): Shown[] {
  const children = sentences(pieces);
  const isPlain = children.every(
    ({ kind }) => kind === 'option' || kind === 'cell' || kind === 'column' || kind === 'tab',
  );
  return isPlain ? children : [{ kind: 'list', site, children }];
}

/** A list that the code writes out is drawn item by item. */
function each(drawer: Drawer, list: Ref, callback: Ref): Shown[] {
  const { resolver, ev } = drawer;
  const [fn] = resolver.sources(callback, 'show').filter(({ node }) => ev.tree.kind(node) === Kind.Function);
  if (!fn) return [];
  const items = resolver.items(list, 'look');
  if (!items.length || items.length > LIMITS.drawnItems) return asList(list.node, drawer.call(fn, []));
  return items.flatMap((item) => sentences(drawer.call(fn, [item])));
}

/** Vue 2 keeps the parts of a template that never change in a list beside its render function. */
function staticPart({ ev, resolver }: Drawer, { scope }: Ref, index: number): Ref {
  const { tree } = ev;
  const self = resolver.selfIn(scope);
  const render = self ? renderOf(ev, self.node) : 0;
  const beside = aliasesOf(ev, render).map((alias) => definitionOf(ev, tree.next(alias)));
  return refTo(tree.child(beside.find((list) => tree.kind(list) === Kind.Array) ?? 0, index), self?.scope);
}

function translation(drawer: Drawer, { node: call, scope }: Ref): Shown[] | undefined {
  const { ev, reading } = drawer;
  const { tree } = ev;
  const [first = 0, second = 0, third = 0] = tree.children(call, 1);
  const isPipe = tree.kind(first) === Kind.Number && tree.kind(second) === Kind.Number;
  const key = isPipe ? third : first;
  const isNamed = isPipe || TRANSLATORS.has(methodName(tree, call) || nameOf(ev, call + 1));
  const isWritten = tree.kind(key) === Kind.String || tree.kind(key) === Kind.Object;
  if (isNamed && !isWritten) return drawer.draw(refTo(key, scope));
  const found = isWritten ? translatedAt(reading, call) : [];
  return found.length ? found.map(({ text }) => translatedPiece(text, key)) : undefined;
}

/** The helpers of Vue's compiled templates. */
function ofVue(drawer: Drawer, ref: Ref): Shown[] | undefined {
  const { tree } = drawer.ev;
  const { node: call, scope } = ref;
  const [first = 0, second = 0, , fourth = 0] = tree.children(call, 1);
  const name = methodName(tree, call);
  if (name === '_e') return [];
  if (name === '_t') return drawer.slot(scope, tree.text(first), second);
  if (name === '_m') return drawer.draw(staticPart(drawer, ref, tree.number(first)));
  if (name === '_v' || name === '_s') return drawer.draw(refTo(first, scope));
  return tree.is(first, Kind.Member, '$slots') ? drawer.slot(scope, tree.text(second), fourth) : undefined;
}

export function drawCall(drawer: Drawer, ref: Ref): Shown[] {
  const { ev, resolver } = drawer;
  const { tree } = ev;
  const { node: call, scope } = ref;
  if (makerAt(ev, call)) return drawer.element(ref);
  const known = ofVue(drawer, ref) ?? translation(drawer, ref);
  if (known) return known;

  const args = tree.children(call, 1).map((given) => refTo(given, scope));
  const [first, second] = args;
  const name = ev.bindings.of(call + 1) ? '' : methodName(tree, call);
  if ((name === 'map' || name === 'flatMap') && first && !second) return each(drawer, refTo(call + 2, scope), first);
  if (name === 'reduce' && first)
    return asList(
      call,
      elementsIn(ev, first.node).flatMap((node) => drawer.draw({ node, scope, isGuarded: true })),
    );
  if (concatHead(tree, call)) {
    const parts = partsOfConcat(tree, call);
    const isText = parts.some((part) => tree.kind(part) === Kind.String);
    return isText ? joinedText(drawer, ref, parts) : parts.flatMap((part) => drawer.draw(refTo(part, scope)));
  }
  if (/^(?:filter|slice|sort|reverse|toUpperCase|toLowerCase|trim)$/.test(name))
    return drawer.draw(refTo(call + 2, scope));

  const behaviour = behaviourAt(ev, call);
  const callees = behaviour ? [] : resolver.sources(refTo(call + 1, scope), 'show');
  const own = callees.filter(
    ({ node, props }) => !props && tree.kind(node) === Kind.Function && !ev.origins.isLibrary(node),
  );
  const shown = own.filter(
    ({ node }) => draws(ev, node) || (tree.size(node) < LARGEST_WORDING && !isFormatter(ev, node)),
  );
  if (shown.length)
    return shown.flatMap((fn) => (shown.length > 1 ? sentences(drawer.call(fn, args)) : drawer.call(fn, args)));
  if (first && second && tree.kind(second.node) === Kind.Function) return each(drawer, first, second);
  const next = own.length ? undefined : resolver.step(ref, 'show');
  if (next) return drawer.among(next);
  // A library's wrapper of content: `withCtx(fn)`, `toDisplayString(x)`, `createPortal(element, …)`.
  const isWrapper = !own.length && (!name || /^(?:createPortal|cloneElement|toArray|only)$/.test(name));
  const isComment = tree.kind(second?.node ?? 0) === Kind.True;
  if (isComment) return [];
  return first && isWrapper ? drawer.draw(first) : [{ ...valuePiece(ev, call), reads: [call] }];
}

/** The outermost elements that some code makes. */
function elementsIn(ev: Evaluator, code: Node): Node[] {
  const found: Node[] = [];
  for (let node = code; node < ev.tree.after(code); node++) {
    if (!makerAt(ev, node)) continue;
    found.push(node);
    node = ev.tree.after(node) - 1;
  }
  return found;
}

/** A function that works a text out, such as a date's, gives a value and no wording. */
const isFormatter = tabled(({ tree }, fn: Node): boolean => {
  const computes = (node: Node): boolean =>
    (tree.kind(node) === Kind.Global && /^(?:Math|Date|Intl|JSON)$/.test(tree.text(node))) ||
    /^(?:replace|split|join|toFixed|format|padStart|substring)$/.test(methodName(tree, node));
  return findIn(tree, fn, computes) > 0;
});
