// Takes people out of a recorded shape: keys that are values, and values that are no enumeration's.
import { mergeShapes } from '../shape.ts';
import type { Shape, Words } from '../types.ts';
import { isShownName } from './address-values.ts';
import { isCommonText } from './common-words.ts';
import { namesPeople } from './key-meanings.ts';

type Entries = readonly (readonly [string, Shape])[];

const ITEM = '[]';

function layoutOf({ type, fields }: Shape): string {
  return `${type} ${[...(fields?.keys() ?? [])].join()}`;
}

/** `{ "ann": 3, "bob": 4 }`: the values are alike, and the app does not know the keys. */
function isKeyedByValues(entries: Entries, key: string, words: Words): boolean {
  const shown = entries.filter(([name]) => isShownName(name, words));
  if (shown.length * 2 <= entries.length && !shown.some(([name]) => words.isKnown(name))) return true;
  // The items of a list are records, whatever their fields are called.
  if (key === ITEM || new Set(entries.map(([, shape]) => layoutOf(shape))).size > 1) return false;
  const { type, fields } = entries[0]![1];
  // A large bundle spells some first names too, so among many records only common words count as known.
  const isMany = entries.length > 2 && fields !== undefined;
  const known = shown.filter(([name]) => (isMany ? isCommonText(name) : words.isKnown(name)));
  if (known.length * 2 >= entries.length) return false;
  const isCollection =
    /[^s]s$|(^b|B)y[A-Z_]|^presence$/.test(key) && (type !== 'string' || namesPeople(key) || words.hasCode);
  return isCollection || (entries.length > 1 && type !== 'string' && type !== undefined && known.length === 0);
}

function shownValues(
  { values }: Shape,
  key: string,
  isFailure: boolean,
  words: Words,
): Pick<Shape, 'values' | 'isOpen'> {
  // Outside a failure, a code is a one-time code, a voucher or a place.
  const isShown = (value: string): boolean =>
    !words.isPrivate(value) && (key !== 'code' || (isFailure && (/[_.]/.test(value) || words.isKnown(value))));
  const shown = values?.filter(isShown);
  return { values: shown, ...(shown?.length !== values?.length && { isOpen: true }) };
}

/** `key` is the field that holds the shape. */
export function shownShape(shape: Shape, isFailure: boolean, words: Words, key = ''): Shape {
  const inner = (held: Shape, name: string): Shape =>
    shownShape(held, isFailure || /^errors?$/.test(name), words, name);
  const entries = [...(shape.fields ?? [])];
  const items = shape.items && inner(shape.items, ITEM);
  if (entries.length > 0 && isKeyedByValues(entries, key, words)) {
    const all = entries.map(([, held]) => inner({ ...held, optional: false }, ITEM));
    return { ...shape, fields: undefined, items: all.reduce(mergeShapes, items) };
  }
  const kept = entries.filter(([name]) => isShownName(name, words));
  const fields = shape.fields && new Map(kept.map(([name, held]) => [name, inner(held, name)]));
  return { ...shape, ...shownValues(shape, key, isFailure, words), fields, items };
}
