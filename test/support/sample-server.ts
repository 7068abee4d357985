import { once } from 'node:events';
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Files } from './bundlers.ts';
import { SAMPLE_TOKEN, createSampleApi } from './sample-api.ts';

export { SAMPLE_LOGIN, SAMPLE_TOKEN } from './sample-api.ts';

export interface SampleServer {
  /** Such as `http://127.0.0.1:40123`. */
  readonly url: string;
  close(): Promise<void>;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.webmanifest': 'application/manifest+json',
};

/** Serves a build of the sample app and its API on loopback. */
export async function startSampleServer(files: Files): Promise<SampleServer> {
  const api = createSampleApi();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '/', 'http://127.0.0.1');
    if (url.pathname.endsWith('/events')) {
      // The stream ends at once, since a recording holds only finished replies; `retry` puts off the reconnection.
      response.writeHead(200, { 'Content-Type': 'text/event-stream' });
      response.end('retry: 600000\nevent: rental.updated\ndata: {"id":1}\n\n');
    } else if (/^\/(api|crm)\//.test(url.pathname)) {
      const { method = 'GET', headers } = request;
      const hasJson = headers['content-type']?.includes('json') && Number(headers['content-length']) > 0;
      const body = (hasJson ? await json(request) : {}) as Record<string, unknown>;
      const [status, reply] = api({ method, url, body, authorization: headers.authorization });
      if (url.pathname.endsWith('/session') && status === 201)
        response.setHeader('Set-Cookie', `sid=${SAMPLE_TOKEN}; Path=/; HttpOnly`);
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply));
    } else {
      const path = extname(url.pathname) ? url.pathname.slice(1) : 'index.html';
      const type = TYPES[extname(path)] ?? 'application/json';
      response.writeHead(path in files ? 200 : 404, { 'Content-Type': `${type}; charset=utf-8` }).end(files[path]);
    }
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => response.writeHead(500).end(String(error)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
