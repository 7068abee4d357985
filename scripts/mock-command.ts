// Starts the built `asbuilt mock` on a free port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from './paths.ts';

export interface RunningMock {
  readonly address: string;
  /** What it has said on standard error so far. */
  log(): string;
  /** Ends it as Ctrl+C does, and gives what it printed after its address. */
  stop(): Promise<string>;
}

export const startMockCommand = (...args: string[]): Promise<RunningMock> => startMockOf(CLI, ...args);

export async function startMockOf(cli: string, ...args: string[]): Promise<RunningMock> {
  const child = spawn(process.execPath, [cli, 'mock', '--port', '0', ...args]);
  let [printed, log] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text: string) => (printed += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (log += text));
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  if (!printed) throw new Error(log.trim());
  const [address = ''] = printed.split('\n');
  return {
    address,
    log: () => log,
    async stop() {
      child.kill('SIGINT');
      await closed;
      return printed.slice(address.length + 1);
    },
  };
}
