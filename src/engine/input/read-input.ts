import { compareText } from '../spec/ids.ts';
import { decodeText } from './decode.ts';
import { InputError } from './input-error.ts';
import { openSourceMap, type MapFault, type SourceMap } from './source-map.ts';
import type { AppInput, InputFile, Page, ReadOptions, Script, TextFile } from './types.ts';

async function bytesOf(file: InputFile): Promise<Uint8Array> {
  return file.bytes?.() ?? new Uint8Array(await (await file.open()).arrayBuffer());
}

/** Finds the app in what the user gave, and decodes it. Throws an `InputError` if there is none. */
export async function readInput(files: readonly InputFile[], options: ReadOptions = {}): Promise<AppInput> {
  const sorted = files.toSorted((a, b) => compareText(a.path, b.path));
  const byPath = new Map(sorted.map((file) => [file.path, file]));
  const scripts: Script[] = [];
  const pages: Page[] = [];
  const data: TextFile[] = [];
  const packed = new Map<TextFile, Uint8Array>();
  const opened = new Map<TextFile, SourceMap | MapFault>();
  for (const [done, source] of sorted.entries()) {
    const { path } = source;
    if (!/\.([cm]?js|html?|ejs|json|webmanifest)$/i.test(path)) continue;
    options.onProgress?.({ stage: 'reading', done, total: sorted.length, detail: path });
    const file = { path, text: decodeText(await bytesOf(source)) };
    if (/\.[cm]?js$/i.test(path)) {
      scripts.push({ file, address: path, start: 0, end: file.text.length });
      const map = byPath.get(`${path}.map`);
      if (map) packed.set(file, await bytesOf(map));
    } else if (/\.(json|webmanifest)$/i.test(path)) {
      data.push(file);
    } else {
      const parsed = (await import('./html-page.ts')).parsePage(file, path);
      pages.push(parsed.page);
      scripts.push(...parsed.scripts);
    }
  }
  if (scripts.length + pages.length === 0) throw new InputError('The input holds no script and no page.');
  const mapOf = (file: TextFile): SourceMap | undefined => {
    const bytes = packed.get(file);
    if (!bytes) return undefined;
    const map = opened.get(file) ?? openSourceMap(bytes, file.text);
    opened.set(file, map);
    return typeof map === 'string' ? undefined : map;
  };
  return {
    scripts,
    pages,
    data,
    paths: [...byPath.keys()],
    notes: [],
    gaps: [],
    hasSourceMap: (file) => packed.has(file),
    originalOf: (file, offset) => mapOf(file)?.originalOf(offset),
    originalTextOf: (file, source) => mapOf(file)?.textOf(source),
  };
}
