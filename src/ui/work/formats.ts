import type { Spec } from '../../engine/spec/types.ts';
import { toJson } from '../../export/json.ts';
import { toMarkdown } from '../../export/markdown/markdown.ts';
import { toOpenApi } from '../../export/openapi/openapi.ts';
import { toTypes } from '../../export/typescript/typescript.ts';
import { renderReport } from '../../report/render-report.ts';
import type { Work } from '../library/library.ts';
import { readSlot } from '../slots.ts';

export interface Format {
  readonly title: string;
  readonly hint: string;
  readonly ending: string;
  /** `spec` has the review applied. */
  readonly write: (spec: Spec, work: Work) => string | Promise<string>;
}

export const FORMATS: readonly Format[] = [
  {
    title: 'HTML report',
    hint: 'These views and their evidence, in one file',
    ending: 'html',
    write: async (spec, work) =>
      renderReport(await readSlot<string>('report-template'), { spec, excerpts: await work.excerpts() }),
  },
  { title: 'Markdown', hint: 'A document with the nine points', ending: 'md', write: toMarkdown },
  { title: 'OpenAPI 3.1', hint: 'Calls, entities and rules', ending: 'openapi.json', write: toOpenApi },
  { title: 'TypeScript', hint: 'Entities, states, roles, routes and constants', ending: 'ts', write: toTypes },
  { title: 'Specification', hint: 'JSON, to open again or compare later', ending: 'spec.json', write: toJson },
];
