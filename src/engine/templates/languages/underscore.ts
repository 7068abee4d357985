// Underscore's and lodash's templates: https://underscorejs.org/#template

import { Kind } from '../../syntax/kinds.ts';
import { Expressions, scoped } from '../expressions.ts';
import type { TemplateLanguage } from '../language.ts';
import type { Block } from '../markup.ts';
import { translateTagged } from '../tagged.ts';
import { writeEach, writeIf, type Piece, type Stretch } from '../writing.ts';

const TAG = /<%([=-]?)([^]*?)%>/g;
const BLOCK = /^<%(?![=-])/;
const EACH =
  /(?:_\.(?:each|forEach|map)\(\s*([^]+?)\s*,|^\s*([\w$.]+)\.(?:each|forEach|map)\()\s*(?:function\s*)?\(?\s*([\w$]+)/;

function readTag(
  expressions: Expressions,
  [, sign, code = '']: RegExpMatchArray,
  at: Stretch,
  locals: ReadonlySet<string>,
): Block | undefined {
  const value = (text: string): Piece => expressions.value(scoped(text.replace(/;\s*$/, ''), locals), at);
  if (sign) return { kind: 'value', piece: value(code) };
  if (/^\s*\}\s*else\b/.test(code)) return { kind: 'else' };
  if (/^\s*\}/.test(code)) return { kind: 'close' };
  if (!/\{\s*$/.test(code)) return undefined;
  const [, given, receiver, local] = EACH.exec(code) ?? [];
  if (local) return { kind: 'open', local, wrap: (shown) => writeEach(value((given ?? receiver)!), local, shown) };
  const test = /^\s*if\s*\(([^]*)\)\s*\{\s*$/.exec(code)?.[1];
  return { kind: 'open', wrap: (shown, otherwise) => (test ? writeIf(value(test), shown, otherwise) : shown) };
}

export const underscore: TemplateLanguage = {
  name: 'Underscore',
  isUsed: (tree) => tree.named('template', Kind.Member).length > 0,
  fits: ({ text, isPage }) => !isPage && /<%[^]*%>/.test(text) && /<[a-z]/.test(text),
  translate: (source, expressions) =>
    translateTagged(source, expressions, TAG, BLOCK, (...tag) => readTag(expressions, ...tag)),
};
