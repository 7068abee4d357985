// A build for old browsers repeats the modern one beside it.
import type { AppFile } from './contents.ts';
import { baseName, folderOf, resolvePath } from './names.ts';
import type { Page, PageElement } from './types.ts';

const LEGACY_MARK = /[.-](legacy|es5)(?=[.-])/i;

/** The same for `app-legacy.3f2a1b9c.js` and `app.77c0e1d2.js`, or `main-es5.js` and `main-es2015.js`. */
function stemOf(address: string): string {
  const name = baseName(address).replace(/[.-](legacy|es5|es20\d\d|modern)(?=[.-])/i, '');
  return folderOf(address) + name.replace(/(\.[\da-f]{6,32}|-[\w-]{8})?\.[cm]?js$/i, '');
}

export function sourceOf(element: PageElement): string | undefined {
  return (element.attributes.get('src') ?? element.attributes.get('data-src'))?.value.trim();
}

/** The page's scripts that a browser with modules skips, if it has modules to run instead. */
export function fallbacksOf({ elements }: Page): PageElement[] {
  const scripts = elements.filter(({ tag }) => tag === 'script');
  const hasModule = scripts.some((script) => script.attributes.get('type')?.value === 'module' && sourceOf(script));
  return hasModule ? scripts.filter(({ attributes }) => attributes.has('nomodule')) : [];
}

export function legacyScripts(scripts: readonly AppFile[], pages: readonly Page[]): Set<AppFile> {
  const named = new Set(pages.flatMap(fallbacksOf).map((script) => baseName(resolvePath('', sourceOf(script) ?? ''))));
  const isFallback = ({ address }: AppFile): boolean => named.has(baseName(address));
  const isMarked = ({ address }: AppFile): boolean => LEGACY_MARK.test(baseName(address));
  if (!scripts.some((script) => isMarked(script) || isFallback(script))) return new Set();
  const modern = scripts.filter((script) => !isMarked(script) && !isFallback(script));
  const stems = new Set(modern.map(({ address }) => stemOf(address)));
  const twins = scripts.filter((script) => isMarked(script) && stems.has(stemOf(script.address)));
  // One chunk called "editor-legacy" beside "editor" is a feature. A second build has a twin for most files.
  const isSecondBuild = [...named].some((name) => LEGACY_MARK.test(name)) || twins.length * 2 > modern.length;
  return new Set(modern.length > 0 ? [...(isSecondBuild ? twins : []), ...scripts.filter(isFallback)] : []);
}
