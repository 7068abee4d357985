// Turns what matched no call in the code into a pattern, so that no value reaches the output.
import pluralize from 'pluralize';
import { decodePath } from '../input/names.ts';
import { FORMAT_SUFFIX, isValueSegment } from '../input/privacy/address-values.ts';
import type { Words } from '../input/types.ts';
import { isHole, PathTree, segmentsOf } from './path-tree.ts';

export interface GuessedPath {
  readonly path: string;
  readonly parameters: readonly string[];
}

export function parameterAfter(previous: string): string {
  if (!/^[a-z][a-z_-]+$/i.test(previous) || /^api$/i.test(previous)) return 'id';
  return `${pluralize.singular(previous).replace(/[_-]+(.?)/g, (_, letter: string) => letter.toUpperCase())}Id`;
}

/** `known` are the paths in the code, which lend their words and the names of their parameters. */
export function createPathGuesser(known: readonly string[], words: Words): (sent: string) => GuessedPath {
  const patterns = known.map(segmentsOf).filter(([first = '']) => !isHole(first));
  const literals = new Set(patterns.flat());
  const tree = new PathTree<undefined>();
  for (const pattern of patterns) tree.add(pattern, undefined);
  return (path) => {
    const sent = segmentsOf(path.replace(/;[^/]*/g, ''));
    const [, ...levels] = tree.along(sent);
    const parameters: string[] = [];
    const segments: string[] = [];
    for (const [index, segment] of sent.entries()) {
      const suffix = FORMAT_SUFFIX.exec(segment)?.[0] ?? '';
      const stem = decodePath(segment.slice(0, segment.length - suffix.length));
      const previous = segments.at(-1) ?? '';
      const isLast = index === sent.length - 1;
      const shown = levels[index]?.find((node) => /^\{[^}]*\}$/.test(node.segment))?.segment.slice(1, -1);
      // A last word where the code has a parameter is as likely an action: /orders/export beside /orders/{id}.
      const isShown = shown !== undefined && stem !== 'me' && (!isLast || /^(users|people|members)$/.test(previous));
      const isDocument = /^\.(pdf|docx?|xlsx?|zip|png|jpe?g)$/i.test(suffix) && !words.isKnown(stem);
      if (literals.has(segment) || !(isShown || isDocument || isValueSegment(stem, previous, isLast, words))) {
        segments.push(segment);
        continue;
      }
      const name = shown || parameterAfter(previous);
      const unique = parameters.includes(name) ? `${name}${parameters.length + 1}` : name;
      parameters.push(unique);
      segments.push(`{${unique}}${suffix}`);
    }
    return { path: `/${segments.join('/')}`, parameters };
  };
}

/** `typing:ann` is `typing:{id}`. */
export function guessEventName(name: string, words: Words): string {
  const parts = name.split(/([:/ |#]+)/);
  const isValue = (part: string, at: number): boolean =>
    isValueSegment(part, parts[at - 2] ?? '', true, words) || (at > 0 && words.hasCode && !words.isKnown(part));
  return parts.map((part, at) => (at % 2 === 0 && part && isValue(part, at) ? '{id}' : part)).join('');
}
