// The places that open in the side panel without being findings: a screen's parts, and the steps of a session.
import { allParts } from '../../engine/spec/parts.ts';
import type { Part, Spec } from '../../engine/spec/types.ts';

/** Parts have no id of their own, so this holds only within one specification. */
export const partId = (holder: string, index: number): string => `part:${index + 1}:${holder}`;

export const sessionStepId = (index: number): string => `session:${index + 1}`;

export function partWithId({ points: { routes } }: Spec, id: string): Part | undefined {
  const [, number, holder] = /^part:(\d+):(.*)$/s.exec(id) ?? [];
  const held = [...routes.findings, ...(routes.shells ?? [])].find((one) => one.id === holder);
  return allParts(held?.contents)[Number(number) - 1];
}
