// Starts `asbuilt mcp` under the SDK's own client.
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CLI } from './paths.ts';

export async function connectToMcp(input: string, cli = CLI): Promise<Client> {
  const client = new Client({ name: 'check', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [cli, 'mcp', input] }));
  return client;
}
