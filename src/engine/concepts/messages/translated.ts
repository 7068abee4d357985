// Calls and descriptors that stand for a translated message.
import { nameOf } from '../../evaluate/behaviours.ts';
import { DEFAULT_OPTIONS, KEY_OPTIONS, TRANSLATORS } from '../../models/translations.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { wholeString } from '../../values/text.ts';
import type { Reading } from '../../flow/reading.ts';
import { valueUnder } from '../../flow/subtrees.ts';
import { catalogueOf, translationOf } from './catalogue.ts';
import { plainText } from './formats.ts';
import type { Message } from './message.ts';

/** `cart.title` or `CART_TITLE`, as against a word or a sentence. */
export function looksLikeKey(text: string): boolean {
  return /^[\w$-]+(?:[.:_][\w$-]+)+$/.test(text);
}

/** The `Cart` of `t=useTranslations("Cart")` and of `{t}=useTranslation("Cart")`. */
function scopeOf({ ev: { tree, bindings } }: Reading, callee: Node): string {
  const declarator = tree.enclosing(bindings.declaration(bindings.of(callee)), Kind.Declarator);
  const hook = tree.last(declarator);
  if (tree.kind(hook) !== Kind.Call) return '';
  const [scope = 0, options = 0] = tree.children(hook, 1);
  return tree.text(propertyValue(tree, options, 'keyPrefix') || (tree.kind(scope) === Kind.Array ? scope + 1 : scope));
}

function scoped(reading: Reading, callee: Node, key: string): Message | undefined {
  const candidates = catalogueOf(reading).endings.get(key) ?? [];
  const scope = candidates.length ? scopeOf(reading, callee) : '';
  const inScope = scope ? candidates.find((one) => `.${one.key}`.endsWith(`.${scope}.${key}`)) : undefined;
  const found = inScope ?? translationOf(reading, key);
  if (found || !(looksLikeKey(key) || TRANSLATORS.has(nameOf(reading.ev, callee)))) return found;
  // A namespace that is the default one is not named anywhere near.
  const inNamespace = candidates.filter((one) => one.key.indexOf('.') === one.key.length - key.length - 1);
  return inNamespace.length === 1 ? inNamespace[0] : undefined;
}

function defaultIn({ ev: { tree } }: Reading, text: Node, key: string): Message[] {
  if (tree.kind(text) !== Kind.String) return [];
  return [{ text: plainText(tree.text(text)), ...(key && key !== tree.text(text) && { key }), span: tree.span(text) }];
}

/** `{id:"cart.title",defaultMessage:"Cart"}`, as an argument or as the props of `<Trans>` */
export function describedAt(reading: Reading, object: Node): Message[] {
  const { tree } = reading.ev;
  if (tree.kind(object) !== Kind.Object) return [];
  const option = (names: readonly string[]): Node => valueUnder(tree, object, names);
  const key = tree.kind(option(KEY_OPTIONS)) === Kind.String ? tree.text(option(KEY_OPTIONS)) : '';
  // An element's own `id` can be a word that is also a key.
  const isKey = key && (!/^[a-z]+$/.test(key) || option(['i18nKey', 'keypath', 'defaultMessage']));
  const found = isKey ? translationOf(reading, key) : undefined;
  return found ? [found] : defaultIn(reading, option(key ? ['defaultMessage', 'defaults'] : ['defaultMessage']), key);
}

function keysAt({ ev }: Reading, node: Node): string[] {
  if (ev.tree.kind(node) === Kind.String) return [ev.tree.text(node)];
  return alternativesOf(ev.valueOf(node)).flatMap((value) => wholeString(value) ?? []);
}

/** The messages that a call gives if it is a translation. */
export function translatedAt(reading: Reading, call: Node): Message[] {
  const { ev } = reading;
  const { tree, bindings } = ev;
  const [first = 0, second = 0, third = 0] = tree.children(call, 1);
  // Angular's `key | translate` is `pipeBind1(slot,offset,key)`.
  const isPipe = tree.kind(first) === Kind.Number && tree.kind(second) === Kind.Number;
  const subject = isPipe ? third : first;
  const isNamed = TRANSLATORS.has(methodName(tree, call) || nameOf(ev, call + 1));
  const isBare = tree.kind(call + 1) !== Kind.Member || bindings.of(call + 1) !== 0;
  const described = [first, second, bindings.definition(bindings.of(first))].flatMap((one) =>
    describedAt(reading, one),
  );
  if (described.length || !subject) return described;
  const mayBeKey = tree.kind(subject) === Kind.String || isNamed || isPipe || tree.kind(subject) === Kind.Conditional;
  const keys = mayBeKey ? keysAt(reading, subject) : [];
  const found = keys.flatMap((key) => {
    if (!isNamed && !isPipe && !looksLikeKey(key) && !(isBare && tree.kind(second) !== Kind.Null)) return [];
    return scoped(reading, call + 1, key) ?? [];
  });
  if (found.length || !(isNamed || isPipe) || keys.length !== 1) return found;
  const options = argument(tree, call, 1);
  const given = valueUnder(tree, options, DEFAULT_OPTIONS) || options;
  const fallback = isPipe ? [] : defaultIn(reading, given, keys[0]!);
  // With gettext and its like, the key is the text.
  return fallback.length || looksLikeKey(keys[0]!) ? fallback : defaultIn(reading, subject, '');
}
