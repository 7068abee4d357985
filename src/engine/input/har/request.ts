// One entry of a recording, in the same form whichever tool wrote it.
import { decodeText, fromBase64 } from '../decode.ts';
import { unpackedBytes } from '../decompress.ts';
import { entryFromParts, type Entry } from '../entry.ts';
import { DamagedFile } from '../input-error.ts';
import { listOf, recordOf, stringOf } from '../json.ts';
import type { Reading } from '../reading.ts';
import { isBinary } from '../sniff.ts';

export type Pair = readonly [name: string, value: string];

export interface RecordedRequest {
  readonly url: URL;
  readonly method: string;
  /** Zero if no reply came. */
  readonly status: number;
  /** What the browser wanted it for, where the tool says: `script`, `document`, `fetch`, `image` and so on. */
  readonly purpose: string;
  readonly headers: readonly Pair[];
  readonly replyHeaders: readonly Pair[];
  readonly replyType: string;
  /** Where the reply sends the browser on to. */
  readonly redirect: URL | undefined;
  /** What the reply's `SourceMap` header names. */
  readonly map: URL | undefined;
  /** True also where the tool did not keep the body. */
  readonly hasBody: boolean;
  readonly cookies: readonly Pair[];
  readonly sent: Record<string, unknown>;
  readonly received: Record<string, unknown>;
  readonly messages: readonly unknown[];
}

export interface Body {
  readonly text: string;
  readonly isCut: boolean;
}

/** The bodies that a tool saved as files beside the recording, by name. */
export type Attachments = ReadonlyMap<string, Entry>;

const FIREFOX_BODY_LIMIT = 1024 * 1024;

export function pairsOf(list: unknown): Pair[] {
  return listOf(list).map((pair) => [stringOf(recordOf(pair).name), stringOf(recordOf(pair).value)]);
}

export function headerOf(headers: readonly Pair[], name: string): string {
  return headers.find(([header]) => header.toLowerCase() === name)?.[1] ?? '';
}

function urlOf(text: string, base?: URL): URL | undefined {
  try {
    return text ? new URL(text, base) : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined if the entry does not say what was asked for. */
export function requestOf(value: unknown): RecordedRequest | undefined {
  const entry = recordOf(value);
  const request = recordOf(entry.request);
  const response = recordOf(entry.response);
  const method = stringOf(request.method).toUpperCase();
  // A proxy records a tunnel as CONNECT with a bare host.
  const url = urlOf(method === 'CONNECT' ? 'about:blank' : stringOf(request.url));
  if (!url || !/^[A-Z-]{3,20}$/.test(method)) return undefined;
  const headers = pairsOf(request.headers);
  const replyHeaders = pairsOf(response.headers);
  const received = recordOf(response.content);
  const status = Number(response.status);
  const destination = headerOf(headers, 'sec-fetch-dest').replace('empty', 'fetch');
  const location = stringOf(response.redirectURL) || headerOf(replyHeaders, 'location');
  return {
    url,
    method,
    status: Number.isInteger(status) && status >= 100 && status < 600 ? status : 0,
    purpose: (stringOf(entry['_resourceType']) || destination).toLowerCase(),
    headers,
    replyHeaders,
    replyType: (headerOf(replyHeaders, 'content-type') || stringOf(received.mimeType)).toLowerCase(),
    redirect: status >= 300 && status < 400 ? urlOf(location, url) : undefined,
    map: urlOf(headerOf(replyHeaders, 'sourcemap') || headerOf(replyHeaders, 'x-sourcemap'), url),
    hasBody: Number(request.bodySize) > 0 || Number(headerOf(headers, 'content-length')) > 0,
    cookies: [...pairsOf(request.cookies), ...pairsOf(response.cookies)],
    sent: recordOf(request.postData),
    received,
    messages: listOf(entry['_webSocketMessages']),
  };
}

function isCut(text: string, declared: number): boolean {
  // Firefox keeps the first MiB, and some versions declare only what they kept.
  if (text.length === FIREFOX_BODY_LIMIT) return true;
  if (declared <= text.length) return false;
  const length = new TextEncoder().encode(text).length;
  // A byte-order mark or a change of line ends also makes a body a little shorter.
  return length < declared * 0.9 || (length >= FIREFOX_BODY_LIMIT - 3 && length < declared - 3);
}

/** The text of a request's or a reply's body. Undefined if it was not kept, or is not text. */
export async function bodyOf(
  holder: Record<string, unknown>,
  attachments: Attachments,
  reading: Reading,
): Promise<Body | undefined> {
  let stored = attachments.get(stringOf(holder['_file']) || stringOf(holder['_sha1']));
  let text = stringOf(holder.text);
  const bytes = holder.encoding === 'base64' && fromBase64(text);
  if (bytes) stored ??= entryFromParts('A recorded body', [bytes], bytes.length);
  try {
    // A proxy can keep a body as it came, still compressed.
    const plain = stored && (await unpackedBytes(stored, reading));
    if (plain && isBinary(plain)) return undefined;
    if (plain) text = decodeText(plain);
  } catch (error) {
    if (error instanceof DamagedFile) return undefined;
    throw error;
  }
  return text ? { text: text.replace(/^\uFEFF/, ''), isCut: isCut(text, Number(holder.size) || 0) } : undefined;
}
