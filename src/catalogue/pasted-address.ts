// Matches an address as a user has it, from a network panel or from other documents, against a finding's path.

const HOLE = '\0';
const WHOLE_URL = /^(?:[a-z]+:)?\/\/[^/]*|^[\w-]+(?:\.[\w-]+)+(?::\d+)?(?=\/)|^localhost(?::\d+)?(?=\/)/;

/** Each parameter becomes a hole, however it is spelt: `{id}`, `${id}`, `:id`, `<id>` or `[id]`. */
function withHoles(path: string): string {
  return path.replace(/\$?\{[^}]*\}|(?<=\/):\w+|<[^>]*>|\[[^\]]*\]/g, HOLE);
}

const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);

function fitsSegment(wanted: string, given: string): boolean {
  const [first = '', ...rest] = wanted.replace(/\?$/, '').split(HOLE);
  if (rest.length === 0) return given === first;
  return given.startsWith(first) && given.endsWith(rest.at(-1) ?? '');
}

function fitsFrom(wanted: readonly string[], given: readonly string[]): boolean {
  const takesRest = wanted.at(-1) === '*';
  const fixed = takesRest ? wanted.slice(0, -1) : wanted;
  if (given.length > fixed.length && !takesRest) return false;
  return fixed.every((segment, index) => {
    const value = given[index];
    return value === undefined ? segment.endsWith('?') : fitsSegment(segment, value);
  });
}

/**
 * How far `address` is from being served by `path`: 0 for the same path or a part of it, more for each value that a parameter stands
 * for and each segment that must be a base. Undefined if it is not served. Both are in lower case.
 */
export function distanceTo(path: string, address: string): number | undefined {
  const isWhole = WHOLE_URL.test(address);
  const local = withHoles(/#!?(\/.*)/.exec(address)?.[1] ?? address.replace(WHOLE_URL, '')).replace(/[?#].*/, '');
  const [wanted, given] = [segmentsOf(withHoles(path)), segmentsOf(local)];
  const literals = wanted.filter((segment) => !segment.includes(HOLE) && segment !== '*').length;
  if (literals === 0) return undefined;
  if (local.includes(HOLE) && withHoles(path).includes(local)) return 0;
  // The app may be served under a base that its code does not show.
  const mostSkipped = isWhole || literals > 1 ? given.length - 1 : 0;
  for (let skipped = 0; skipped <= mostSkipped; skipped++) {
    if (fitsFrom(wanted, given.slice(skipped))) return given.filter((one) => one !== HOLE).length - literals + skipped;
  }
  return undefined;
}
