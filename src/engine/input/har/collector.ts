import { isEmbeddedService } from '../hosts.ts';
import { RECORDING_LIMITS, tooManyFiles, tooMuchCode } from '../limits.ts';
import type { PrivateValues } from '../privacy/private-values.ts';
import type { Reading } from '../reading.ts';
import { mergeShapes } from '../shape.ts';
import type { Exchange } from '../types.ts';
import { notePrivateValues, summarise } from './exchanges.ts';
import { bodyOf, type Attachments, type Body, type RecordedRequest } from './request.ts';
import { roleOf, type Role } from './role.ts';

/** A file that the browser asked for, with the best body that any request for it has. */
export interface RecordedFile {
  readonly role: Exclude<Role, 'call' | 'other'>;
  readonly url: URL;
  readonly status: number;
  readonly body: Body | undefined;
  /** What its `SourceMap` header names. */
  readonly map: URL | undefined;
}

export interface RecordingContext {
  readonly attachments: Attachments;
  readonly values: PrivateValues;
  readonly reading: Reading;
}

function worthOf(body: Body | undefined): number {
  if (!body) return 0;
  return body.isCut ? 1 : 2;
}

function withoutFragment({ origin, pathname, search }: URL): string {
  return origin + pathname + search;
}

/** Keeps what a recording's entries add, so that memory follows the size of the app and not of the session. */
export class Collector {
  readonly files = new Map<string, RecordedFile>();
  readonly exchanges = new Map<string, Exchange>();
  readonly origins = new Map<string, number>();
  /** The pages past the limit. */
  readonly unread = new Set<string>();
  private code = 0;
  private maps = 0;
  private readonly pages = new Set<string>();
  /** The calls that were sent on, by where to. */
  private readonly redirected = new Map<string, RecordedRequest>();
  private readonly path: string;
  private readonly context: RecordingContext;

  constructor(path: string, context: RecordingContext) {
    this.path = path;
    this.context = context;
  }

  async add(recorded: RecordedRequest, entry: number): Promise<void> {
    notePrivateValues(recorded, this.context.values);
    const role = roleOf(recorded);
    if (role === 'other') return;
    const request = this.asAsked(recorded, role);
    const { origin } = request.url;
    this.origins.set(origin, (this.origins.get(origin) ?? 0) + 1);
    if (role === 'call' && request.redirect) this.redirected.set(withoutFragment(request.redirect), request);
    if (role !== 'call' && !isEmbeddedService(origin)) await this.addFile(request, role);
    if (role === 'call' || role === 'data') await this.addCall(request, entry, role === 'data');
  }

  /** The browser follows a redirect by itself, so what it then gets is the reply to the call that the app made. */
  private asAsked(request: RecordedRequest, role: Role): RecordedRequest {
    const key = withoutFragment(request.url);
    const asked = this.redirected.get(key);
    this.redirected.delete(key);
    if (!asked || role !== 'call') return request;
    const { status, replyType, replyHeaders, received, redirect } = request;
    return { ...asked, status, replyType, replyHeaders, received, redirect };
  }

  private async addFile({ url, status, received, map }: RecordedRequest, role: RecordedFile['role']): Promise<void> {
    const { attachments, reading } = this.context;
    // A script's query is nearly always a cache-buster, unless it is all that tells `load.php?m=a` from `?m=b`.
    const key = url.origin + url.pathname + (role === 'script' && !/\.[cm]?js$/i.test(url.pathname) ? url.search : '');
    const known = this.files.get(key);
    const isRedirect = status >= 300 && status < 400 && status !== 304;
    if (isRedirect || worthOf(known?.body) === 2) return;
    const body = status < 400 ? await bodyOf(received, attachments, reading) : undefined;
    if (known && worthOf(body) <= worthOf(known.body)) return;
    if (role === 'page' && body) {
      const page = url.origin + body.text;
      if (this.pages.has(page)) return;
      if (this.pages.size >= RECORDING_LIMITS.pages) return void this.unread.add(key);
      this.pages.add(page);
    }
    const length = body?.text.length ?? 0;
    if (role !== 'map') this.code += length;
    else if ((this.maps += length) > reading.limits.maps) return;
    if (this.code > reading.limits.code) throw tooMuchCode(reading.limits.code);
    if (this.files.size >= reading.limits.files) throw tooManyFiles(reading.limits.files);
    this.files.set(key, { role, url, status, body, map });
  }

  private async addCall(request: RecordedRequest, entry: number, isStatic: boolean): Promise<void> {
    const { attachments, values, reading } = this.context;
    const mayBeJson = !isStatic && !request.redirect && !/^(image|audio|video|font)\/|pdf|zip/.test(request.replyType);
    const sent = await bodyOf(request.sent, attachments, reading);
    const reply = mayBeJson ? await bodyOf(request.received, attachments, reading) : undefined;
    for (const summary of summarise(request, sent?.text ?? '', reply?.text ?? '', values)) {
      const { protocol, method, origin, path, operation, status } = summary;
      const key = JSON.stringify([protocol, method, origin, path, operation, status]);
      const known = this.exchanges.get(key);
      this.exchanges.set(key, {
        ...summary,
        recording: this.path,
        entry: known?.entry ?? entry,
        isStatic,
        query: [...new Set([...(known?.query ?? []), ...summary.query])],
        headers: [...new Set([...(known?.headers ?? []), ...summary.headers])],
        encoding: known?.encoding ?? summary.encoding,
        body: mergeShapes(known?.body, summary.body),
        reply: mergeShapes(known?.reply, summary.reply),
      });
    }
  }
}
