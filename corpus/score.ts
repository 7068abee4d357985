// Prints recall, precision and time.
import { printTable } from '../scripts/table.ts';
import { groupBy } from '../src/engine/spec/grouping.ts';
import { POINTS } from '../src/engine/spec/vocabulary.ts';
import { SETS } from './apps.ts';
import { unproven } from './evidence.ts';
import { DEPTHS, matchDepth, silentAmong } from './match-depth.ts';
import type { Score } from './match-paths.ts';
import { match } from './match.ts';
import type { Run } from './run-app.ts';

const COLUMNS = [...POINTS, ...DEPTHS];

type Column = (typeof COLUMNS)[number];
type Figures = Pick<Score, 'recall' | 'precision'>;

interface ScoredApp {
  readonly id: string;
  readonly failed: boolean;
  readonly seconds: number | undefined;
  readonly points: Record<Column, Score & { count?: number }>;
  readonly unproven: readonly string[];
  readonly decoys: number;
  readonly silent: readonly string[];
  /** How many gaps are about calls. */
  readonly gaps: number;
}

const NO_LABELS = { routes: { complete: false, required: [] }, calls: { complete: false, required: [] } };

function scoreApp({ app, root, spec, seconds }: Run): ScoredApp {
  const [found, labels] = [spec ?? {}, app.labels ?? { ...app, ...NO_LABELS }];
  const points = { ...match(found, labels), ...matchDepth(found, labels) };
  return {
    id: app.id,
    failed: !spec,
    seconds,
    points,
    unproven: unproven(found, root).map(({ id }) => id),
    decoys: points.errors.wrong.length + points.roles.wrong.length + points.states.wrong.length,
    silent: silentAmong(points.calls.missed, found),
    gaps: spec?.gaps.filter(({ point }) => point === 'calls').length ?? 0,
  };
}

/** Every app weighs the same, so that the large ones cannot carry the rest. */
function means(apps: readonly ScoredApp[], column: Column): Figures {
  const mean = (figure: keyof Figures): number | null => {
    const known = apps.map((app) => app.points[column][figure]).filter((value) => value !== null);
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

function printDetails({ id, points, unproven, silent }: ScoredApp): void {
  for (const column of COLUMNS) {
    for (const label of points[column].missed) console.log(`${id} ${column} missed ${JSON.stringify(label)}`);
    for (const finding of points[column].wrong) console.log(`${id} ${column} false  ${JSON.stringify(finding)}`);
  }
  for (const finding of unproven) console.log(`${id} unproven ${finding}`);
  for (const label of silent) console.log(`${id} silent ${label}`);
}

function printSet(name: string, apps: readonly ScoredApp[]): void {
  const table = (columns: readonly Column[], titles: string[], more: (app: ScoredApp) => (string | number)[]): void => {
    console.log();
    printTable([
      [name, ...columns, ...titles],
      ...apps.map((app) => [app.id, ...columns.map((column) => cell(app.points[column])), ...more(app)]),
      ['mean', ...columns.map((column) => cell(means(apps, column)))],
    ]);
  };
  table(POINTS, ['decoys', 'unproven'], (app) => [app.decoys, app.unproven.length]);
  table(DEPTHS, ['silent', 'gaps', 'seconds'], (app) => [
    app.silent.length,
    app.gaps,
    app.seconds?.toFixed(1) ?? 'saved',
  ]);
}

export function printScores(runs: readonly Run[], { json, verbose }: { json?: boolean; verbose?: boolean }): void {
  const apps = runs.map(scoreApp);
  const setOf = ({ id }: ScoredApp): string =>
    Object.keys(SETS).find((name) => SETS[name]!.some((app) => app.id === id)) ?? 'unlabelled';
  const sets = [...groupBy(apps, setOf)];
  if (json) {
    const meansOf = (some: readonly ScoredApp[]): object =>
      Object.fromEntries(COLUMNS.map((column) => [column, means(some, column)]));
    const bySet = Object.fromEntries(sets.map(([name, some]) => [name, meansOf(some)]));
    console.log(JSON.stringify({ means: meansOf(apps), sets: bySet, apps }));
    return;
  }
  if (verbose) apps.forEach(printDetails);
  console.log('recall %/precision % (findings)');
  for (const [name, some] of sets) printSet(name, some);
}
