// What the HTML page and the web manifest say that the app is.
import { parseJson, recordOf, stringOf } from '../../input/json.ts';
import type { AppInput, Page, PageElement, Span, TextFile } from '../../input/types.ts';
import { compareText } from '../../spec/ids.ts';
import { type Quoted, tellingText, type Words } from './quoted.ts';

const TITLE_METAS = ['application-name', 'og:site_name', 'apple-mobile-web-app-title', 'og:title'];
const DESCRIPTION_METAS = ['description', 'og:description'];

const depthOf = (file: TextFile): number => file.path.split('/').length;

function quoted(text: string, span: Span, note: string): Quoted[] {
  return tellingText(text) ? [{ text: tellingText(text), span, note }] : [];
}

/** The page that starts the app. Others are error pages, sign-in callbacks and the pages of embedded tools. */
export function mainPage({ pages }: AppInput): Page | undefined {
  const rank = ({ file, elements }: Page): number =>
    (elements.some(({ tag }) => tag === 'script') ? 0 : 100) +
    2 * depthOf(file) +
    (/(?:^|\/)index\.[^/]+$/.test(file.path) ? 0 : 1);
  return pages.toSorted((a, b) => rank(a) - rank(b) || compareText(a.file.path, b.file.path))[0];
}

function metas(elements: readonly PageElement[], names: readonly string[]): Quoted[] {
  return names.flatMap((name) =>
    elements.flatMap(({ tag, attributes }) => {
      const key = attributes.get('name') ?? attributes.get('property');
      const content = attributes.get('content');
      if (tag !== 'meta' || !content || key?.value.toLowerCase() !== name) return [];
      return quoted(content.value, content.span, `the page's ${name}`);
    }),
  );
}

function isManifest(file: TextFile, json: Record<string, unknown>): boolean {
  return (
    file.path.endsWith('.webmanifest') || ['start_url', 'short_name', 'display', 'icons'].some((key) => key in json)
  );
}

function manifestEntry(file: TextFile, json: Record<string, unknown>, key: string): Quoted[] {
  const value = stringOf(json[key]);
  // Shortcuts and screenshots have names too, so the entry is found by its value.
  for (const match of file.text.matchAll(new RegExp(`"${key}"\\s*:\\s*("(?:[^"\\\\]|\\\\.)*")`, 'g'))) {
    if (parseJson(match[1]!) !== value) continue;
    return quoted(value, { file, start: match.index, end: match.index + match[0].length }, `the manifest's ${key}`);
  }
  return [];
}

function manifestWords({ data }: AppInput): Words {
  const candidates = data.filter((file) => /manifest[^/]*$/i.test(file.path));
  for (const file of candidates.toSorted((a, b) => depthOf(a) - depthOf(b))) {
    const json = recordOf(parseJson(file.text));
    if (!isManifest(file, json) || /create react app sample/i.test(stringOf(json['name']))) continue;
    return {
      titles: ['name', 'short_name'].flatMap((key) => manifestEntry(file, json, key)),
      descriptions: manifestEntry(file, json, 'description'),
    };
  }
  return { titles: [], descriptions: [] };
}

export function pageWords(input: AppInput): Words {
  const elements = mainPage(input)?.elements ?? [];
  // A server's placeholder among the head's elements ends the head early, and the title falls into the body.
  const title = elements.find(
    ({ tag, parent }) => tag === 'title' && (parent?.tag === 'head' || parent?.tag === 'body'),
  );
  const manifest = manifestWords(input);
  return {
    titles: [
      ...(title ? quoted(title.text, title.span, "the page's title") : []),
      ...manifest.titles,
      ...metas(elements, TITLE_METAS),
    ],
    descriptions: [...metas(elements, DESCRIPTION_METAS), ...manifest.descriptions],
  };
}
