// Prints findings drawn at random, with the code that a reader needs to judge each.
import type { Call, Evidence, Finding, Point, Route, Spec } from '../src/engine/spec/types.ts';
import { draw } from './draw.ts';
import { type Locate, locator } from './evidence.ts';
import type { Run } from './run-app.ts';

export interface DrawOptions {
  readonly seed: string;
  readonly count: number;
  /** Characters of code on each side of a quotation. */
  readonly context: number;
}

const MOST_EVIDENCE = 3;

function excerpt(evidence: Evidence, locate: Locate, context: number): string {
  const { file, line, column, note, text: quoted = '' } = evidence;
  if (line === undefined) return `    ${file} (by its name)`;
  const { text, start } = locate(evidence);
  const end = start + quoted.length;
  const code = `${text.slice(Math.max(0, start - context), start)}⟦${quoted}⟧${text.slice(end, end + context)}`;
  return `    ${file}:${line}:${column}${note ? ` (${note})` : ''}\n      ${code.replace(/\s+/g, ' ')}`;
}

function callTitle({ protocol, method, path, operation }: Call): string {
  return [method ?? protocol, path, operation?.type, operation?.name].filter(Boolean).join(' ');
}

function describeFinding(finding: Finding, show: (evidence: Evidence) => string): string[] {
  const { evidence } = finding;
  const more = evidence.length - MOST_EVIDENCE;
  return [
    JSON.stringify(finding, (key, value: unknown) => (key === 'evidence' || key === 'id' ? undefined : value)),
    ...evidence.slice(0, MOST_EVIDENCE).map(show),
    ...(more > 0 ? [`    and ${more} more`] : []),
  ];
}

function describeScreen(route: Route, spec: Spec, show: (evidence: Evidence) => string): string[] {
  const all = spec.points.calls.findings;
  const calls = all.filter((call) => route.uses?.calls.includes(call.id));
  const place = ({ file, line, column }: Evidence): string => `${file}:${line}:${column}`;
  return [
    `${route.path} makes ${calls.length} of the app's ${all.length} calls`,
    ...route.evidence.slice(0, 1).map(show),
    ...calls.map((call) => `    ${callTitle(call)}  ${call.evidence.slice(0, 1).map(place).join('')}`),
  ];
}

export function printDraw(
  runs: readonly Run[],
  subject: Point | 'screens',
  { seed, count, context }: DrawOptions,
): void {
  const candidates = (spec: Spec): readonly Finding[] =>
    subject === 'screens'
      ? spec.points.routes.findings.filter((route) => !route.redirect)
      : spec.points[subject].findings;
  const pools = runs.map(({ app, spec }) => ({ id: app.id, items: spec ? candidates(spec) : [] }));
  const drawn = draw(pools, count, seed);

  console.log(
    `${subject}, seed ${seed}, drawn from: ${pools.map(({ id, items }) => `${id} ${items.length}`).join(', ')}`,
  );
  let number = 0;
  for (const [index, { app, root, spec }] of runs.entries()) {
    const findings = drawn[index]?.items ?? [];
    if (!spec || findings.length === 0) continue;
    const locate = locator(root);
    const show = (evidence: Evidence): string => excerpt(evidence, locate, context);
    console.log(`\n== ${app.id} (${root})`);
    for (const finding of findings) {
      const lines =
        subject === 'screens' ? describeScreen(finding as Route, spec, show) : describeFinding(finding, show);
      console.log(`\n${(number += 1)}. ${lines.join('\n')}`);
    }
  }
}
