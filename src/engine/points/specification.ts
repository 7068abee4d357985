import type { Reading } from '../flow/reading.ts';
import { compareText } from '../spec/ids.ts';
import type { FindingOf, Gap, Point, Spec } from '../spec/types.ts';
import { FORMAT, POINTS } from '../spec/vocabulary.ts';
import { accountOf } from './account.ts';
import { definitionsOf } from './contracts.ts';
import type { Extracted } from './extracted.ts';
import { inputGaps } from './input-gaps.ts';
import { ledgerGaps, withIds } from './ledger-gaps.ts';
import { notShown } from './not-shown.ts';

export type Points = { readonly [P in Point]: Extracted<FindingOf<P>> };

const NOTES: Partial<Record<Point, string>> = {
  roles: "These are the client's checks. They prove nothing about what the server enforces.",
};

/** Puts the nine points together, in an order that depends on nothing but what they say. */
export function specification(
  reading: Reading,
  app: Spec['app'],
  extracted: Points,
  faults: readonly Gap[],
  repeated: number,
): Spec {
  const gaps = withIds([...inputGaps(reading), ...faults, ...ledgerGaps(reading)]);
  const point = <P extends Point>(name: P): { findings: FindingOf<P>[]; notShown?: string; note?: string } => {
    const all = (extracted[name] as Extracted<FindingOf<P>>).findings.map((sited) => sited.finding);
    const findings = name === 'purpose' ? all : all.sort((a, b) => compareText(a.id, b.id));
    const { note = NOTES[name], sections } = extracted[name];
    if (findings.length) return { findings, ...(note && { note }), ...sections };
    return { findings, notShown: notShown(reading, name, app.stack, gaps), ...sections };
  };
  const { scripts, notes } = reading.ev.program.input;
  return {
    format: FORMAT,
    app,
    input: {
      scripts: scripts.length,
      characters: scripts.reduce((sum, { start, end }) => sum + end - start, 0),
      notes: [...notes],
    },
    points: Object.fromEntries(POINTS.map((name) => [name, point(name)])) as Spec['points'],
    ...(extracted.entities.findings.length > 0 && {
      $defs: definitionsOf(
        extracted.entities.findings.map(({ finding }) => finding).sort((a, b) => compareText(a.id, b.id)),
      ),
    }),
    gaps,
    account: accountOf(reading, repeated),
  };
}
