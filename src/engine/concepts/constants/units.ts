// A number with its unit, as a person would write it.

export type Unit = 'ms' | 's' | 'min' | 'h' | 'days' | 'bytes' | 'MB';

const MILLISECONDS = { days: 86_400_000, h: 3_600_000, min: 60_000, s: 1000, ms: 1 } as const;
const BYTES = [
  ['GB', 1024 ** 3],
  ['MB', 1024 ** 2],
  ['GB', 1e9],
  ['MB', 1e6],
  ['KB', 1024],
  ['kB', 1000],
] as const;

const UNITS_BY_WORD: readonly (readonly [Unit, RegExp])[] = [
  ['ms', /\b(?:ms|millis\w*)\b/],
  ['s', /\b(?:secs?|seconds)\b/],
  ['min', /\b(?:mins|minutes)\b/],
  ['h', /\bhours\b/],
  ['days', /\bdays\b/],
  ['bytes', /\bbytes\b/],
  ['MB', /\bmb\b/],
];

export function unitByWords(words: string): Unit | undefined {
  return UNITS_BY_WORD.find(([, pattern]) => pattern.test(words))?.[0];
}

export function displayOf(value: number, unit: Unit): string {
  if (unit === 'MB') return `${value} MB`;
  if (unit === 'bytes') {
    const [name, size] = BYTES.find(([, one]) => value % one === 0) ?? ['bytes', 1];
    return `${value / size} ${name}`;
  }
  const time = value * MILLISECONDS[unit];
  const fits = ([name, size]: [string, number]): boolean => time >= size && time % (name === 's' ? 100 : size) === 0;
  const [name, size] = Object.entries(MILLISECONDS).find(fits) ?? ['ms', 1];
  if (name === 's' && time > 5 * MILLISECONDS.min)
    return `${Math.floor(time / MILLISECONDS.min)} min ${(time % MILLISECONDS.min) / 1000} s`;
  return `${time / size} ${name === 'days' && time === size ? 'day' : name}`;
}
