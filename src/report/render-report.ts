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
  // The code behind a finding that was rejected or cut out is not handed over.
  return withSlots(template, { spec, excerpts: collectExcerpts(spec, (evidence) => excerpts[excerptKey(evidence)]) });
}
