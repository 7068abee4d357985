// Which of the specification's calls a request is.
import { fitsPieces } from '../engine/spec/fits-pieces.ts';
import { groupBy } from '../engine/spec/grouping.ts';
import type { Call } from '../engine/spec/types.ts';

export interface Match {
  readonly call: Call;
  /** The values of the path's parameters, in order. */
  readonly values: readonly string[];
}

const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);

function decoded(segment: string): string {
  return new URLSearchParams(`v=${segment.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('v')!;
}

/** Undefined where the segments do not fit. A parameter at the end may hold slashes. */
function valuesIn(pattern: readonly string[], given: readonly string[]): string[] | undefined {
  const takesRest = /^\{\w+\}$/.test(pattern.at(-1) ?? '') && /path|file|url|key/i.test(pattern.at(-1)!);
  if (given.length < pattern.length || (given.length > pattern.length && !takesRest)) return undefined;
  const values: string[] = [];
  for (const [at, wanted] of pattern.entries()) {
    const segment = at === pattern.length - 1 ? given.slice(at).join('/') : given[at]!;
    if (!fitsPieces(segment, wanted.split(/\{\w*\}/))) return undefined;
    if (wanted.includes('{')) values.push(decoded(segment));
  }
  return values;
}

export class Matcher {
  private readonly addressed: readonly { call: Call; pattern: string[]; fixed: number }[];
  private readonly byOperation: ReadonlyMap<string | undefined, Call[]>;

  constructor(calls: readonly Call[]) {
    this.addressed = calls
      .filter(({ path }) => path !== null)
      .map((call) => ({
        call,
        pattern: segmentsOf(call.path!),
        fixed: segmentsOf(call.path!).filter((one) => !one.includes('{')).length,
      }))
      .sort((a, b) => b.fixed - a.fixed || b.pattern.length - a.pattern.length);
    this.byOperation = groupBy(calls, ({ operation }) => operation?.name);
  }

  /** The calls at the address that fits best. What stands before their path is taken to be the app's base. */
  at(path: string, fits: (call: Call) => boolean): Match[] {
    const given = segmentsOf(path);
    const found: Match[] = [];
    for (const { call, pattern, fixed } of this.addressed) {
      if (!fits(call) || (found.length && found[0]!.call.path !== call.path)) continue;
      const mostSkipped = fixed ? given.length - pattern.length : 0;
      for (let skipped = 0; skipped <= mostSkipped; skipped++) {
        const values = valuesIn(pattern, given.slice(skipped));
        if (values) found.push({ call, values });
        if (values) break;
      }
    }
    return found;
  }

  operation(name: string, fits: (call: Call) => boolean = () => true): Call | undefined {
    return this.byOperation.get(name)?.find(fits);
  }
}
