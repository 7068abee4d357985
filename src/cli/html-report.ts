import { readFile } from 'node:fs/promises';
import { makeExcerpts } from '../report/make-excerpts.ts';
import { renderReport } from '../report/render-report.ts';
import { CommandError } from './command-error.ts';
import type { Loaded } from './load-spec.ts';

/** `entry` is the command's script, which has the report's template beside it. */
export async function htmlReport({ spec, input, excerpts }: Loaded, entry: URL): Promise<string> {
  const template = await readFile(new URL('report.html', entry), 'utf8').catch(() => {
    throw new CommandError('This build has no report template. Run npm run build, or install asbuilt again.');
  });
  return renderReport(template, { spec, excerpts: input ? makeExcerpts(input, spec) : excerpts });
}
