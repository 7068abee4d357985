// Everything past JSON is imported when it is asked for: on a small app, start-up is most of the time.
import { readFile } from 'node:fs/promises';
import type { Spec } from '../engine/spec/types.ts';
import { toJson } from '../export/json.ts';
import { decodeSavedFile } from '../export/saved-spec-text.ts';
import type { Review } from '../review/review.ts';
import { fileError } from './command-error.ts';
import { EXIT, type DiffJob, type Job, type Outcome, type Reporter, type SpecJob } from './job.ts';
import { loadSpec } from './load-spec.ts';

/** Read first, so that a damaged review is refused before the user has waited for the analysis. */
async function loadReview(path: string | undefined): Promise<Review | undefined> {
  if (path === undefined) return undefined;
  const bytes = await readFile(path).catch((error: unknown) => {
    throw fileError('read', path, error);
  });
  const { parseReview } = await import('../review/parse-review.ts');
  return parseReview(await decodeSavedFile(new Blob([bytes])));
}

async function writeSpec(job: SpecJob, reporter: Reporter, entry: URL): Promise<string> {
  const review = await loadReview(job.review);
  const loaded = await loadSpec(job.inputs, job, reporter);
  const whole = review ? (await import('../review/apply-review.ts')).applyReview(loaded.spec, review) : loaded.spec;
  const wantsPart = job.only !== undefined || job.screen !== undefined;
  const spec = wantsPart ? (await import('../export/select-part.ts')).selectPart(whole, job) : whole;
  switch (job.format) {
    case 'json':
      return toJson(spec);
    case 'markdown':
      return (await import('../export/markdown/markdown.ts')).toMarkdown(spec);
    case 'openapi':
      return (await import('../export/openapi/openapi.ts')).toOpenApi(spec);
    case 'types':
      return (await import('../export/typescript/typescript.ts')).toTypes(spec);
    case 'html':
      return (await import('./html-report.ts')).htmlReport({ ...loaded, spec }, entry);
  }
}

async function compare(job: DiffJob, reporter: Reporter): Promise<Outcome> {
  const review = await loadReview(job.review);
  const side = async (path: string): Promise<Spec> => (await loadSpec([path], job, reporter)).spec;
  const before = await side(job.inputs[0]);
  const after = await side(job.inputs[1]);
  const result = (await import('../diff/diff-reviewed.ts')).diffReviewed(before, after, review, job);
  const { diffToMarkdown, diffToText } = await import('../diff/print.ts');
  const print = { text: diffToText, markdown: diffToMarkdown, json: toJson }[job.format];
  const agree = result.agree && !(job.strict && result.totals.unknown > 0);
  return { text: print(result), exitCode: agree ? EXIT.done : EXIT.different };
}

/** `entry` is the command's script, which has the report's template beside it. */
export async function doJob(job: Job, reporter: Reporter, entry: URL): Promise<Outcome> {
  if (job.command === 'diff') return compare(job, reporter);
  return { text: await writeSpec(job, reporter, entry), exitCode: EXIT.done };
}
