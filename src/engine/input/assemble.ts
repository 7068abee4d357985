// The fifth stage: decoded files become the app's scripts, pages and data, with nothing in them twice.
import { compareText } from '../spec/ids.ts';
import type { AppFile } from './contents.ts';
import type { ParsedPage } from './html-page.ts';
import { fallbacksOf, legacyScripts } from './legacy.ts';
import { baseName, someOf } from './names.ts';
import { inputGap, type Reading } from './reading.ts';
import type { AppInput, Script } from './types.ts';

export type Parts = Pick<AppInput, 'scripts' | 'pages' | 'data'>;

/**
 * Drops second copies: `main.js` and `main.js?v=3`, or one app given both as a folder and as a zip.
 * Files that are alike under different names all stay, since imports and routes go by name.
 */
function withoutCopies(files: readonly AppFile[]): AppFile[] {
  const byName = new Map<string, AppFile[]>();
  const isCopyOf = (a: AppFile, b: AppFile): boolean =>
    (`/${a.address}`.endsWith(`/${b.address}`) || `/${b.address}`.endsWith(`/${a.address}`)) &&
    a.file.text === b.file.text;
  const shallowFirst = files.toSorted((a, b) => a.file.path.length - b.file.path.length);
  const kept = shallowFirst.filter((file) => {
    const namesakes = byName.get(baseName(file.address)) ?? [];
    // Only the shortest few can be the original, which keeps thousands of `index.js` quick.
    if (namesakes.slice(0, 50).some((other) => isCopyOf(file, other))) return false;
    namesakes.push(file);
    byName.set(baseName(file.address), namesakes);
    return true;
  });
  return kept.sort((a, b) => compareText(a.file.path, b.file.path));
}

async function parsePages(files: readonly AppFile[], reading: Reading): Promise<ParsedPage[]> {
  if (files.length === 0) return [];
  const { parsePage } = await import('./html-page.ts');
  return files.flatMap(({ file, address }) => {
    try {
      return [parsePage(file, address)];
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const reason = `${file.path} is nested too deeply to be read.`;
      reading.gaps.push(
        inputGap('parse-error', file.path, reason, 'Check that the file is the page that the server sends.'),
      );
      return [];
    }
  });
}

function inlineScripts({ page, scripts }: ParsedPage): Script[] {
  const fallbacks = fallbacksOf(page);
  return scripts.filter(({ start }) => !fallbacks.some(({ span }) => span.start <= start && start < span.end));
}

export async function assemble(all: readonly AppFile[], reading: Reading): Promise<Parts> {
  const files = withoutCopies(all);
  const ofKind = (kind: AppFile['kind']): AppFile[] => files.filter((file) => file.kind === kind);
  const parsed = await parsePages(ofKind('page'), reading);
  const pages = parsed.map(({ page }) => page);
  const legacy = legacyScripts(ofKind('script'), pages);
  if (legacy.size > 0) {
    const names = [...legacy].map(({ file }) => file.path).sort(compareText);
    reading.notes.push(`The second build, for old browsers, was left out: ${someOf(names)}.`);
  }
  const scripts = ofKind('script')
    .filter((script) => !legacy.has(script))
    .map(({ file, address }): Script => ({ file, address, start: 0, end: file.text.length }))
    .concat(parsed.flatMap(inlineScripts))
    .sort((a, b) => compareText(a.file.path, b.file.path) || a.start - b.start);
  return { scripts, pages, data: ofKind('data').map(({ file }) => file) };
}
