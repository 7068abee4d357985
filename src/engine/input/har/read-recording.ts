import { decodeText } from '../decode.ts';
import { capped, type Entry } from '../entry.ts';
import { isEmbeddedService } from '../hosts.ts';
import { InputError } from '../input-error.ts';
import { parseJson } from '../json.ts';
import { recordingTooLarge, sizeText, tooManyFiles, tooMuchCode } from '../limits.ts';
import { someOf } from '../names.ts';
import type { PrivateValues } from '../private-values.ts';
import { inputGap, type Reading } from '../reading.ts';
import { mergeShapes } from '../shape.ts';
import type { Exchange } from '../types.ts';
import { notePrivateValues, summarise } from './exchanges.ts';
import { bodyOf, requestOf, type Attachments, type Body, type RecordedRequest } from './request.ts';
import { roleOf, type Role } from './role.ts';
import { EntrySplitter, narrowed } from './split-entries.ts';

/** A server that writes each page anew would otherwise fill memory with near copies. */
const MOST_PAGES = 50;

/** A file that the browser asked for, with the best body that any request for it has. */
export interface RecordedFile {
  readonly role: Exclude<Role, 'call' | 'other'>;
  readonly url: URL;
  readonly status: number;
  readonly body: Body | undefined;
}

export interface Recording {
  readonly path: string;
  readonly files: readonly RecordedFile[];
  readonly exchanges: readonly Exchange[];
  /** How many requests went to each origin. */
  readonly origins: ReadonlyMap<string, number>;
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

/** Keeps what a recording's entries add, so that memory follows the size of the app and not of the session. */
class Collector {
  readonly files = new Map<string, RecordedFile>();
  readonly exchanges = new Map<string, Exchange>();
  readonly origins = new Map<string, number>();
  private code = 0;
  private maps = 0;
  private pages = 0;
  private readonly path: string;
  private readonly context: RecordingContext;

  constructor(path: string, context: RecordingContext) {
    this.path = path;
    this.context = context;
  }

  async add(request: RecordedRequest, entry: number): Promise<void> {
    const { origin } = request.url;
    const role = roleOf(request);
    notePrivateValues(request, this.context.values);
    if (role === 'other') return;
    this.origins.set(origin, (this.origins.get(origin) ?? 0) + 1);
    if (role !== 'call' && !isEmbeddedService(origin)) await this.addFile(request, role);
    if (role === 'call' || role === 'data') await this.addCall(request, entry, role === 'data');
  }

  private async addFile({ url, status, received }: RecordedRequest, role: RecordedFile['role']): Promise<void> {
    const { attachments, reading } = this.context;
    // A script's query is nearly always a cache-buster, unless it is all that tells `load.php?m=a` from `?m=b`.
    const key = url.origin + url.pathname + (role === 'script' && !/\.[cm]?js$/i.test(url.pathname) ? url.search : '');
    const known = this.files.get(key);
    const isRedirect = status >= 300 && status < 400 && status !== 304;
    if (isRedirect || worthOf(known?.body) === 2 || (role === 'page' && this.pages >= MOST_PAGES)) return;
    const body = status < 400 ? await bodyOf(received, attachments, reading) : undefined;
    if (known && worthOf(body) <= worthOf(known.body)) return;
    const length = body?.text.length ?? 0;
    if (role === 'page' && body) this.pages++;
    if (role !== 'map') this.code += length;
    else if ((this.maps += length) > reading.limits.maps) return;
    if (this.code > reading.limits.code) throw tooMuchCode(reading.limits.code);
    if (this.files.size >= reading.limits.files) throw tooManyFiles(reading.limits.files);
    this.files.set(key, { role, url, status, body });
  }

  private async addCall(request: RecordedRequest, entry: number, isStatic: boolean): Promise<void> {
    const { attachments, values, reading } = this.context;
    const mayBeJson = !isStatic && !/^(image|audio|video|font)\/|pdf|zip/.test(request.replyType);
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
        body: mergeShapes(known?.body, summary.body),
        reply: mergeShapes(known?.reply, summary.reply),
      });
    }
  }
}

interface Tally {
  count: number;
  readonly bad: string[];
  readonly large: string[];
}

function reportFaults(path: string, list: EntrySplitter['list'], { count, bad, large }: Tally, reading: Reading): void {
  const again = 'Export the recording again.';
  if (list === 'not-found')
    throw new InputError(`${path} is not a HAR recording: it has no log.entries list. ${again}`);
  if (count === bad.length) {
    const cause =
      list === 'closed' && count === 0 ? 'holds no requests' : 'is damaged: none of its requests can be read';
    throw new InputError(`${path} ${cause}. Open the network panel, reload the app, and export again.`);
  }
  const gap = (reason: string, remedy: string): number =>
    reading.gaps.push(inputGap('unreadable', path, reason, remedy));
  if (list === 'open') gap(`${path} is cut short or damaged after request ${count}.`, again);
  if (bad.length > 0) gap(`Requests in ${path} that could not be read were skipped: number ${someOf(bad)}.`, again);
  if (large.length > 0) {
    const reason = `Requests in ${path} past the limit of ${sizeText(reading.limits.file)} were skipped: number ${someOf(large)}.`;
    gap(reason, 'Record again without that upload or download.');
  }
}

/** Streams one HAR file. */
export async function readRecording(source: Entry, context: RecordingContext): Promise<Recording> {
  const { path, size } = source;
  const { reading } = context;
  const refusal = (): InputError => recordingTooLarge(path, reading.limits.recording);
  if (size > reading.limits.recording) throw refusal();
  if (size === 0) throw new InputError(`${path} is empty. Export the recording again.`);
  const splitter = new EntrySplitter(reading.limits.file);
  const collector = new Collector(path, context);
  const tally: Tally = { count: 0, bad: [], large: [] };
  let done = 0;
  for await (const chunk of narrowed(capped(source.chunks(), reading.limits.recording, refusal))) {
    for (const bytes of splitter.push(chunk)) {
      const request = bytes && requestOf(parseJson(decodeText(bytes)));
      tally.count++;
      if (request) await collector.add(request, tally.count);
      else (bytes ? tally.bad : tally.large).push(String(tally.count));
    }
    done += chunk.length;
    reading.onProgress?.({ stage: 'reading', done: Math.min(done, size), total: size, detail: path });
  }
  reportFaults(path, splitter.list, tally, reading);
  const { files, exchanges, origins } = collector;
  return { path, files: [...files.values()], exchanges: [...exchanges.values()], origins };
}
