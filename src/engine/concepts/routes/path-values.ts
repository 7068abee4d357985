// The paths that the value of a route's `path` can be.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { alternativesOf } from '../../values/choice.ts';
import { readPath } from '../../values/terms.ts';
import { partsOf, printText, wholeString } from '../../values/text.ts';
import type { Value } from '../../values/value.ts';
import { flatten } from '../../flow/entries.ts';
import { looksLikeRoute, normalPath } from './paths.ts';

/** React Router 4 and 5: `${match.path}/edit` goes under the route that renders it. */
function underMatch(ev: Evaluator, path: Value): string | undefined {
  const [first, ...others] = partsOf(path);
  if (!first || others.some((part) => part.kind !== 'literal')) return undefined;
  const isMatch = alternativesOf(first).some((one) => {
    const names = readPath(one);
    if (one.kind !== 'read' || !['path', 'url'].includes(one.name)) return false;
    return (
      names.includes('match') ||
      (names.length === 1 && one.of.kind === 'application') ||
      ev.origins.isLibrary(one.of.node)
    );
  });
  const rest = others.map((part) => printText(part)).join('');
  return isMatch ? rest.replace(/^\//, '') : undefined;
}

/** The paths that a value can be. A base that is known only at run time is left off. */
export function pathsOf(ev: Evaluator, value: Value): string[] {
  const paths = flatten(value).flatMap((one) => {
    const whole = wholeString(one) ?? underMatch(ev, one);
    if (whole !== undefined) return [whole];
    const [base, ...others] = partsOf(one);
    const rest = others.every((part) => part.kind === 'literal') ? others.map((part) => printText(part)).join('') : '';
    return base && /base|prefix|root|public/i.test(readPath(base).at(-1) ?? '') && rest
      ? [rest.replace(/^\/?/, '/')]
      : [];
  });
  return [...new Set(paths.map(normalPath).filter(looksLikeRoute))];
}
