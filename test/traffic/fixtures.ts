import { callId } from '../../src/engine/spec/ids.ts';
import { specSchema } from '../../src/engine/spec/schema.ts';
import type { Call, FindingOf, Point, Spec } from '../../src/engine/spec/types.ts';
import { POINTS } from '../../src/engine/spec/vocabulary.ts';

/** A call as the code reading would give it, from `GET /path`. */
export function call(line: string, more: Partial<Call> = {}): Call {
  const [method = null, path = null] = line.split(' ');
  const found = { protocol: 'http' as const, method, path, parameters: [], query: [], body: [], headers: [], ...more };
  return {
    id: callId(found),
    certainty: 'derived',
    evidence: [{ file: 'a.js', line: 1, column: 1, text: 'f' }],
    ...found,
  };
}

export function specWith(findings: { [P in Point]?: FindingOf<P>[] }): Spec {
  const points = POINTS.map((point) => [
    point,
    findings[point] ? { findings: findings[point] } : { findings: [], notShown: 'None.' },
  ]);
  return specSchema.parse({
    format: 1,
    app: { name: null, stack: [] },
    input: { scripts: 1, characters: 1, notes: [] },
    points: Object.fromEntries(points),
    gaps: [],
  });
}
