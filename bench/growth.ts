// What is made from a specification must cost in proportion to its size.
import { printTable } from '../scripts/table.ts';
import type { Spec } from '../src/engine/spec/types.ts';
import { diff, toMarkdown, toOpenApi } from '../src/index.ts';
import { call, entity, role, route, specWith } from '../test/export/specs.ts';

const [SMALL, LARGE] = [500, 5000];
const MOST_GROWTH = 12;
const RUNS = 5;

function appOf(size: number, word = 'items', more: object = {}): Spec {
  const numbers = Array.from({ length: size }, (_, index) => index);
  const calls = numbers.map((n) =>
    call('POST', `/api/area${n}/${word}`, {
      body: ['id'],
      screens: [`routes:/area${n}`],
      entities: [`entities:Thing ${n}`],
      ...more,
    }),
  );
  return specWith({
    calls,
    routes: numbers.map((n) => route(`/area${n}`, { uses: { calls: [calls[n].id] } })),
    entities: numbers.map((n) => entity(`Thing ${n}`, ['id', `field${n}`])),
    roles: numbers.map((n) => role(`ROLE_${n}`, { routes: [`routes:/area${n}`] })),
  });
}

/** Each prepares its input, and gives the work to time. */
const CASES: Record<string, (size: number) => () => unknown> = {
  'diff, changed bodies': (size) => diff.bind(null, appOf(size), appOf(size, 'items', { body: ['name'] })),
  'diff, changed paths': (size) => diff.bind(null, appOf(size), appOf(size, 'things')),
  'Markdown of screens': (size) => toMarkdown.bind(null, appOf(size)),
  'OpenAPI of calls': (size) => toOpenApi.bind(null, appOf(size)),
};

function cpuSeconds(prepare: () => () => unknown): number {
  const times = Array.from({ length: RUNS }, () => {
    const work = prepare();
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  });
  return times.sort((a, b) => a - b)[RUNS >> 1]!;
}

const rows = Object.entries(CASES).map(([name, prepare]) => {
  const [small, large] = [cpuSeconds(() => prepare(SMALL)), cpuSeconds(() => prepare(LARGE))];
  if (large / small > MOST_GROWTH) process.exitCode = 1;
  return [name, small.toFixed(3), large.toFixed(3), (large / small).toFixed(1)];
});
printTable([['CPU seconds', SMALL, LARGE, 'times'], ...rows]);
