// `asbuilt mcp`: the server answers on the main thread while a worker analyses, until its client closes the input.
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { once } from 'node:events';
import type { AppInput } from '../engine/input/types.ts';
import { createServer } from '../mcp/server.ts';
import { filesAt, nodeReadOptions } from '../node/files.ts';
import { openInput } from '../open/open-input.ts';
import type { Analyse, McpJob } from './job.ts';

async function inputAt(paths: readonly string[]): Promise<AppInput | undefined> {
  const opened = await openInput(await filesAt(paths), nodeReadOptions);
  return opened.kind === 'saved' ? undefined : opened.input;
}

export async function runMcp({ inputs }: McpJob, analyse: Analyse): Promise<void> {
  // A wrong path is refused before the handshake.
  await filesAt(inputs);
  const spec = analyse(inputs);
  let input: Promise<AppInput | undefined> | undefined;
  const server = createServer({ spec, input: () => (input ??= inputAt(inputs)), analyse: (build) => analyse([build]) });
  const closed = once(process.stdin, 'end');
  await server.connect(new StdioServerTransport());
  try {
    await Promise.race([closed, spec.then(() => closed)]);
  } finally {
    await server.close();
  }
}
