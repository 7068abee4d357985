// The text that an expression shows to a user.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, outcomeOf, propertyValue } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import { optionsOf } from '../../values/choice.ts';
import { partsOf } from '../../values/text.ts';
import { stringOf, type Value } from '../../values/value.ts';
import type { Reading } from '../../flow/reading.ts';
import { translationOf } from './catalogue.ts';
import { holeAt } from './holes.ts';
import type { Message } from './message.ts';
import { languageOf } from './tables.ts';
import { describedAt, translatedAt } from './translated.ts';

const DEEPEST = 6;

/** The `a` of `a.concat(b)`, and of core-js's `concat(t=a).call(t,b)`; otherwise 0. */
export function concatHead(tree: Tree, call: Node): Node {
  if (methodName(tree, call) === 'concat') return call + 2;
  const kept = methodName(tree, call) === 'call' && tree.kind(call + 2) === Kind.Call ? tree.last(call + 2) : 0;
  const head = tree.kind(kept) === Kind.Assign ? tree.last(kept) : 0;
  return tree.kind(head) === Kind.String || (head && concatHead(tree, head)) ? head : 0;
}

function written(reading: Reading, text: string, node: Node): Message[] {
  if (!text.trim()) return [];
  return [translationOf(reading, text) ?? { text, span: reading.ev.tree.span(node) }];
}

/** The pieces of a template, a sum, `"a".concat(b)` or a list of children. */
export function partsOfConcat(tree: Tree, node: Node): Node[] {
  const pieces: Node[] = [];
  let start = node;
  for (let head = concatHead(tree, start); head; head = concatHead(tree, start)) {
    pieces.unshift(...tree.children(start, methodName(tree, start) === 'concat' ? 1 : 2));
    start = head;
  }
  return start === node ? tree.children(node) : [start, ...pieces];
}

function joined(reading: Reading, node: Node, depth: number): Message[] {
  const { ev } = reading;
  const { tree } = ev;
  const found: Message[] = [];
  let hasWords = false;
  const pieceText = (piece: Node): string => {
    if (tree.kind(piece) === Kind.Number) return String(tree.number(piece));
    if (tree.kind(piece) === Kind.String) {
      hasWords ||= /\p{L}/u.test(tree.text(piece));
      return tree.text(piece);
    }
    const constant = ev.bindings.definition(ev.bindings.of(piece));
    if (tree.kind(constant) === Kind.Number) return String(tree.number(constant));
    const isText =
      [Kind.Call, Kind.Template, Kind.Sum].includes(tree.kind(piece)) || tree.kind(constant) === Kind.String;
    const inner = isText ? messagesFrom(reading, piece, depth + 1, false) : [];
    if (inner.length !== 1) return holeAt(ev, piece);
    found.push(inner[0]!);
    return inner[0]!.text;
  };
  const text = partsOfConcat(tree, node).map(pieceText).join('');
  if (!hasWords && found.length === 1) return [{ ...found[0]!, text }];
  return hasWords || found.length ? written(reading, text, node) : [];
}

function ofValue(reading: Reading, value: Value, depth: number): Message[] {
  const { ev, locale } = reading;
  if (value.kind === 'cell') return depth < DEEPEST ? ofValue(reading, value.content(), depth + 1) : [];
  if (value.kind === 'choice') {
    // `texts[language].title` gives one option for each language.
    const inLanguage = (language: string): Value[] =>
      optionsOf(value)
        .filter(({ when }) => when.some(({ branch }) => languageOf(String(branch))?.startsWith(language)))
        .map((option) => option.value);
    const options = [inLanguage(locale.slice(0, 2)), inLanguage('en')].find((some) => some.length);
    return (options ?? value.options.map((option) => option.value)).flatMap((one) => ofValue(reading, one, depth));
  }
  if (!value.node || ev.origins.isLibrary(value.node)) return [];
  if (value.kind === 'application') return translatedAt(reading, value.node);
  if (value.kind === 'object') return describedAt(reading, value.node);
  if (value.kind !== 'text') return written(reading, stringOf(value) ?? '', value.node);
  const text = partsOf(value).map((part) => (part.kind === 'literal' ? String(part.value) : holeAt(ev, part.node)));
  return partsOf(value).some((part) => /\p{L}/u.test(stringOf(part) ?? ''))
    ? written(reading, text.join(''), value.node)
    : [];
}

function ofCall(reading: Reading, call: Node, depth: number, evaluate: boolean): Message[] {
  const { ev } = reading;
  const { tree } = ev;
  if (concatHead(tree, call)) return joined(reading, call, depth);
  const translated = translatedAt(reading, call);
  if (translated.length) return translated;
  const [first = 0, second = 0, third = 0] = tree.children(call, 1);
  if (second && behaviourAt(ev, call) === 'element') {
    return messagesFrom(reading, propertyValue(tree, second, 'children') || third, depth + 1, evaluate);
  }
  // Vue's `toDisplayString(text)`, and any other function of one text.
  const wraps = first && !second && (methodName(tree, call) === '' || /^_[sv]$/.test(methodName(tree, call)));
  const inner = wraps && tree.kind(first) === Kind.Call ? ofCall(reading, first, depth + 1, false) : [];
  return inner.length || !evaluate ? inner : ofValue(reading, ev.valueOf(call), depth);
}

function messagesFrom(reading: Reading, expression: Node, depth: number, evaluate: boolean): Message[] {
  const { ev } = reading;
  const { tree, bindings } = ev;
  const node = outcomeOf(tree, expression);
  if (!node || depth > DEEPEST) return [];
  const from = (next: Node): Message[] => messagesFrom(reading, next, depth + 1, evaluate);
  const definition = bindings.definition(bindings.of(node));
  if (definition) return from(definition);
  switch (tree.kind(node)) {
    case Kind.String:
      return written(reading, tree.text(node), node);
    case Kind.Template:
    case Kind.Sum:
    case Kind.Array:
      return joined(reading, node, depth);
    case Kind.Tagged:
      return from(tree.last(node));
    case Kind.Conditional:
      return tree.children(node, 1).flatMap(from);
    case Kind.Logical:
      return tree.children(node, tree.text(node) === '&&' ? 1 : 0).flatMap(from);
    case Kind.Object:
      return describedAt(reading, node);
    case Kind.Function:
      return tree.kind(tree.last(node)) === Kind.Block ? [] : from(tree.last(node));
    case Kind.Call:
      return ofCall(reading, node, depth, evaluate);
    case Kind.New:
      return from(argument(tree, node, 0));
    case Kind.Name:
    case Kind.Member:
    case Kind.Index:
      return evaluate ? ofValue(reading, ev.valueOf(node), depth) : [];
    default:
      return [];
  }
}

/** The text that an expression gives, with translation calls and keys resolved; of several, the first. */
export function messageAt(reading: Reading, node: Node): Message | undefined {
  return messagesFrom(reading, node, 0, true)[0];
}
