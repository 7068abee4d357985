// GitHub-flavoured Markdown. Whatever came from the input passes through `text` or `code`, and so stays text.
import { oneLine, printable } from '../text.ts';

/** Markup anywhere; an underscore at a word's edge; an entity; the start of an automatic link. */
const INLINE_MARKUP = /[\\`*[\]<>~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)|:(?=\/\/)|(?<=www)\.|(?<=\S)@/giu;

export function text(plain: string): string {
  return oneLine(plain)
    .replace(INLINE_MARKUP, '\\$&')
    .replace(/^[#+=-]|(?<=^\d+)[.)](?= |$)|#$|!$/g, '\\$&');
}

/** What a person wrote, with its line breaks. A table's cell can hold no other kind of break. */
export function written(plain: string): string {
  return plain.trim().split(/\r?\n/).map(text).join('<br>');
}

export function quoted(plain: string): string {
  return `“${text(plain)}”`;
}

export function code(plain: string): string {
  const content = printable(plain.replace(/[^\S ]+/g, ' '));
  if (content.trim() === '') return '';
  // Parsers disagree on where a table cell ends when a code span holds `\|`.
  if (content.includes('\\|')) return `<code>${text(plain)}</code>`;
  const longestRun = (content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${content} ${fence}` : fence + content + fence;
}

export function codes(names: readonly string[]): string {
  return names.map((name) => code(name) || '(empty)').join(', ');
}

export function heading(level: number, content: string): string {
  return `${'#'.repeat(level)} ${content}`;
}

export function link(content: string, anchor: string | undefined): string {
  return anchor === undefined ? content : `[${content}](#${anchor})`;
}

export function list(items: readonly string[]): string {
  return items
    .filter(Boolean)
    .map((item) => `- ${item}`)
    .join('\n');
}

/** Columns with nothing in them are left out. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const used = header.map((_, column) => rows.some((row) => row[column]));
  const line = (cells: readonly string[]): string =>
    `| ${cells
      .filter((_, column) => used[column])
      .map((cell) => cell.replaceAll('|', '\\|'))
      .join(' | ')} |`;
  return rows.length === 0 ? '' : [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

/** The anchor that GitHub gives a heading with this plain text. */
export function slug(plain: string): string {
  return oneLine(plain)
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');
}

/** GitHub numbers the headings that share an anchor, in the order in which they stand. */
export function createAnchors(): (heading: string) => string {
  const used = new Set<string>();
  return (heading) => {
    let anchor = slug(heading);
    for (let count = 1; used.has(anchor); count++) anchor = `${slug(heading)}-${count}`;
    used.add(anchor);
    return anchor;
  };
}

/** Blocks with an empty line between them; empty ones are dropped. */
export function document(blocks: readonly string[]): string {
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
