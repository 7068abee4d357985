// The command's entry. It runs twice: on the main thread, which owns the terminal, and in the worker that does the job.
import { isMainThread } from 'node:worker_threads';

const entry = new URL(import.meta.url);

if (isMainThread) {
  const { runCommand } = await import('./run-command.ts');
  process.exitCode = await runCommand(process.argv.slice(2), entry);
} else {
  const { serveJob } = await import('./serve-job.ts');
  await serveJob(entry);
}
