// The last stage: what the input shows to be missing, or to be beyond a reader of JavaScript.
import type { Gap } from '../spec/types.ts';
import type { Parts } from './assemble.ts';
import type { Entry } from './entry.ts';
import { isEmbeddedService } from './hosts.ts';
import { parseJson } from './json.ts';
import { fallbacksOf } from './legacy.ts';
import { addressOf, baseName, resolvePath, someOf } from './names.ts';
import { createQuote } from './quote.ts';
import { inputGap, type Reading } from './reading.ts';
import type { Script, TextFile } from './types.ts';

const COMPILED_APPS = [
  { file: /(^|\/)main\.dart\.(m?js|wasm)$/, name: 'a Flutter app, compiled from Dart' },
  { file: /(^|\/)_framework\/blazor\.[\w.]*js$/, name: 'a Blazor app, whose logic is .NET code' },
] as const;
const OBFUSCATED_NAME = /\b(a\d+)?_0x[\da-f]{4,6}\b/g;
const OBFUSCATION_SAMPLE = 4096;
/** A longer script is not searched for being all comments. */
const BLANK_LENGTH = 16_384;
const FROM_TRAFFIC = 'Record a session as a HAR to get its calls; the rest needs its source.';

function absentScripts({ pages, scripts }: Parts, paths: readonly string[], reading: Reading): void {
  // Matching by name alone sees through <base>, a CDN and the prefix that a server mounts the app at.
  const known = new Set(paths.map((path) => baseName(addressOf(path))));
  const hasOwnScripts = scripts.some(({ start }) => start === 0);
  const quote = createQuote({ originalOf: () => undefined });
  const hosts = new Set<string>();
  for (const page of pages) {
    const fallbacks = fallbacksOf(page);
    for (const element of page.elements) {
      const source = element.tag === 'script' && !fallbacks.includes(element) && element.attributes.get('src');
      if (!source) continue;
      const name = baseName(addressOf(resolvePath('', source.value.trim())));
      if (!name || known.has(name) || /^(data|blob|[\w-]+-extension):/.test(source.value) || /[<>{}%]/.test(name))
        continue;
      known.add(name);
      const host = /^(?:https?:)?\/\/(?:[^/@]*@)?([^/?#]+)/i.exec(source.value)?.[1];
      if (host && (hasOwnScripts || isEmbeddedService(host))) hosts.add(host);
      else {
        const reason = `${page.file.path} loads ${name}, which is not in the input.`;
        const remedy = 'Give the whole build folder, or record the app as a HAR with the cache turned off.';
        reading.gaps.push(inputGap('missing-chunk', quote(source.span), reason, remedy));
      }
    }
  }
  if (hosts.size > 0)
    reading.notes.push(`Scripts that pages load from other hosts were not read: ${someOf([...hosts])}.`);
}

function compiledApp({ scripts }: Parts, paths: readonly string[], files: readonly Entry[]): Gap[] {
  const gap = (path: string, name: string): Gap[] => [
    inputGap(
      'unreadable',
      path,
      `This is ${name}. Its screens, calls and rules cannot be read from its scripts.`,
      FROM_TRAFFIC,
    ),
  ];
  for (const { file, name } of COMPILED_APPS) {
    const path = paths.find((candidate) => file.test(addressOf(candidate)));
    if (path) return gap(path, name);
  }
  // Many apps carry a codec or a parser as WebAssembly. It is the app only when the scripts are little more than a loader.
  const code = scripts.reduce((sum, { start, end }) => sum + end - start, 0);
  const module = files.find(({ path, size }) => /\.wasm$/i.test(addressOf(path)) && size > code * 4);
  return module ? gap(module.path, 'mostly WebAssembly, which is not decoded') : [];
}

function isObfuscated({ file, start, end }: Script): boolean {
  const sample = file.text.slice(start, Math.min(end, start + OBFUSCATION_SAMPLE));
  return sample.includes('_0x') && (sample.match(OBFUSCATED_NAME)?.length ?? 0) >= 10;
}

function isBrokenJson({ text }: TextFile): boolean {
  return /\S/.test(text) && parseJson(text) === undefined;
}

function isBlank({ file, start, end }: Script): boolean {
  return end - start < BLANK_LENGTH && !/[^\s;]/.test(file.text.slice(start, end).replace(/\/\/.*|\/\*[^]*?\*\//g, ''));
}

/** Input that holds nothing to read must not pass for an app that does nothing. */
export function reportAbsentCode({ scripts, pages }: Parts, reading: Reading): void {
  const hasForm = pages.some(({ elements }) => elements.some(({ tag }) => tag === 'form'));
  const path = (scripts[0] ?? pages[0])?.file.path;
  if (path === undefined || hasForm || reading.gaps.length > 0 || !scripts.every(isBlank)) return;
  const reason =
    scripts.length > 0 ? `${path} holds no code, and no other script does.` : `${path} holds no script and no form.`;
  const remedy = "Give the app's whole build folder, or a HAR recording of the app in use.";
  reading.gaps.push(inputGap('missing-chunk', path, reason, remedy));
}

export function reportBlindSpots(
  parts: Parts,
  paths: readonly string[],
  files: readonly Entry[],
  reading: Reading,
): void {
  absentScripts(parts, paths, reading);
  reading.gaps.push(...compiledApp(parts, paths, files));
  for (const { file } of parts.scripts.filter(isObfuscated)) {
    const reason = `${file.path} is obfuscated: its strings are decoded only when it runs, and it is never run.`;
    reading.gaps.push(
      inputGap('unreadable', file.path, reason, `Give a build made without the obfuscator. ${FROM_TRAFFIC}`),
    );
  }
  for (const { path } of parts.data.filter(isBrokenJson)) {
    reading.gaps.push(
      inputGap(
        'parse-error',
        path,
        `${path} is not valid JSON, so it was not used.`,
        'Get the file again, as the server sends it.',
      ),
    );
  }
}
