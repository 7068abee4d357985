// A list of parts as a person would write it down.
import { uniqueBy } from '../../spec/grouping.ts';
import type { Part } from '../../spec/types.ts';

/** What tells a control from its like, other than its words. */
const workOf = ({ kind, does, field }: Part): string =>
  does || field?.name ? JSON.stringify([kind, does, field?.name]) : '';

function keyOf(part: Part): string {
  const { kind, text, shows, children = [], evidence, field } = part;
  const isTold = text ?? shows ?? field?.name;
  return JSON.stringify([kind, text, shows, workOf(part), isTold ? '' : evidence, children.map((child) => child.text)]);
}

/** A component draws one control in several ways, such as with its label and without. It is listed once. */
export function withoutRepeats(parts: readonly Part[]): Part[] {
  const inRow = (some: readonly Part[]): Part[] =>
    some.flatMap((part) => (part.kind === 'section' ? inRow(part.children ?? []) : part));
  const worded = new Set(
    inRow(parts)
      .filter(({ text }) => text)
      .map(workOf),
  );
  const seen = new Set(parts.filter(({ kind }) => kind !== 'section').map(keyOf));
  const buttons = new Set(parts.filter(({ kind }) => kind === 'button').map(({ text }) => text));
  const isCopy = (part: Part): boolean =>
    part.text
      ? part.kind === 'link' && !part.does && buttons.has(part.text)
      : workOf(part) !== '' && worded.has(workOf(part));
  const inSection = (part: Part): Part[] => {
    if (part.kind !== 'section') return isCopy(part) || (workOf(part) && seen.has(keyOf(part))) ? [] : [part];
    const children = (part.children ?? []).flatMap(inSection);
    return children.length || !part.children ? [{ ...part, ...(part.children && { children }) }] : [];
  };
  return uniqueBy(parts, keyOf).flatMap((part) =>
    part.kind === 'section' ? inSection(part) : isCopy(part) ? [] : part,
  );
}

/** Three or more parts in a row that show under the same conditions become one section. */
export function sectioned(parts: readonly Part[]): Part[] {
  const termsOf = (part: Part | undefined): string =>
    part?.when || part?.access ? JSON.stringify([part.when, part.access]) : '';
  const done: Part[] = [];
  for (let at = 0, end = 1; at < parts.length; at = end++) {
    const { when, access, evidence, kind } = parts[at]!;
    const terms = kind === 'column' ? '' : termsOf(parts[at]);
    while (terms && termsOf(parts[end]) === terms) end++;
    const run = parts.slice(at, end);
    if (run.length < 3) done.push(...run);
    else
      done.push({
        kind: 'section',
        evidence,
        ...(when && { when }),
        ...(access && { access }),
        children: run.map(({ when: _, access: __, ...part }) => part),
      });
  }
  return done;
}
