import { describeChange } from '../../src/diff/differences.ts';
import type { SpecDiff } from '../../src/diff/types.ts';

/** Every entry of a diff in a line. */
export function linesOf({ points }: SpecDiff): string[] {
  return points.flatMap(({ added, removed, changed, unknown }) => [
    ...added.map(({ label }) => `+ ${label}`),
    ...removed.map(({ label }) => `- ${label}`),
    ...changed.map(({ label, changes }) => `~ ${label} (${changes.map(describeChange).join('; ')})`),
    ...unknown.map(({ label }) => `? ${label}`),
  ]);
}
