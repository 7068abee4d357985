// Brings two versions of a text together with no word lost.

/** Replaces the pieces from `start` to `end`. */
interface Splice {
  readonly start: number;
  readonly end: number;
  readonly pieces: readonly string[];
}

const piecesOf = (text: string): string[] => text.match(/\s+|\S+/g) ?? [];

function spliceOf(base: readonly string[], text: string): Splice {
  const pieces = piecesOf(text);
  const shorter = Math.min(base.length, pieces.length);
  let start = 0;
  while (start < shorter && base[start] === pieces[start]) start++;
  let tail = 0;
  while (start + tail < shorter && base.at(-1 - tail) === pieces.at(-1 - tail)) tail++;
  return { start, end: base.length - tail, pieces: pieces.slice(start, pieces.length - tail) };
}

export function joinTexts(
  ours: string | undefined,
  theirs: string | undefined,
  separator = '\n\n',
): string | undefined {
  if (!ours || !theirs) return ours || theirs;
  if (ours.includes(theirs)) return ours;
  return theirs.includes(ours) ? theirs : ours + separator + theirs;
}

/** Both changes to `base` where they are apart, and otherwise both texts. */
export function mergeText(base = '', ours = '', theirs = '', separator?: string): string | undefined {
  if (theirs === base || theirs === ours) return ours;
  if (ours === base) return theirs;
  const pieces = piecesOf(base);
  const [a, b] = [spliceOf(pieces, ours), spliceOf(pieces, theirs)];
  const [first, second] = a.start <= b.start ? [a, b] : [b, a];
  if (first.end >= second.start) return joinTexts(theirs, ours, separator);
  return [
    ...pieces.slice(0, first.start),
    ...first.pieces,
    ...pieces.slice(first.end, second.start),
    ...second.pieces,
    ...pieces.slice(second.end),
  ].join('');
}
