import { addTo } from '../../spec/grouping.ts';

const isHole = (segment: string): boolean => /^[:*]|\{/.test(segment);

function segmentsOf(path: string): string[] {
  const segments = path.replace(/^\w+:\/\/[^/]*/, '').split(/[/#!]/);
  // A hole at the start is a base, and one at the end of a word is a query.
  return segments
    .map((segment) => segment.replace(/^(?:\{\})+(?=\w)|(?<=\w)(?:\{\})+$/g, ''))
    .filter((segment, at) => segment && (at > 0 || !isHole(segment)));
}

/** The paths of some findings, to tell whether a written path is one of them, or a stretch of one. */
export class KnownPaths {
  private readonly bySegment = new Map<string, [segments: readonly string[], at: number][]>();

  constructor(paths: readonly string[]) {
    for (const segments of [...new Set(paths)].map(segmentsOf)) {
      segments.forEach((segment, at) => addTo(this.bySegment, segment, [segments, at]));
    }
  }

  fits(path: string): boolean {
    const written = segmentsOf(path);
    const first = written.findIndex((segment) => !isHole(segment));
    return (this.bySegment.get(written[first] ?? '') ?? []).some(([known, at]) =>
      written.slice(first).every((segment, offset) => {
        const other = known[at + offset];
        return other === undefined
          ? known.at(-1) === '*' || isHole(segment)
          : other === segment || isHole(other) || isHole(segment);
      }),
    );
  }
}
