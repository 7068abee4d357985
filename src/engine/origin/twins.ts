// A script that is shipped twice, as `app.js` and `app.min.js` or in two module formats, is read once.
import { baseName, folderOf } from '../input/names.ts';
import type { AppInput, Script } from '../input/types.ts';
import { groupBy } from '../spec/grouping.ts';

/** Longer than the names that a minifier makes. */
const WORD = /(?<![\\\w$])[A-Za-z_$][\w$]{3,}/g;
const MEMBER = /(?<=[\w)\]]\.)[A-Za-z_$][\w$]{3,}(?=[(.=;,)])/g;
const PATH_SEGMENT = /(?<=["'`][\w/]*\/)[a-z][\w]{3,}/g;
const HASH = /[.-][\da-f]{8,32}\b/;
const SUFFIX =
  /(?:[.-](?:min|prod|production|debug|dev|development|umd|esm?|cjs|iife|global|[\da-f]{8,32}))*\.[cm]?js$/i;
/** How many of a script's namesakes it is compared with. */
const TRIED = 3;
/** Minifiers and module formats bring a few words of their own. */
const OWN_WORDS = new Set(
  `void const function return typeof undefined strict exports require module define Object defineProperty Symbol
  toStringTag Module value default globalThis self this object`.split(/\s+/),
);
/** The share of a twin's words that may be new: folded strings and escapes make some. */
const NEW_WORDS = 0.01;
/** The share of the members that the kept copy uses which the twin must have too, though dead code was dropped. */
const SHARED_MEMBERS = 0.8;

const textOf = ({ file, start, end }: Script): string => file.text.slice(start, end);
const matches = (script: Script, pattern: RegExp): Set<string> => new Set(textOf(script).match(pattern));
const sizeOf = ({ start, end }: Script): number => end - start;
const suffixOf = ({ address }: Script): string => SUFFIX.exec(address)![0];
const isMarkedMinified = ({ address }: Script): number => Number(/[.-]min\b/i.test(address));

function repeats(twin: Script, kept: Script): boolean {
  const [words, keptWords] = [matches(twin, WORD), matches(kept, WORD)];
  const isNew = (word: string): boolean => !keptWords.has(word) && !OWN_WORDS.has(word);
  if ([...words].filter(isNew).length > NEW_WORDS * words.size) return false;
  // A stale twin may know an address that the other has lost.
  if ([...matches(twin, PATH_SEGMENT)].some(isNew)) return false;
  const members = [...matches(kept, MEMBER)];
  return members.filter((member) => words.has(member)).length >= SHARED_MEMBERS * members.length;
}

export interface Twins {
  /** The input without the second copies. */
  readonly input: AppInput;
  /** How many characters were left out. */
  readonly repeated: number;
}

/** Each folder's `index.js`, or each `index-3f2a1b9c.js`, is a module of its own, however alike they are. */
const isRenamed = (a: Script, b: Script): boolean => suffixOf(a).replace(HASH, '-') !== suffixOf(b).replace(HASH, '-');

/** Each twin among the scripts of one name, with the copy that is read in its place. */
function twinsAmong(namesakes: readonly Script[]): Map<Script, Script> {
  const originals = new Map<Script, Script>();
  const kept: Script[] = [];
  const bestFirst = namesakes.toSorted((a, b) => isMarkedMinified(a) - isMarkedMinified(b) || sizeOf(b) - sizeOf(a));
  for (const script of bestFirst) {
    const candidates = kept.filter((other) => isRenamed(script, other));
    const beside = candidates.filter((other) => folderOf(other.address) === folderOf(script.address));
    const original = (beside.length ? beside : candidates).slice(0, TRIED).find((other) => repeats(script, other));
    if (original) originals.set(script, original);
    else kept.push(script);
  }
  return originals;
}

export function withoutTwins(input: AppInput): Twins {
  const files = input.scripts.filter(({ address }) => SUFFIX.test(address));
  const namesakes = [...groupBy(files, ({ address }) => baseName(address).replace(SUFFIX, '')).values()];
  const originals = new Map(namesakes.flatMap((scripts) => [...twinsAmong(scripts)]));
  if (!originals.size) return { input, repeated: 0 };
  const notes = [...originals].map(
    ([twin, kept]) => `${twin.file.path} repeats ${kept.file.path}, which was read in its place.`,
  );
  return {
    // `gaps` is filled later, so the input is extended and not copied.
    input: Object.create(input, {
      scripts: { value: input.scripts.filter((script) => !originals.has(script)) },
      notes: { value: [...input.notes, ...notes] },
    }) as AppInput,
    repeated: [...originals.keys()].reduce((sum, twin) => sum + sizeOf(twin), 0),
  };
}
