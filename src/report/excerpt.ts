import type { EvidenceContext } from '../engine/input/context.ts';
import { allParts } from '../engine/spec/parts.ts';
import type { Evidence, Spec } from '../engine/spec/types.ts';
import { POINTS } from '../engine/spec/vocabulary.ts';
import { sessionSteps } from '../export/session-steps.ts';

export type { Excerpt, EvidenceContext } from '../engine/input/context.ts';

/** The code around each piece of evidence, by `excerptKey`. */
export type Excerpts = Readonly<Record<string, EvidenceContext>>;

export function excerptKey({ file, line, column, text, length }: Evidence): string {
  return `${line}:${column}:${length ?? text?.length}:${file}`;
}

function allEvidence({ points, gaps }: Spec): Evidence[] {
  return [
    ...POINTS.flatMap((point) => points[point].findings.flatMap(({ evidence }) => evidence)),
    ...points.states.findings.flatMap(({ transitions }) => transitions.flatMap(({ evidence = [] }) => evidence)),
    ...gaps.flatMap(({ evidence }) => evidence),
    ...[...points.routes.findings, ...(points.routes.shells ?? [])]
      .flatMap(({ contents }) => allParts(contents))
      .flatMap(({ evidence }) => evidence),
    ...(points.roles.session ? sessionSteps(points.roles.session) : []).flatMap(({ evidence }) => evidence),
  ];
}

/** The excerpts of all the evidence in a specification, and of nothing else. */
export function collectExcerpts(spec: Spec, find: (evidence: Evidence) => EvidenceContext | undefined): Excerpts {
  const excerpts: Record<string, EvidenceContext> = {};
  for (const evidence of allEvidence(spec)) {
    const key = excerptKey(evidence);
    const context = excerpts[key] ?? find(evidence);
    if (context) excerpts[key] = context;
  }
  return excerpts;
}
