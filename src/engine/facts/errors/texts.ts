// Every expression in the app's code that gives a sentence or a translated message.
import { nameOf } from '../../evaluate/behaviours.ts';
import { KEY_OPTIONS, TRANSLATORS } from '../../models/translations.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { methodName } from '../../syntax/shapes.ts';
import { catalogueOf, isTranslationTable, translationOf } from '../messages/catalogue.ts';
import { concatHead, messageAt } from '../messages/message-at.ts';
import type { Message } from '../messages/message.ts';
import { describedAt, looksLikeKey, translatedAt } from '../messages/translated.ts';
import type { Reading } from '../reading.ts';

export interface CodeText {
  /** The whole expression: the template around a piece, or the call around a key. */
  readonly site: Node;
  readonly isTranslated: boolean;
  /** Worked out on demand, since most texts are dropped for where they stand. */
  message(): Message | undefined;
}

const enum Text {
  Unread,
  Key,
  Prose,
  Other,
}

const LONGEST = 400;
/** In nodes. */
const SMALLEST_TABLE = 12;

/** Two words, one of which is plain: not a class list, a path or code. */
function isProse(text: string): boolean {
  return (
    text.length < LONGEST &&
    /[ \u4e00-\u9fff]/.test(text) &&
    /(?:^|\s)\p{L}[\p{Ll}']+[,:.]?\s|\s\p{L}\p{Ll}+[.!:]?$|\p{Script=Han}{2}/u.test(text) &&
    !/[;{]\s*\n|\w-\w+ \w+-\w+.*-/.test(text)
  );
}

/** The template, sum or `concat` that a piece belongs to. */
function wholeOf({ ev: { tree } }: Reading, piece: Node): Node {
  let whole = piece;
  for (;;) {
    const parent = tree.parent(whole);
    const kind = tree.kind(parent);
    if (kind === Kind.Template || kind === Kind.Sum || kind === Kind.Tagged || concatHead(tree, parent)) whole = parent;
    else if (tree.is(parent, Kind.Member, 'concat')) whole = tree.parent(parent);
    else if (kind === Kind.Assign && concatHead(tree, tree.parent(parent) - 2) === whole)
      whole = tree.parent(parent) - 2;
    else if (kind === Kind.Array && tree.is(tree.parent(parent), Kind.Property, 'children')) return parent;
    else return whole;
  }
}

/** The call or the descriptor that translates a String, with what it gives. */
function translationAround(reading: Reading, string: Node): [site: Node, message: Message] | undefined {
  const { ev } = reading;
  const { tree } = ev;
  const parent = tree.parent(string);
  if (tree.kind(parent) === Kind.Call) {
    const [message] = translatedAt(reading, parent);
    const isGiven =
      message &&
      (message.key?.endsWith(tree.text(string).replace(':', '.')) ||
        message.key?.startsWith(tree.text(string)) ||
        TRANSLATORS.has(nameOf(ev, parent + 1)));
    // `toast.error("cart.failed")` takes a key, and is no translator.
    const takesKey =
      tree.kind(parent + 1) === Kind.Member &&
      !ev.bindings.of(parent + 1) &&
      !TRANSLATORS.has(methodName(tree, parent));
    return isGiven ? [takesKey ? string : parent, message] : undefined;
  }
  if (tree.kind(parent) !== Kind.Property || ![...KEY_OPTIONS, 'defaultMessage'].includes(tree.text(parent)))
    return undefined;
  const object = tree.parent(parent);
  const [message] = describedAt(reading, object);
  const isArgument =
    tree.kind(tree.parent(object)) === Kind.Call && translatedAt(reading, tree.parent(object)).length > 0;
  return (
    message && [
      isArgument && !tree.is(tree.parent(object) + 1, Kind.Member, 'add') ? tree.parent(object) : object,
      message,
    ]
  );
}

/** Whether a String stands under a key of the catalogue, as the same message in another language does. */
function isUnderKey(reading: Reading, string: Node): boolean {
  const { tree } = reading.ev;
  let key = '';
  for (let entry = tree.parent(string); tree.kind(entry) === Kind.Property; entry = tree.parent(tree.parent(entry))) {
    key = key ? `${tree.text(entry)}.${key}` : tree.text(entry);
    if (key.includes('.') && translationOf(reading, key)) return true;
  }
  return false;
}

export function findTexts(reading: Reading): CodeText[] {
  const { ev } = reading;
  const { tree } = ev;
  const { endings, messages } = catalogueOf(reading);
  const inCatalogue = groupBy(messages.values(), ({ span }) => span.end);
  // A chunk of another language has a variable for each key, and no code.
  const hasCode = (root: Node): boolean => {
    for (let node = root; node < tree.after(root); node++) if (tree.kind(node) === Kind.Function) return true;
    return !messages.size;
  };
  const withCode = tree.programs.map(hasCode);
  const kinds = new Uint8Array(tree.texts.length);
  const kindOf = (string: Node): Text => {
    const index = tree.textIndex(string);
    if (!kinds[index]) {
      const text = tree.text(string);
      const isKey = text.length < LONGEST && (endings.has(text) || translationOf(reading, text));
      kinds[index] = isKey ? Text.Key : isProse(text) ? Text.Prose : Text.Other;
    }
    return kinds[index];
  };
  const texts = new Map<Node, CodeText>();
  for (const [first, after] of ev.origins.appRanges) {
    for (let node = first; node < after; node++) {
      if (tree.kind(node) === Kind.Object && tree.size(node) > SMALLEST_TABLE && isTranslationTable(reading, node)) {
        node = tree.after(node) - 1;
        continue;
      }
      const kind = tree.kind(node) === Kind.String ? kindOf(node) : Text.Other;
      if (kind === Text.Other) continue;
      if (isUnderKey(reading, node)) continue;
      const { file, end } = tree.span(node);
      if (inCatalogue.get(end)?.some(({ span }) => span.file === file) || !withCode[tree.scriptIndex(node)]) continue;
      const [site, message] = translationAround(reading, node) ?? [
        node,
        looksLikeKey(tree.text(node)) ? translationOf(reading, tree.text(node)) : undefined,
      ];
      if (message) texts.set(site, { site, isTranslated: true, message: () => message });
      else if (kind === Text.Prose || tree.text(node).includes(' ')) {
        const whole = wholeOf(reading, node);
        texts.set(whole, { site: whole, isTranslated: false, message: () => messageAt(reading, whole) });
      }
    }
  }
  return [...texts.values()];
}
