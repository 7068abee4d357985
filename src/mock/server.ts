// The mock's server. It listens on loopback alone, and never makes a request of its own.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { codeOf, CommandError, messageOf } from '../cli/command-error.ts';

import type { Spec } from '../engine/spec/types.ts';
import { answerRequest, type Api } from './api.ts';
import { type Answer, Backend } from './backend.ts';
import { Identity } from './identity.ts';
import { Journal } from './journal.ts';
import { Matcher } from './matching.ts';
import { preludeOf } from './prelude.ts';
import { Recorder } from './recording.ts';
import { type Files, Site } from './site.ts';
import { serveSockets } from './sockets.ts';

export interface MockOptions {
  readonly spec: Spec;
  /** Empty for a saved specification. */
  readonly files: Files;
  readonly port: number;
  readonly role?: string | undefined;
  readonly isSignedOut?: boolean | undefined;
  readonly overrides: ReadonlyMap<string, Partial<Answer>>;
  readonly recorder?: Recorder | undefined;
  readonly warn: (line: string) => void;
}

export interface Mock {
  readonly address: string;
  readonly hasPage: boolean;
  /** Stops it, and gives the account of its requests. */
  close(): string;
}

const LOOPBACK = '127.0.0.1';
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/;
const LARGEST_BODY = 100 * 2 ** 20;
const POLICY =
  "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'self'; base-uri 'self'; frame-ancestors 'self'";

const isLoopbackOrigin = (origin: string): boolean => LOOPBACK_HOST.test(origin.replace(/^https?:\/\//, ''));

/** A page elsewhere can point its own name at loopback, or send a request that needs no preflight. */
const isAllowed = (host = '', origin?: string): boolean =>
  LOOPBACK_HOST.test(host) && (origin === undefined || isLoopbackOrigin(origin));

function preludeFor(backend: Backend, run: string): string {
  const { spec, identity } = backend;
  const hosts = spec.points.calls.findings.flatMap(({ origin }) => origin?.replace(/^.*\/\//, '') ?? []);
  const stored = identity.isSignedIn
    ? backend.storedAtStart()
    : (spec.points.roles.session?.stored ?? []).map(({ place, key }) => ({ place, key, value: '' }));
  return preludeOf({ stored, hosts: [...new Set(hosts)], run });
}

function createApp(api: Api, site: Site, { recorder }: MockOptions): Hono {
  const run = randomUUID();
  async function respond(context: Context): Promise<Response> {
    const { req } = context;
    const destination = req.header('sec-fetch-dest') ?? 'empty';
    const isPage =
      req.method === 'GET' &&
      site.hasPage &&
      (destination === 'document' ||
        (!req.header('sec-fetch-dest') && !!req.header('accept')?.startsWith('text/html')));
    if (req.header('service-worker')) return context.text('The mock withholds service workers.', 404);
    if (isPage) {
      const { pathname, search } = new URL(req.url);
      const target = site.redirectFor(pathname);
      return target ? context.redirect(target + search) : site.pageAt(req.path, preludeFor(api.backend, run));
    }
    const file = req.method === 'GET' ? await site.file(req.path) : undefined;
    if (file) return file;
    const sent = recorder ? await req.raw.clone().text() : '';
    const answer = await answerRequest(api, context);
    // A picture or a font that the build lacks is no call.
    const isCall = answer !== undefined || destination === 'empty';
    if (!answer && isCall) api.journal.unexpected(`${req.method} ${req.path}`);
    const response = answer ?? context.json({ message: 'No finding predicts this request.' }, 404);
    if (isCall) await recorder?.add(req.raw, sent, response);
    return response;
  }
  return new Hono()
    .use(async (context, next) => {
      if (!isAllowed(context.req.header('host'), context.req.header('origin')))
        return context.text('The mock answers loopback alone.', 403);
      await next();
      context.header('content-security-policy', POLICY);
      context.header('x-dns-prefetch-control', 'off');
      return context.header('cache-control', 'no-store');
    })
    .use(cors({ origin: (origin) => origin, credentials: true }))
    .use(bodyLimit({ maxSize: LARGEST_BODY }))
    .all('*', respond);
}

export async function startMock(options: MockOptions): Promise<Mock> {
  const { spec, files, port, role, isSignedOut, overrides, warn } = options;
  const backend = new Backend(spec, new Identity(spec, role, !isSignedOut), overrides);
  const api = { backend, matcher: new Matcher(spec.points.calls.findings), journal: new Journal(warn) };
  const site = await Site.open(files, spec);
  const listener = getRequestListener(createApp(api, site, options).fetch);
  const server = createServer((request, response) => void listener(request, response));
  const closeSockets = serveSockets(api, server, ({ headers }: IncomingMessage) =>
    isAllowed(headers.host, headers.origin),
  );
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : messageOf(error);
    throw new CommandError(`Cannot listen on port ${port}: ${cause}. Give --port another, or 0 for any.`);
  });
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    hasPage: site.hasPage,
    close() {
      closeSockets();
      server.close().closeAllConnections();
      return api.journal.summary();
    },
  };
}
