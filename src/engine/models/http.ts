// How HTTP clients are called. axios, ky, ofetch, jQuery, Angular and most others share these conventions.

export const HTTP_METHODS: ReadonlySet<string> = new Set(['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS']);

/** WebDAV's. They count only where a request is given one, since they are common words too. */
export const RARE_METHODS: ReadonlySet<string> = new Set([
  'COPY',
  'MOVE',
  'MKCOL',
  'PROPFIND',
  'PROPPATCH',
  'LOCK',
  'UNLOCK',
  'REPORT',
  'SEARCH',
  'PURGE',
]);

export interface VerbMember {
  readonly method: string;
  /** Whether a body comes before the options. */
  readonly body: boolean;
  /** Whether maps, caches and forms have a method of this name too. */
  readonly common: boolean;
}

const verb = (method: string, body: boolean, common = false): VerbMember => ({ method, body, common });

/** `client.post(url, body, options)` */
export const VERB_MEMBERS: ReadonlyMap<string, VerbMember> = new Map([
  ['get', verb('GET', false, true)],
  ['delete', verb('DELETE', false, true)],
  ['head', verb('HEAD', false, true)],
  ['del', verb('DELETE', false, true)],
  ['post', verb('POST', true)],
  ['put', verb('PUT', true)],
  ['patch', verb('PATCH', true)],
  ['postForm', verb('POST', true)],
  ['putForm', verb('PUT', true)],
  ['getJSON', verb('GET', false)],
  // Home-made clients
  ...['Json', 'Data', 'Request', 'Api'].flatMap((suffix) => [
    [`get${suffix}`, verb('GET', false, true)] as const,
    [`delete${suffix}`, verb('DELETE', false, true)] as const,
    ...['post', 'put', 'patch'].map((name) => [name + suffix, verb(name.toUpperCase(), true, true)] as const),
  ]),
  // Nuxt's axios module
  ['$get', verb('GET', false)],
  ['$delete', verb('DELETE', false)],
  ['$post', verb('POST', true)],
  ['$put', verb('PUT', true)],
  ['$patch', verb('PATCH', true)],
  // openapi-fetch
  ...[...HTTP_METHODS].map((method) => [method, verb(method, false)] as const),
]);

/** `client.request(options)`, `client.request(url, options)` and `client.request(method, url, options)` */
export const GENERAL_MEMBERS: readonly string[] = ['request', 'ajax', 'fetch', '$fetch', '$request'];

/** Where a request's options keep each part. */
export const OPTION_KEYS = {
  url: ['url', 'path', 'endpoint', 'uri'],

  body: ['body', 'data', 'json'],
  query: ['params', 'query', 'searchParams'],
} as const;

/** Members of a query hook's result, as in SWR's `{data, isLoading}`. */
export const QUERY_RESULT_MEMBERS: ReadonlySet<string> = new Set([
  'data',
  'isLoading',
  'isValidating',
  'mutate',
  'pending',
]);

/** Events of the connection itself, which are not the app's. */
export const SOCKET_OWN_EVENTS =
  /^(?:connect|disconnect|reconnect)(?:ing|_\w+)?$|^(?:error|open|close|ping|pong|packet)$/;

export const STATIC_FILE = /\.(?:m?js|css|wasm|map|png|jpe?g|gif|svg|webp|ico|woff2?|ttf|mp3|wav)$/i;

/** What ends the chain of a tRPC procedure, and the method that it is sent with. */
export const PROCEDURE_MEMBERS: ReadonlyMap<string, string> = new Map([
  ...['query', 'useQuery', 'useSuspenseQuery', 'useInfiniteQuery', 'queryOptions'].map(
    (name) => [name, 'GET'] as const,
  ),
  ...['mutate', 'useMutation', 'mutationOptions'].map((name) => [name, 'POST'] as const),
]);

/** The keys under which a socket's message says what kind it is, likeliest first. */
export const MESSAGE_KIND_KEYS: readonly string[] = [
  'type',
  'event',
  'action',
  'method',
  'command',
  'cmd',
  'op',
  'topic',
];
