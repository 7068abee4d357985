import type { Spec } from '../engine/spec/types.ts';
import { collectExcerpts, excerptKey, type Excerpts } from './excerpt.ts';
import { withSlots } from './packing.ts';

export interface ReportContent {
  readonly spec: Spec;
  /** Without them, evidence shows only the text that it quotes. */
  readonly excerpts?: Excerpts;
}

/** One self-contained page. `template` is the text of the built `report.html`. */
export function renderReport(template: string, { spec, excerpts = {} }: ReportContent): Promise<string> {
  // A rejection is named only where the reviewer wrote something about it.
  const rejections = spec.review?.rejections?.filter(({ name, note }) => name ?? note);
  const shown = spec.review ? { ...spec, review: { ...spec.review, rejections } } : spec;
  // The code behind a finding that was rejected or cut out is not handed over.
  return withSlots(template, {
    spec: shown,
    excerpts: collectExcerpts(spec, (evidence) => excerpts[excerptKey(evidence)]),
  });
}
