import { decodeText } from '../decode.ts';
import { capped, type Entry } from '../entry.ts';
import { InputError } from '../input-error.ts';
import { parseJson, recordOf } from '../json.ts';
import { RECORDING_LIMITS, recordingTooLarge, sizeText } from '../limits.ts';
import { someOf } from '../names.ts';
import { inputGap, type Reading } from '../reading.ts';
import { isCutShape } from '../shape.ts';
import type { Exchange } from '../types.ts';
import { Collector, type RecordedFile, type RecordingContext } from './collector.ts';
import { requestOf } from './request.ts';
import { EntrySplitter, narrowed } from './split-entries.ts';

/** The `log.creator.name` of the recordings that asbuilt's mock writes. */
export const MOCK_CREATOR = 'asbuilt mock';

export interface Recording {
  readonly path: string;
  readonly files: readonly RecordedFile[];
  readonly exchanges: readonly Exchange[];
  /** How many requests went to each origin. */
  readonly origins: ReadonlyMap<string, number>;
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

function reportCuts(path: string, exchanges: readonly Exchange[], unreadPages: number, { gaps }: Reading): void {
  const { pages, fields, depth } = RECORDING_LIMITS;
  const count = (number: number): string => number.toLocaleString('en-US');
  if (unreadPages > 0) {
    const reason = `${path} holds more pages than the limit of ${count(pages)}, and ${count(unreadPages)} went unread.`;
    gaps.push(inputGap('budget', path, reason, 'Record the rest of the app in a second file, and give both.'));
  }
  const cut = exchanges.filter(({ body, reply }) => isCutShape(body) || isCutShape(reply));
  if (cut.length === 0) return;
  const numbers = someOf(cut.map(({ entry }) => String(entry)));
  const reason = `Bodies in ${path} pass the limit of ${count(fields)} fields in one object or ${depth} levels, and the rest of them is left out: request ${numbers}.`;
  gaps.push({ ...inputGap('budget', path, reason, 'Read these requests in the recording.'), point: 'calls' });
}

/** What the app asked of the mock is real. What the mock said, by itself or in reply, is not. */
function requestsOnly(exchanges: readonly Exchange[]): Exchange[] {
  return exchanges
    .filter(({ operation }) => operation?.type !== 'listen')
    .map((exchange) => ({ ...exchange, status: undefined, reply: undefined, isMocked: true }));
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
  const isMocked = recordOf(splitter.creator).name === MOCK_CREATOR;
  const recorded = [...collector.exchanges.values()];
  const exchanges = isMocked ? requestsOnly(recorded) : recorded;
  if (isMocked) reading.notes.push(`${path} was recorded against asbuilt's mock, so its replies were not used.`);
  reportCuts(path, exchanges, collector.unread.size, reading);
  return { path, files: [...collector.files.values()], exchanges, origins: collector.origins };
}
