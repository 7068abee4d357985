// Answers one HTTP request to the app's server.
import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import { parseJson } from '../engine/input/json.ts';
import type { Call } from '../engine/spec/types.ts';
import { type Answer, Backend } from './backend.ts';
import { answerGraphql, isGraphql } from './graphql.ts';
import { Journal } from './journal.ts';
import { Matcher } from './matching.ts';
import { isJson } from './records.ts';

export interface Api {
  readonly backend: Backend;
  readonly matcher: Matcher;
  readonly journal: Journal;
}

const json = ({ status, body }: Answer): Response =>
  status === 204 || status === 205 || status === 304 ? new Response(null, { status }) : Response.json(body, { status });

async function bodyOf({ req }: Context): Promise<{ body: unknown; isJsonBody: boolean }> {
  if (/form/.test(req.header('content-type') ?? '')) {
    const form = await req.parseBody().catch(() => ({}));
    return {
      body: Object.fromEntries(Object.entries(form).filter(([, value]) => typeof value === 'string')),
      isJsonBody: false,
    };
  }
  return { body: parseJson(await req.text()), isJsonBody: true };
}

/** The events that a stream starts with. A patch needs an earlier state to apply to, so none is sent. */
export function firstEvents({ backend }: Api, fits: (call: Call) => boolean): { event: string; data: unknown }[] {
  return backend.spec.points.calls.findings
    .filter((call) => call.operation?.type === 'listen' && fits(call))
    .filter(
      (call) =>
        backend.given(call) !== undefined ||
        (call.replySchema && !/diff|patch|delta|error|logout|remove|delete|disconnect/i.test(call.operation!.name)),
    )
    .map((call) => ({
      event: call.operation!.name,
      data: backend.answer({ call, values: [], query: new URLSearchParams(), body: undefined }).body,
    }));
}

/** tRPC names its procedures at the end of the path, and may batch them. */
function answerProcedures(
  { backend, matcher, journal }: Api,
  { pathname, searchParams: query }: URL,
  body: unknown,
): Answer | undefined {
  const names = pathname.split('/').at(-1)!.split(/,|%2C/);
  const calls = names.map((name) =>
    matcher.operation(name, ({ protocol, operation }) => protocol === 'http' && operation?.type !== 'action'),
  );
  if (!calls.some(Boolean)) return undefined;
  const inputs = body ?? parseJson(query.get('input') ?? '');
  const isBatch = query.has('batch');
  const results = calls.map((call, at) => {
    if (!call) {
      journal.unexpected(`tRPC ${names[at]}`);
      return { error: { message: 'No finding predicts this procedure.', code: -32_004, data: { httpStatus: 404 } } };
    }
    const given = isBatch && isJson(inputs) ? inputs[at] : inputs;
    // With superjson, both ways are wrapped.
    const isWrapped = isJson(given) && 'json' in given;
    const input = isWrapped ? given['json'] : given;
    journal.expected(call, input);
    const data = backend.answer({ call, values: [], query, body: input }).body;
    return { result: { data: isWrapped ? { json: data } : data } };
  });
  return { status: 200, body: isBatch ? results : results[0] };
}

/** Undefined where no finding predicts the request. */
export async function answerRequest(api: Api, context: Context): Promise<Response | undefined> {
  const { backend, matcher, journal } = api;
  const { method } = context.req;
  const url = new URL(context.req.url);
  const query = url.searchParams;
  const { body, isJsonBody } = await bodyOf(context);

  const operations: unknown[] = Array.isArray(body) ? body : [body ?? Object.fromEntries(query)];
  if (
    backend.spec.points.calls.findings.some(({ protocol }) => protocol === 'graphql') &&
    operations.length &&
    operations.every(isGraphql)
  ) {
    const answers = operations.map((one) => answerGraphql(api, one));
    return json(Array.isArray(body) ? { status: 200, body: answers.map((answer) => answer.body) } : answers[0]!);
  }
  const procedures = answerProcedures(api, url, body);
  if (procedures) return json(procedures);

  const isHttp = (call: Call): boolean =>
    (call.protocol === 'http' || (call.protocol === 'sse' && !call.operation)) && (call.method ?? method) === method;
  const matches = matcher.at(url.pathname, isHttp);
  const named = [...query.values(), ...Object.values(isJson(body) ? body : {})];
  const match =
    matches.find(({ call }) => named.includes(call.operation?.name)) ?? matches.find(({ call }) => !call.operation);
  if (!match) return undefined;
  const { call } = match;
  const isRpc = isJson(body) && 'jsonrpc' in body;
  const sent = isRpc ? body['params'] : body;
  journal.expected(call, isJsonBody ? sent : undefined);
  if (call.protocol === 'sse') {
    return streamSSE(context, async (stream) => {
      for (const { event, data } of firstEvents(api, ({ protocol, path }) => protocol === 'sse' && path === call.path))
        await stream.writeSSE({ event, data: JSON.stringify(data) });
      // A stream that ends is opened again at once.
      await new Promise<void>((resolve) => stream.onAbort(resolve));
    });
  }
  const answer = backend.answer({ ...match, query, body: sent });
  return json(isRpc ? { ...answer, body: { jsonrpc: '2.0', id: body['id'], result: answer.body } } : answer);
}
