import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { packTar } from 'modern-tar';
import { InputError } from '../../src/engine/input/input-error.ts';
import { fileFromBytes } from '../../src/engine/input/memory-files.ts';
import { readInput } from '../../src/engine/input/read-input.ts';
import type { AppInput, ReadOptions } from '../../src/engine/input/types.ts';

export type Contents = Record<string, string | Uint8Array>;

export const MAIN = 'import("./orders.js");fetch("/api/menu");document.title="Café – “du jour”";\n';
export const ORDERS = 'export const load=()=>fetch("/api/orders");\n';
export const PAGE = '<!doctype html><title>Shop</title><script type="module" src="/assets/main.js"></script>';
export const APP = {
  'index.html': PAGE,
  'assets/main.js': MAIN,
  'assets/orders.js': ORDERS,
  'locales/en.json': '{"failed":"Could not save"}',
};

export const bytes = (content: string | Uint8Array) => new Uint8Array(Buffer.from(content));

export const filesOf = (contents: Contents) =>
  Object.entries(contents).map(([path, content]) => fileFromBytes(path, bytes(content)));

export const read = (contents: Contents, options?: ReadOptions) => readInput(filesOf(contents), options);

export const renamed = <Content>(contents: Record<string, Content>, name: (path: string) => string) =>
  Object.fromEntries(Object.entries(contents).map(([path, content]) => [name(path), content]));

export const packed = (contents: Contents, suffix: string, pack: (content: string | Uint8Array) => Uint8Array) =>
  Object.fromEntries(Object.entries(contents).map(([path, content]) => [path + suffix, pack(content)]));

/** What the analysis would be given. */
export const seen = ({ scripts, pages, data, gaps }: AppInput) => ({
  scripts: scripts.map(({ address, file, start, end }) => [address, file.text.slice(start, end)]),
  pages: pages.map(({ file }) => file.text),
  data: data.map(({ text }) => text),
  gaps,
});

export const addresses = ({ scripts }: AppInput) => scripts.map(({ address }) => address);

/** The message of the refusal. Anything else fails the test. */
export async function refusal(attempt: Promise<unknown>): Promise<string> {
  const outcome: unknown = await attempt.then(
    () => new Error('The input was accepted.'),
    (error: unknown) => error,
  );
  if (!(outcome instanceof InputError) || outcome.message.includes('\n')) throw outcome;
  return outcome.message;
}

export async function zip(contents: Contents, options: ConstructorParameters<typeof ZipWriter>[1] = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    lastModDate: new Date(2030, 0),
    ...options,
  });
  for (const [path, content] of Object.entries(contents)) await writer.add(path, new Uint8ArrayReader(bytes(content)));
  return writer.close();
}

/** A zip of empty files, written by hand because a zip writer takes a minute over 100,000. */
export function emptyFilesZip(count: number, folder = '') {
  const record = (signature: number, length: number, name = '') => {
    const made = Buffer.concat([Buffer.alloc(length), Buffer.from(name)]);
    made.writeUInt32LE(signature);
    return made;
  };
  const [files, directory]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (let n = 0; n < count; n++) {
    const name = `${folder}${n}.js`;
    const [file, header] = [record(0x04034b50, 30, name), record(0x02014b50, 46, name)];
    file.writeUInt16LE(name.length, 26);
    header.writeUInt16LE(name.length, 28);
    header.writeUInt32LE(offset, 42);
    files.push(file);
    directory.push(header);
    offset += file.length;
  }
  const listed = Buffer.concat(directory);
  const [wide, locator, end] = [
    record(0x06064b50, 56),
    record(0x07064b50, 20),
    record(0x06054b50, 22).fill(0xff, 8, 20),
  ];
  for (const [at, value] of Object.entries({ 4: 44, 24: count, 32: count, 40: listed.length, 48: offset }))
    wide.writeUInt32LE(value, Number(at));
  locator.writeUInt32LE(offset + listed.length, 8);
  locator.writeUInt32LE(1, 16);
  return Buffer.concat([Buffer.concat(files), listed, wide, locator, end]);
}

export const tar = (contents: Contents) =>
  packTar(
    Object.entries(contents).map(([name, content]) => ({
      header: { name, size: bytes(content).length, mtime: new Date(0) },
      body: bytes(content),
    })),
  );

export const ORIGIN = 'https://shop.example';

interface EntryOptions {
  status?: number;
  type?: string;
  /** A string is the body as it is; anything else is sent as JSON. */
  reply?: unknown;
  body?: unknown;
  headers?: Record<string, string>;
  replyHeaders?: Record<string, string>;
  content?: object;
  postData?: object;
  extra?: object;
}

/** An entry from `GET /path` or `GET https://host/path`. */
export function entry(line: string, options: EntryOptions = {}) {
  const [method, address = ''] = line.split(' ');
  const { status = 200, type = 'application/json', reply, body, headers = {}, content, extra } = options;
  const text = typeof reply === 'string' ? reply : JSON.stringify(reply);
  const postData = body ? { mimeType: 'application/json', text: JSON.stringify(body) } : options.postData;
  return {
    startedDateTime: '2030-01-01T00:00:00Z',
    request: {
      method,
      url: new URL(address, ORIGIN).href,
      headers: Object.entries(headers).map(([name, value]) => ({ name, value })),
      postData,
    },
    response: {
      status,
      headers: Object.entries(options.replyHeaders ?? {}).map(([name, value]) => ({ name, value })),
      content: { size: Buffer.byteLength(text ?? ''), mimeType: type, text, ...content },
    },
    ...extra,
  };
}

export const script = (address: string, code?: string, options?: EntryOptions) =>
  entry(`GET ${address}`, { type: 'text/javascript', reply: code, ...options });

export const har = (...entries: unknown[]) =>
  JSON.stringify({ log: { version: '1.2', creator: { name: 'test', version: '1' }, entries } });

export const APP_ENTRIES = [
  entry('GET /', { type: 'text/html', reply: PAGE }),
  script('/assets/main.js?v=3', MAIN),
  script('/assets/orders.js', ORDERS),
  entry('GET /locales/en.json', { reply: APP['locales/en.json'] }),
];
