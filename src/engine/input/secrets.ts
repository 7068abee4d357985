// Finds key-like values in text. Every pattern is anchored at the start of a word, so a scan stays linear.

export type Range = readonly [start: number, end: number];

interface SecretShape {
  /** Its first group is the secret, and ends the match. */
  readonly pattern: RegExp;
  readonly accepts?: (value: string, before: string, after: string) => boolean;
}

const RANDOM_LENGTH = 24;
const NEIGHBOURS = 40;
const STATIC_FILE = /^[\w.-]*\.([cm]?js|css|map|wasm|png|jpe?g|gif|svg|webp|avif|ico|woff2?|ttf|eot)\b/i;
// revision:"…"  integrity="sha384-…"  {482:"…"}  ;base64,…
const DIGEST_LABEL =
  /((hash|revision|integrity|commit|release|version|checksum|sha\d*)["']?\s*[:=]\s*|[{,]\d+:)["'`]$|;base64,$/i;
const SECRET_NAME = String.raw`(?:(?:api|app|access|auth|client|private|secret|licen[cs]e|write|signing|encryption|master|subscription)[_-]?key|secret|token|passw(?:or)?d|passphrase|pwd|credentials?|authorization)`;

/** The share of a value that lies in runs of letters that could be words. */
function wordShare(value: string): number {
  const runs = value.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g) ?? [];
  const words = runs.filter((run) => run.length > 2 && /[aeiouy]/i.test(run) && !/[^aeiouy]{5}|q[^u]/i.test(run));
  return words.join('').length / value.replace(/[_/.-]/g, '').length;
}

export function looksRandom(value: string): boolean {
  if (/^(?=.*\d)(?=.*[a-f])[\da-f]+$/i.test(value)) return true;
  const turns = value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
  const hasDigit = /\d/.test(value);
  return turns >= value.length * (hasDigit ? 0.2 : 0.23) && wordShare(value) < (hasDigit ? 0.62 : 0.45);
}

/** Tells `password: "hunter2"` from `password: "Password"` and `password: "login.password2"`. */
function isCredential(value: string): boolean {
  if (/^(\.{0,2}\/|https?:|#)|[{},]/.test(value)) return false;
  if (/^[A-Za-z]+\d{0,2}([._:/-](\d?[A-Za-z]+\d{0,2}|\d{1,3}))+$/.test(value) && wordShare(value) > 0.7) return false;
  return /\d/.test(value) || (value.length >= 16 && looksRandom(value));
}

function isBareKey(value: string, before: string, after: string): boolean {
  if (STATIC_FILE.test(after) || DIGEST_LABEL.test(before) || /^sha\d+-/.test(value)) return false;
  // A UUID names a thing far more often than it unlocks one, and a short hex string is a build's hash.
  if (/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i.test(value)) return false;
  if (/^[\da-f]+$/i.test(value) && value.length < 32) return false;
  const isDrawing = /^[\dMLHVCSQTAZ-]+$/i.test(value) && /[HV]/i.test(value);
  if (isDrawing) return false;
  const parts = value.split(/[_-]/);
  if (parts.some((part) => part.length >= 32 && looksRandom(part))) return true;
  // Class names such as `_row_1x9ab_12` are short pieces, each of one case.
  const isPieces = parts.every((part) => part.length < 12) && !/[a-z][A-Z].*[a-z][A-Z]/.test(value);
  return !isPieces && looksRandom(value);
}

const SHAPES: readonly SecretShape[] = [
  // Keys that their issuers mark with a prefix.
  { pattern: /\b(?:AKIA|ASIA)([A-Z\d]{16})\b/g },
  { pattern: /\b(AIza[\w-]{30,})/g },
  { pattern: /\b(?:[sprw]k_(?:live|test)_|whsec_|gh[pousr]_|phc_|shpat_)([A-Za-z\d]{10,})/g },
  { pattern: /\b(?:github_pat_|glpat-|xox[abeprs]-|sk-|SG\.|ya29\.)([\w.-]{18,})/g, accepts: isCredential },
  { pattern: /(?<![\w-])(eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?)/g },
  { pattern: /BEGIN [A-Z ]{0,20}PRIVATE KEY-----([\w+/=\s\\]{16,})/g },
  { pattern: /(?<![\w+/=])([\w+/=]+)(?=(?:\s|\\[rn]){0,4}-----END [A-Z ]{0,20}PRIVATE KEY)/g },
  { pattern: /hooks\.slack\.com\/services\/([\w/]{20,})/g },
  // https://user:password@host and https://key@host
  { pattern: /:\/\/([\w.%~-]{0,64}:[^\s"'`/@{}]{1,128}|[\w-]{16,128})(?=@[\w-])/g },
  { pattern: /\b(?:Bearer|Token) ([\w.~+/=-]{8,})/g, accepts: isCredential },
  {
    pattern: /\bBasic ([A-Za-z\d+/]{8,}={0,2})/g,
    accepts: (value) => value.length % 4 === 0 && /=|[a-z][A-Z].*[a-z][A-Z]/.test(value),
  },
  // apiKey:"…"  "X-Api-Key","…"  password==="…"
  {
    pattern: new RegExp(
      String.raw`${SECRET_NAME}(?:\\?["'\`]\s{0,3}(?:[:,]|\]\s?=)|\s{0,3}(?::|[!=]?==?))\s{0,3}\\?["'\`]([^\s"'\`\\]{6,})(?=\\?["'\`])`,
      'gi',
    ),
    accepts: isCredential,
  },
  {
    pattern: new RegExp(String.raw`[?&](?:key|sig|signature|appid|\w{0,20}${SECRET_NAME})=([\w.%~+/-]{6,})`, 'gi'),
    accepts: isCredential,
  },
  { pattern: new RegExp(String.raw`(?<![\w-])([\w-]{${RANDOM_LENGTH},})`, 'g'), accepts: isBareKey },
  // Standard base64 holds slashes, as a path does, so it must be a whole string or line.
  {
    pattern: /(?<=^|["'`\n]|\\n)([A-Za-z\d+][A-Za-z\d+/]{31,}={0,2})(?=$|["'`\r\n\\])/g,
    accepts: (value, before, after) => /[+/]/.test(value) && isBareKey(value, before, after),
  },
];

/** The key-like values in a text. Ranges can overlap and come in no order. */
export function secretsIn(text: string): Range[] {
  const ranges: Range[] = [];
  for (const { pattern, accepts } of SHAPES) {
    // `matchAll` would copy the pattern for each of many thousand short texts.
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(text));) {
      const value = match[1] ?? '';
      const end = match.index + match[0].length;
      const start = end - value.length;
      const before = text.slice(Math.max(0, start - NEIGHBOURS), start);
      if (accepts?.(value, before, text.slice(end, end + NEIGHBOURS)) ?? true) ranges.push([start, end]);
    }
  }
  return ranges;
}
