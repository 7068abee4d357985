// A source map gives only a start, and often a rough one: the line before, or the top of a compiled catalogue. So the
// shipped code is looked for in the source by what a minifier leaves alone: texts, property names and numbers.

export interface Range {
  readonly start: number;
  readonly end: number;
}

interface Anchor {
  readonly kind: 'text' | 'name' | 'number';
  readonly value: string;
}

const TOKEN =
  /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`((?:[^`\\]|\\[^])*)(?:`|$)|(\.?)([\p{L}_$][\p{L}\p{N}_$]*)(:?)|(?<!!)(\d[\d.]*(?:e\d+)?)/gu;
const NUMBER = /(?<![\w$.])(0x[\da-f]+|\d[\d_]*(\.\d+)?(e\d+)?|\.\d+)/gi;
/** Keywords, and what compilers write. */
const EMPTY_WORDS = new Set(
  `async await break case catch class const default else false function null return switch this throw true typeof
  undefined void while yield jsx jsxs createElement children prototype exports concat call`.split(/\s+/),
);
/** Minified names are shorter than this. */
const SHORTEST_NAME = 4;
const MOST_ANCHORS = 10;
const MOST_PLACES = 200;
/** How far the parts of one expression can lie apart, once it has its spaces, types and comments. */
const SPREAD = 400;
const LONGEST_LINE = 200;

function anchorsIn(code: string): Anchor[] {
  return [...code.matchAll(TOKEN)].flatMap(([, double, single, template, dot, name, colon, number]): Anchor[] => {
    if (number) return [{ kind: 'number', value: number }];
    if (name) {
      const survives = dot || colon ? name.length > 1 : name.length >= SHORTEST_NAME;
      return survives && !EMPTY_WORDS.has(name) ? [{ kind: 'name', value: name }] : [];
    }
    // Escapes, quotes and line breaks may be spelt otherwise in the source.
    const pieces = (double ?? single ?? template ?? '').split(/\$\{[^}]*\}?|\\u\w{4}|\\x\w\w|\\.|["'\n]/);
    return pieces.flatMap((piece) => (piece.trim() ? [{ kind: 'text', value: piece.trim() }] : []));
  });
}

const isWordy = (character: string | undefined): boolean => /[\w$]/.test(character ?? '');

/** Where an anchor stands whole between `from` and `to`. */
function placesOf({ kind, value }: Anchor, source: string, from = 0, to = source.length): Range[] {
  const part = source.slice(from, to);
  if (kind === 'number') {
    return [...part.matchAll(NUMBER)]
      .filter(([digits]) => Number(digits.replaceAll('_', '')) === Number(value))
      .map(({ 0: digits, index }) => ({ start: from + index, end: from + index + digits.length }));
  }
  const places: Range[] = [];
  for (let at = part.indexOf(value); at >= 0 && places.length < MOST_PLACES; at = part.indexOf(value, at + 1)) {
    const [start, end] = [from + at, from + at + value.length];
    const runsOn = (isWordy(value[0]) && isWordy(source[start - 1])) || (isWordy(value.at(-1)) && isWordy(source[end]));
    // A lone sign such as `/` is everywhere, so it counts only at the edge of a string.
    const isLoose = !/\p{L}|\d/u.test(value) && !/["'`]/.test(source.charAt(start - 1));
    if (!runsOn && !isLoose) places.push({ start, end });
  }
  return places;
}

/** The anchor that says most of the finding: an early text before a name, and a name before a number. */
function keyOf(anchors: readonly Anchor[]): Anchor | undefined {
  const longest = (kind: Anchor['kind']): Anchor | undefined =>
    anchors
      .filter((anchor) => anchor.kind === kind)
      .slice(0, 3)
      .toSorted((a, b) => b.value.length - a.value.length)[0];
  return longest('text') ?? longest('name') ?? longest('number');
}

const lineStart = (source: string, at: number): number => (at > 0 ? source.lastIndexOf('\n', at - 1) + 1 : 0);

/** From the first of the anchors that lead up to the key, to the end of the key's line. */
function markAround(source: string, key: Range, before: readonly Anchor[], mapped: number | undefined): Range {
  const floor = mapped === undefined ? Math.max(lineStart(source, key.start), key.start - LONGEST_LINE) : mapped;
  const leads = before.flatMap((anchor) => placesOf(anchor, source, floor, key.start).at(-1)?.start ?? []);
  const first = Math.min(key.start, ...leads);
  const line = lineStart(source, first);
  const from = mapped !== undefined && mapped >= line && mapped <= first ? mapped : line;
  const start = first - from > LONGEST_LINE ? first : from + source.slice(from, first + 1).search(/\S/);
  const rest = source.slice(key.end, key.end + LONGEST_LINE).search(/[\r\n]|$/);
  return { start, end: rest < LONGEST_LINE ? key.end + rest : key.end };
}

/** The range of `source` that holds the shipped `code`, near the `mapped` offset or clearly in one other place. */
export function findOriginal(code: string, source: string, mapped: number | undefined): Range | undefined {
  // A catalogue is shipped as JSON inside a string.
  const anchors = anchorsIn(/^\\+"/.test(code) ? code.replace(/\\+"/g, '"') : code).slice(0, MOST_ANCHORS);
  const key = keyOf(anchors);
  if (!key) return undefined;
  const before = anchors.slice(0, anchors.indexOf(key));
  const shareAt = ({ start, end }: Range, spread: number): number =>
    anchors.filter((anchor) => placesOf(anchor, source, Math.max(0, start - spread), end + spread).length > 0).length /
    anchors.length;

  if (mapped !== undefined) {
    const from = Math.max(lineStart(source, mapped), mapped - LONGEST_LINE);
    const places = placesOf(key, source, from, mapped + SPREAD + key.value.length);
    const near = places.find(({ end }) => end > mapped) ?? places.at(-1);
    if (near && shareAt(near, SPREAD) > 0.5) return markAround(source, near, before, Math.min(mapped, near.start));
  }
  const isTelling = anchors.length >= 3 || (key.kind === 'text' && key.value.length >= 6);
  if (!isTelling) return undefined;
  const [best, rival] = placesOf(key, source)
    .slice(0, MOST_PLACES)
    .map((place) => ({ place, share: shareAt(place, SPREAD), close: shareAt(place, code.length) }))
    .sort((a, b) => b.share - a.share || b.close - a.close);
  if (!best || best.share < 0.75 || (rival?.share === best.share && rival.close === best.close)) return undefined;
  return markAround(source, best.place, before, undefined);
}
