// Languages whose tags stand anywhere in the HTML, as Handlebars' and Underscore's do.

import { Expressions } from './expressions.ts';
import type { TemplateSource } from './language.ts';
import { translateMarkup, type Block, type Dialect } from './markup.ts';
import type { Piece, Stretch } from './writing.ts';

type TagReader = (match: RegExpMatchArray, at: Stretch, locals: ReadonlySet<string>) => Block | undefined;

/** A tag that structures the template becomes a comment of the same length, which HTML allows even inside a table. */
export function translateTagged(
  source: TemplateSource,
  expressions: Expressions,
  tag: RegExp,
  isBlock: RegExp,
  read: TagReader,
): Piece[] {
  const blocks = new Map<number, RegExpMatchArray>();
  const blanked = source.text.replace(tag, (found) => ' '.repeat(found.length));
  let html = '';
  for (const match of source.text.matchAll(tag)) {
    const { 0: found, index } = match;
    html += source.text.slice(html.length, index);
    const isInTag = blanked.lastIndexOf('<', index) > blanked.lastIndexOf('>', index);
    if (!isBlock.test(found)) html += found;
    else if (isInTag) html += ' '.repeat(found.length);
    else {
      blocks.set(index, match);
      html += `<!${' '.repeat(found.length - 3)}>`;
    }
  }
  const dialect: Dialect = {
    interpolation: tag,
    interpolate(match, at, locals) {
      const block = read(match, at, locals);
      return block?.kind === 'value' ? block.piece : undefined;
    },
    comment: (at, locals) => (blocks.has(at.start) ? read(blocks.get(at.start)!, at, locals) : undefined),
  };
  return translateMarkup(source, expressions, dialect, html + source.text.slice(html.length));
}
