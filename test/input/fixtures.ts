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
      headers: [],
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
