import pluralize from 'pluralize';
import { decodePath } from '../input/names.ts';
import { isName } from '../input/private-values.ts';
import type { Traffic } from '../input/types.ts';
import { isHole, segmentFits, segmentsOf } from './match-call.ts';

const FORMAT_SUFFIX = /\.(json|xml|csv|pdf|html?|php|aspx?|txt)$/i;
const VERSION = /^v\d+([.a-z]+\d*)?$|^\d\.\d$/i;
/** `oauth2`, `s3`, `2fa`, `i18n`: a word with one short number in it. */
const WORD_WITH_NUMBER = /^([a-z_-]+\d{1,2}[a-z]*|\d[a-z]{2})$/i;
const PERSON_FOLLOWS = /^(u|user|profile|account|member|by-\w+)$/i;

export interface GuessedPath {
  readonly path: string;
  readonly parameters: readonly string[];
}

function isValue(segment: string, previous: string, traffic: Traffic): boolean {
  if (traffic.isPrivate(segment)) return true;
  if (VERSION.test(segment) || segment === '.well-known') return false;
  if (!isName(segment) || /[-_]\d+$/.test(segment)) return true;
  if (/\d/.test(segment) && !WORD_WITH_NUMBER.test(segment)) return true;
  return traffic.isId(segment) && (pluralize.isPlural(previous) || PERSON_FOLLOWS.test(previous));
}

/** The names of the parameters, by place, in the code's patterns that begin as this path does. */
function parametersShownBy(patterns: readonly (readonly string[])[], sent: readonly string[]): Map<number, string> {
  const shown = new Map<number, string>();
  let agreeing = patterns;
  for (const [index, value] of sent.entries()) {
    agreeing = agreeing.filter((pattern) => index < pattern.length && segmentFits(pattern[index] ?? '', value));
    const hole = agreeing.map((pattern) => pattern[index] ?? '').find((segment) => /^\{[^}]*\}$/.test(segment));
    if (hole) shown.set(index, hole.slice(1, -1));
  }
  return shown;
}

function parameterAfter(previous: string): string {
  if (!/^[a-z][a-z_-]+$/i.test(previous) || /^api$/i.test(previous)) return 'id';
  return `${pluralize.singular(previous).replace(/[_-]+(.?)/g, (_, letter: string) => letter.toUpperCase())}Id`;
}

/** Returns a function that turns a path that matched no call into a pattern, so that no id reaches the output. */
export function createPathGuesser(known: readonly string[], traffic: Traffic): (sent: string) => GuessedPath {
  const patterns = known.map(segmentsOf).filter(([first = '']) => !isHole(first));
  const words = new Set(patterns.flat());
  return (path) => {
    const sent = segmentsOf(path.replace(/;[^/]*/g, ''));
    const shown = parametersShownBy(patterns, sent);
    const parameters: string[] = [];
    const segments: string[] = [];
    for (const [index, segment] of sent.entries()) {
      const suffix = FORMAT_SUFFIX.exec(segment)?.[0] ?? '';
      const stem = decodePath(segment.slice(0, segment.length - suffix.length));
      const previous = segments.at(-1) ?? '';
      // A last word where the code has a parameter is as likely an action: /orders/export beside /orders/{id}.
      const isShown = shown.has(index) && (index < sent.length - 1 || /^(users|people|members)$/.test(previous));
      if (words.has(segment) || !((isShown && stem !== 'me') || isValue(stem, previous, traffic))) {
        segments.push(segment);
        continue;
      }
      const name = shown.get(index) ?? parameterAfter(previous);
      const unique = parameters.includes(name) ? `${name}${parameters.length + 1}` : name;
      parameters.push(unique);
      segments.push(`{${unique}}${suffix}`);
    }
    return { path: `/${segments.join('/')}`, parameters };
  };
}
