import { kindOfName } from '../names.ts';
import { headerOf, type RecordedRequest } from './request.ts';

export type Role = 'script' | 'page' | 'data' | 'map' | 'call' | 'other';

const STATIC_PURPOSE =
  /^(image|font|style(sheet)?|media|audio|video|(text)?track|preflight|prefetch|cspviolationreport|report)$/;
const STATIC_TYPE = /^(image|font|audio|video)\/|^text\/css|^application\/(wasm|(x-)?font)/;
const STATIC_FILE = /\.(css|png|jpe?g|gif|svg|webp|avif|ico|woff2?|[ot]tf|eot|mp[34]|webm|wasm)$/i;
/** Other JSON, such as /users/7.json, can be somebody's data, so it counts as a call and gives no values. */
const SHIPPED_JSON =
  /\/(i18n|l10n|locales?|langs?|languages|translations?)\/.*\.json$|\/(en([_-][a-z]{2})?|[a-z]{2}-[a-z]{2}|manifest)\.json$|\.webmanifest$/i;

function isPreflight({ method, headers, status, purpose }: RecordedRequest): boolean {
  const isAsking = headerOf(headers, 'access-control-request-method') !== '';
  return method === 'OPTIONS' && (isAsking || headers.length === 0 || (status === 204 && purpose === ''));
}

/** What a recorded request was for. */
export function roleOf(request: RecordedRequest): Role {
  const { url, method, purpose, replyType } = request;
  if (!/^(http|ws)s?:$/.test(url.protocol) || STATIC_PURPOSE.test(purpose) || isPreflight(request)) return 'other';
  // Socket.IO's polling is answered as text, or as a script.
  if (method !== 'GET' || url.searchParams.has('EIO')) return 'call';
  const name = kindOfName(url.pathname);
  const isFetched = purpose === 'fetch' || purpose === 'xhr' || headerOf(request.headers, 'x-requested-with') !== '';
  // JSONP, and replies that a server writes as script, carry data.
  const isScriptedReply = isFetched || url.searchParams.has('callback');
  if (name === 'script' || (!isScriptedReply && (purpose === 'script' || /(java|ecma)script/.test(replyType))))
    return 'script';
  if (name === 'map') return 'map';
  if (SHIPPED_JSON.test(url.pathname) || purpose === 'manifest') return 'data';
  if (STATIC_FILE.test(url.pathname) || (!isFetched && STATIC_TYPE.test(replyType))) return 'other';
  if (purpose === 'document' || (!isFetched && replyType.includes('html'))) return 'page';
  const isNavigation = purpose === 'iframe' || headerOf(request.headers, 'accept').startsWith('text/html');
  return isNavigation && !isFetched ? 'other' : 'call';
}
