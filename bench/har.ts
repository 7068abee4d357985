// Measures the CLI on a 500 MB recording, how soon it refuses input that is past a limit, and how matching grows.
import { spawnSync } from 'node:child_process';
import { createWriteStream, mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { CLI, ROOT } from '../scripts/paths.ts';
import { printTable } from '../scripts/table.ts';
import { streamOf } from '../src/engine/input/entry.ts';
import { LIMITS } from '../src/engine/input/limits.ts';
import { withTraffic } from '../src/engine/traffic/with-traffic.ts';
import { emptyFilesZip, entry, har, read } from '../test/input/fixtures.ts';
import { call, specWith } from '../test/traffic/fixtures.ts';

const MB = 1024 * 1024;
const RECORDING_BYTES = 500 * MB;
const RECORDING_START = '{"log":{"version":"1.2","entries":[';
const MOST_PEAK_MB = 1024;
/** For ten times the requests and calls. */
const MOST_GROWTH = 12;

interface Case {
  readonly name: string;
  readonly exit: 0 | 2;
  readonly write: (path: string) => Promise<void> | void;
}

function entryText(path: string, content: object): string {
  const headers = [{ name: 'Cookie', value: 'sid=0123456789abcdef' }];
  const request = { method: 'GET', url: `https://shop.example${path}`, headers };
  return JSON.stringify({ request, response: { status: 200, content } });
}

/** A long session: lists that all differ, with a picture after each and the app's script now and then. */
function* recording(): Generator<string> {
  const picture = { mimeType: 'image/png', encoding: 'base64', text: 'iVBO'.repeat(25_000) };
  const script = { mimeType: 'text/javascript', text: `fetch("/api/shops");/*${'"padding"'.repeat(200_000)}*/` };
  yield RECORDING_START + entryText('/', { mimeType: 'text/html', text: '<script src="/main.js"></script>' });
  for (let turn = 0, written = 0; written < RECORDING_BYTES; turn++) {
    const orders = Array.from({ length: 1000 }, (_, row) => ({
      id: `order-${turn}-${row}`,
      status: row % 2 ? 'paid' : 'draft',
      total: row,
      customer: { name: `Customer ${row}`, email: `c${turn}.${row}@mail.example` },
    }));
    const entries = [
      entryText(`/api/shops/${turn}/orders`, { mimeType: 'application/json', text: JSON.stringify(orders) }),
      entryText(`/pictures/${turn}.png`, picture),
      ...(turn % 50 === 0 ? [entryText('/main.js', script)] : []),
    ];
    const text = `,${entries.join(',')}`;
    written += text.length;
    yield text;
  }
  yield ']}}';
}

function* blanks(bytes: number): Generator<Uint8Array> {
  const chunk = new Uint8Array(MB).fill(0x20);
  for (let given = 0; given < bytes; given += MB) yield chunk;
}

function writeSparse(path: string, start: string, size: number): void {
  writeFileSync(path, start.padEnd(MB));
  truncateSync(path, size);
}

const CASES: readonly Case[] = [
  { name: '500 MB recording', exit: 0, write: (path) => pipeline(recording(), createWriteStream(path)) },
  {
    name: 'recording past the limit',
    exit: 2,
    write: (path) => writeSparse(path, RECORDING_START, LIMITS.recording + 1),
  },
  {
    name: 'scripts past the limit',
    exit: 2,
    write(path) {
      mkdirSync(path);
      for (let n = 0; n < 5; n++) writeSparse(join(path, `${n}.js`), 'var a;', LIMITS.code / 4);
    },
  },
  {
    name: 'files past the limit',
    exit: 2,
    write(path) {
      mkdirSync(path);
      for (let n = 0; n <= LIMITS.files; n++) writeFileSync(join(path, `${n}.js`), '');
    },
  },
  {
    name: 'zip with files past the limit',
    exit: 2,
    write: (path) => writeFileSync(path, emptyFilesZip(LIMITS.files + 1)),
  },
  {
    name: 'zip that unpacks past the limit',
    exit: 2,
    async write(path) {
      const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
      await writer.add('main.js', streamOf(Readable.from(blanks(LIMITS.unpacked + MB))));
      writeFileSync(path, await writer.close());
    },
  },
  {
    name: 'gzip that unpacks past the limit',
    exit: 2,
    async write(path) {
      mkdirSync(path);
      await pipeline(blanks(LIMITS.file * 4), createGzip(), createWriteStream(join(path, 'main.js.gz')));
    },
  },
];

async function measure({ name, exit, write }: Case): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), 'asbuilt-har-'));
  try {
    const path = join(folder, 'input');
    await write(path);
    const started = performance.now();
    const run = spawnSync(process.execPath, ['--require', join(ROOT, 'bench/report-memory.cjs'), CLI, path], {
      encoding: 'utf8',
    });
    const seconds = (performance.now() - started) / 1000;
    const peak = Number(/^peak-kilobytes (\d+)$/m.exec(run.stderr)?.[1]) / 1024;
    const isRight = exit === 0 ? run.stdout.includes('/api/shops/{shopId}/orders') : run.stderr.includes('limit');
    if (run.status !== exit || !isRight) throw new Error(`${name} ended with ${run.status}: ${run.stderr}`);
    if (!(peak < MOST_PEAK_MB)) process.exitCode = 1;
    return [name, exit === 0 ? 'read' : 'refused', seconds.toFixed(1), peak.toFixed(0)];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** CPU seconds to read as many requests as there are calls, and to match them. One in ten fails, and one in ten is new. */
async function matchingSeconds(size: number): Promise<number> {
  const numbers = Array.from({ length: size }, (_, n) => n);
  const spec = specWith({ calls: numbers.map((n) => call(`GET /api/area${n}/{id}/items`)) });
  const requests = numbers.map((n) =>
    entry(`GET /api/area${n}/${n}/${n % 10 === 0 ? 'history' : 'items'}`, {
      status: n % 10 === 1 ? 404 : 200,
      reply: { id: n, status: 'open' },
    }),
  );
  const recording = har(...requests);
  const before = process.cpuUsage();
  const { findings } = withTraffic(spec, await read({ 'a.har': recording })).points.calls;
  const { user, system } = process.cpuUsage(before);
  const matched = findings.filter(({ seenIn }) => seenIn === 'both').length;
  if (matched !== size * 0.9) throw new Error(`${matched} of ${size} requests were matched.`);
  return (user + system) / 1e6;
}

const rows: string[][] = [];
for (const each of CASES) rows.push(await measure(each));
printTable([['input', 'result', 'seconds', 'peak MB'], ...rows]);

// Last, since a child's peak memory starts from this process's. The first run only warms the compiler up.
await matchingSeconds(1000);
const [few, many] = [await matchingSeconds(1000), await matchingSeconds(10_000)];
printTable([
  ['requests and calls', 'CPU seconds'],
  ['1,000', few.toFixed(2)],
  ['10,000', many.toFixed(2)],
]);
if (many > few * MOST_GROWTH) process.exitCode = 1;
