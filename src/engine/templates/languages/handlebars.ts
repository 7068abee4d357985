// Handlebars and Mustache: https://handlebarsjs.com/guide/

import { Expressions, scoped } from '../expressions.ts';
import type { TemplateLanguage } from '../language.ts';
import type { Block } from '../markup.ts';
import { translateTagged } from '../tagged.ts';
import { listed, SCOPE, writeEach, writeIf, writeWith, type Piece, type Stretch } from '../writing.ts';

const TAG = /\{\{\{?~?\s*([#/^>!&]?)([^]*?)~?\}?\}\}/g;
const BLOCK = /^\{\{~?\s*(?:[#/^!>]|else\b)/;
const TRANSLATES = /^(?:t|_|__|i18n|translate)$/;

function readTag(
  expressions: Expressions,
  [, sign, inside = '']: RegExpMatchArray,
  at: Stretch,
  locals: ReadonlySet<string>,
): Block | undefined {
  const [call = '', declared] = inside.split(/\sas\s+\|\s*/);
  const [head = '', ...given] = call.match(/"[^"]*"|'[^']*'|[^\s()]+/g) ?? [];
  const path = (text = 'this'): string =>
    /^["']/.test(text)
      ? text
      : scoped(
          text
            .replace(/^\w+=|\.\.\/|^\.\/|@/g, '')
            .replaceAll('/', '.')
            .replace(/^\.$/, 'this')
            .replace(/-|\.\[?\d+\]?/g, ''),
          locals,
        );
  if (sign === '/') return { kind: 'close' };
  if (head === 'else' || (sign === '^' && !head)) return { kind: 'else' };
  if (sign === '!' || sign === '>') return undefined;
  if (sign !== '#' && sign !== '^') {
    const code = !given.length
      ? path(head)
      : TRANSLATES.test(head)
        ? `$translate(${path(given[0])})`
        : `[${given.map(path).join()}]`;
    return { kind: 'value', piece: expressions.value(code, at) };
  }
  const subject = expressions.value(path(given[0] ?? head), at);
  const local = /^[\w$]+/.exec(declared ?? '')?.[0];
  const wrap = (shown: Piece, otherwise?: Piece): Piece => {
    if (head === 'with') return writeWith(subject, local ?? SCOPE, shown);
    if (head === 'each' || (!given.length && sign === '#'))
      return listed([writeEach(subject, local ?? SCOPE, shown), otherwise ?? 'null']);
    return writeIf(head === 'unless' || sign === '^' ? ['!', subject] : subject, shown, otherwise);
  };
  return { kind: 'open', local, wrap };
}

export const handlebars: TemplateLanguage = {
  name: 'Handlebars',
  isUsed: (tree) => ['Handlebars', 'Mustache', 'Hogan', 'registerHelper'].some((name) => tree.named(name).length > 0),
  fits: ({ text, isPage }) => !isPage && /\{\{[^]*\}\}/.test(text),
  translate: (source, expressions) =>
    translateTagged(source, expressions, TAG, BLOCK, (...tag) => readTag(expressions, ...tag)),
};
