import type { Reading } from '../flow/reading.ts';
import { compareText } from '../spec/ids.ts';
import type { FindingOf, Gap, Point, Spec } from '../spec/types.ts';
import { FORMAT, POINTS } from '../spec/vocabulary.ts';
import type { Extracted } from './extracted.ts';
import { inputGaps } from './input-gaps.ts';
import { ledgerGaps } from './ledger-gaps.ts';

export type Points = { readonly [P in Point]: Extracted<FindingOf<P>> };

const NOT_SHOWN: Readonly<Record<Point, string>> = {
  purpose:
    'No title, description or navigation text was found. The page (index.html) or the web manifest would show it.',
  routes:
    'No route table was found. The app may have one screen, or the server may choose the page; a HAR recording would show the pages.',
  entities:
    'No request body, schema, form or reply shows the fields of a business thing. A HAR recording would show them.',
  states:
    'No code compares or assigns a status-like field. The server may hold the states; a HAR recording would show their values.',
  validation: "No form or schema checks its input in the browser. The server's code would show its rules.",
  roles: "No code tests a role or a permission. The server may still do so, which only the server's code would show.",
  calls: 'No code sends a request to an address that it shows. A HAR recording of the app in use would show its calls.',
  errors:
    'No error message for users was found. The server may send them, or they may be in a translation file that is not in the input.',
  constants:
    "No limit, page size or timing with a recognisable meaning was found. The server's settings would show its own.",
};

const NOTES: Partial<Record<Point, string>> = {
  roles: "These are the client's checks. They prove nothing about what the server enforces.",
};

function librariesOnlyReason(stack: readonly string[]): string {
  const named = stack.length ? ` (${stack.join(', ')})` : '';
  return `The input holds only library code${named}. Supply the app's own scripts: the whole build folder, or a HAR recording of the app.`;
}

const placeOf = (gap: Gap): string => `${gap.cause} ${gap.reason} ${gap.partial ?? ''}`;

/** Puts the nine points together, in an order that depends on nothing but what they say. */
export function specification(reading: Reading, app: Spec['app'], extracted: Points, faults: readonly Gap[]): Spec {
  const { program, origins } = reading.ev;
  const point = <P extends Point>(name: P): { findings: FindingOf<P>[]; notShown?: string; note?: string } => {
    const all = (extracted[name] as Extracted<FindingOf<P>>).findings.map((sited) => sited.finding);
    const findings = name === 'purpose' ? all : all.sort((a, b) => compareText(a.id, b.id));
    const note = extracted[name].note ?? NOTES[name];
    const { sections } = extracted[name];
    if (findings.length) return { findings, ...(note && { note }), ...sections };
    const fault = faults.find((gap) => gap.point === name);
    if (fault) return { findings, notShown: `${fault.reason} ${fault.remedy}` };
    return {
      findings,
      notShown: origins.librariesOnly ? librariesOnlyReason(app.stack) : NOT_SHOWN[name],
      ...sections,
    };
  };
  const gaps = [
    ...inputGaps(reading),
    ...faults,
    ...ledgerGaps(reading),
    ...POINTS.flatMap((name) => extracted[name].gaps),
  ];
  const { scripts, notes } = program.input;
  return {
    format: FORMAT,
    app,
    input: {
      scripts: scripts.length,
      characters: scripts.reduce((sum, { start, end }) => sum + end - start, 0),
      notes: [...notes],
    },
    points: Object.fromEntries(POINTS.map((name) => [name, point(name)])) as Spec['points'],
    gaps: gaps.sort((a, b) => compareText(placeOf(a), placeOf(b))),
  };
}
