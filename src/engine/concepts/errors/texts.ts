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
import type { Reading } from '../../flow/reading.ts';
import { findIn } from '../../flow/subtrees.ts';

export interface CodeText {
  /** The whole expression: the template around a piece, or the call around a key. */
  readonly site: Node;
  readonly isTranslated: boolean;
  /** Worked out on demand, since most texts are dropped for where they stand. */
  message(): Message | undefined;
}

/** Numbered from 1, since 0 stands for a text that is not yet sorted. */
const enum Text {
  Key = 1,
  Prose,
  Other,
}

const LONGEST = 400;
/** In nodes. */
const SMALLEST_TABLE = 12;

const PLAIN_WORD = /(?:^|\s)\p{L}[\p{Ll}']+[,:.]?\s|\s\p{L}\p{Ll}+[.!:]?$|\p{Script=Han}{2}/u;
const CODE_OR_CLASSES = /[;{]\s*\n|\w-\w+ \w+-\w+.*-/;

/** Two words, one of which is plain: not a class list, a path or code. */
function isProse(text: string): boolean {
  return /[ \u4e00-\u9fff]/.test(text) && PLAIN_WORD.test(text) && !CODE_OR_CLASSES.test(text);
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
  if (!message) return undefined;
  const call = tree.parent(object);
  const isTranslating = tree.kind(call) === Kind.Call && translatedAt(reading, call).length > 0;
  return [isTranslating && methodName(tree, call) !== 'add' ? call : object, message];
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

function textAround(reading: Reading, string: Node, kind: Text): CodeText | undefined {
  const written = reading.ev.tree.text(string);
  const [site, message] = translationAround(reading, string) ?? [
    string,
    looksLikeKey(written) ? translationOf(reading, written) : undefined,
  ];
  if (message) return { site, isTranslated: true, message: () => message };
  if (kind !== Text.Prose && !written.includes(' ')) return undefined;
  const whole = wholeOf(reading, string);
  return { site: whole, isTranslated: false, message: () => messageAt(reading, whole) };
}

/** Returns a function that tells keys and prose from other Strings, and tests each distinct text once. */
function createSorter(reading: Reading): (string: Node) => Text {
  const { tree } = reading.ev;
  const { endings } = catalogueOf(reading);
  const kinds = new Uint8Array(tree.texts.length);
  const kindOf = (text: string): Text => {
    if (text.length >= LONGEST) return Text.Other;
    if (endings.has(text) || translationOf(reading, text)) return Text.Key;
    return isProse(text) ? Text.Prose : Text.Other;
  };
  return (string) => (kinds[tree.textIndex(string)] ||= kindOf(tree.text(string)));
}

/** The app's Strings, without those in the tables and the chunks that hold its translations. */
function stringsInCode(reading: Reading): Node[] {
  const { tree, origins } = reading.ev;
  const isTranslated = catalogueOf(reading).messages.size > 0;
  // A chunk of another language has a variable for each key, and no code.
  const hasCode = tree.programs.map(
    (root) => !isTranslated || findIn(tree, root, (node) => tree.kind(node) === Kind.Function),
  );
  const strings: Node[] = [];
  for (const [first, after] of origins.appRanges) {
    for (let node = first; node < after; node++) {
      const kind = tree.kind(node);
      if (kind === Kind.String) {
        if (hasCode[tree.scriptIndex(node)]) strings.push(node);
      } else if (
        isTranslated &&
        kind === Kind.Object &&
        tree.size(node) > SMALLEST_TABLE &&
        isTranslationTable(reading, node)
      ) {
        node = tree.after(node) - 1;
      }
    }
  }
  return strings;
}

export function findTexts(reading: Reading): CodeText[] {
  const { tree } = reading.ev;
  const byEnd = groupBy(catalogueOf(reading).messages.values(), ({ span }) => span.end);
  const isInCatalogue = (string: Node): boolean => {
    const { file, end } = tree.span(string);
    return byEnd.get(end)?.some(({ span }) => span.file === file) || isUnderKey(reading, string);
  };
  const kindOf = createSorter(reading);
  const texts = new Map<Node, CodeText>();
  for (const string of stringsInCode(reading)) {
    const kind = kindOf(string);
    const text = kind !== Text.Other && !isInCatalogue(string) && textAround(reading, string, kind);
    if (text) texts.set(text.site, text);
  }
  return [...texts.values()];
}
