import type { Spec } from '../engine/spec/types.ts';
import { oneLine, printable } from '../export/text.ts';
import { parseArguments } from './arguments.ts';
import { messageOf } from './command-error.ts';
import { type Analyse, EXIT } from './job.ts';
import { checkDestination, writeOutput } from './output.ts';
import { createProgressLine } from './progress-line.ts';
import { runInWorker } from './run-in-worker.ts';

const EXPECTED_ERRORS = new Set(['CommandError', 'InputError', 'SpecError', 'ReviewError']);

function describeFailure(error: unknown): string {
  if (error instanceof Error && EXPECTED_ERRORS.has(error.name)) return error.message;
  return `A fault in asbuilt stopped the run: ${messageOf(error)} (set ASBUILT_DEBUG=1 for a trace to report).`;
}

/** Runs the command and returns its exit status. `entry` is the script that the worker starts from. */
export async function runCommand(argv: readonly string[], entry: URL): Promise<number> {
  // A reader such as `head` may close either stream early. A write that matters hears of failure through its callback.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  const progress = createProgressLine(process.stderr);
  const ending = new AbortController();
  const say = (message: string): void => {
    progress.clear();
    process.stderr.write(`asbuilt: ${oneLine(message)}\n`);
  };

  try {
    const job = parseArguments(argv);
    if (!job) return EXIT.done;
    if (job.command === 'mock' || job.command === 'mcp') {
      const analyse: Analyse = async (inputs) => {
        const { text } = await runInWorker(
          entry,
          { ...job, inputs, command: 'spec', format: 'json' },
          { progress: progress.show, warn: say },
          ending.signal,
        );
        progress.clear();
        return JSON.parse(text) as Spec;
      };

      if (job.command === 'mock') await (await import('./run-mock.ts')).runMock(job, analyse, say);
      else await (await import('./run-mcp.ts')).runMcp(job, analyse);
      return EXIT.done;
    }
    await checkDestination(job);
    const { text, exitCode } = await runInWorker(entry, job, { progress: progress.show, warn: say });
    progress.clear();
    await writeOutput(text, job.out);
    if (job.out !== undefined && process.stderr.isTTY) say(`Wrote ${job.out}.`);
    return exitCode;
  } catch (error) {
    say(describeFailure(error));
    if (process.env.ASBUILT_DEBUG && error instanceof Error) {
      process.stderr.write(`${(error.stack ?? '').split('\n').map(printable).join('\n')}\n`);
    }
    return EXIT.trouble;
  } finally {
    ending.abort();
  }
}
