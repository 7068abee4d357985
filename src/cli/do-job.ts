import { toJson } from '../export/json.ts';
import { CommandError } from './command-error.ts';
import { EXIT, type Job, type Outcome, type Reporter } from './job.ts';
import { loadSpec } from './load-spec.ts';

export async function doJob(job: Job, reporter: Reporter, _entry: URL): Promise<Outcome> {
  if (job.command === 'diff' || job.format !== 'json') throw new CommandError('Only --format json is written so far.');
  return { text: toJson(await loadSpec(job.inputs, job, reporter)), exitCode: EXIT.done };
}
