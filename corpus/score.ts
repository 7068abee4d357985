// Prints recall, precision and time.
import { printTable } from '../scripts/table.ts';
import type { Point } from '../src/engine/spec/types.ts';
import { POINTS } from '../src/engine/spec/vocabulary.ts';
import { unproven } from './evidence.ts';
import type { Score } from './match-paths.ts';
import { type Scores, match } from './match.ts';
import type { Run } from './run-app.ts';

type Figures = Pick<Score, 'recall' | 'precision'>;

interface ScoredApp {
  readonly id: string;
  readonly failed: boolean;
  readonly seconds: number | undefined;
  readonly points: Scores;
  readonly unproven: readonly string[];
  readonly decoys: number;
}

const NO_LABELS = { routes: { complete: false, required: [] }, calls: { complete: false, required: [] } };

function scoreApp({ app, root, spec, seconds }: Run): ScoredApp {
  const points = match(spec ?? {}, app.labels ?? { ...app, ...NO_LABELS });
  const decoys = points.errors.wrong.length + points.roles.wrong.length + points.states.wrong.length;
  return { id: app.id, failed: !spec, seconds, points, unproven: unproven(spec ?? {}, root).map((f) => f.id), decoys };
}

/** Every app weighs the same, so that the large ones cannot carry the rest. */
function means(apps: readonly ScoredApp[], point: Point): Figures {
  const mean = (figure: keyof Figures): number | null => {
    const known = apps.map((app) => app.points[point][figure]).filter((value) => value !== null);
    return known.length ? known.reduce((a, b) => a + b) / known.length : null;
  };
  return { recall: mean('recall'), precision: mean('precision') };
}

function cell({ recall, precision, count }: Figures & { count?: number }): string {
  const percent = (value: number | null): string => (value === null ? '-' : String(Math.floor(100 * value)));
  return (
    percent(recall) + (precision === null ? '' : `/${percent(precision)}`) + (count === undefined ? '' : ` (${count})`)
  );
}

function printDetails({ id, points, unproven }: ScoredApp): void {
  for (const point of POINTS) {
    for (const label of points[point].missed) console.log(`${id} ${point} missed ${JSON.stringify(label)}`);
    for (const finding of points[point].wrong) console.log(`${id} ${point} false  ${JSON.stringify(finding)}`);
  }
  for (const finding of unproven) console.log(`${id} unproven ${finding}`);
}

export function printScores(runs: readonly Run[], { json, verbose }: { json?: boolean; verbose?: boolean }): void {
  const apps = runs.map(scoreApp);
  if (json) {
    console.log(
      JSON.stringify({ means: Object.fromEntries(POINTS.map((point) => [point, means(apps, point)])), apps }),
    );
    return;
  }
  if (verbose) apps.forEach(printDetails);
  console.log('recall %/precision % (findings)');
  printTable([
    ['app', ...POINTS, 'decoys', 'unproven', 'seconds'],
    ...apps.map((app) => [
      app.id,
      ...POINTS.map((point) => cell(app.points[point])),
      app.decoys,
      app.unproven.length,
      app.seconds?.toFixed(1) ?? 'saved',
    ]),
    ['mean', ...POINTS.map((point) => cell(means(apps, point)))],
  ]);
}
