// A template's expressions, as code.

import { Draft } from '../syntax/parse/draft.ts';
import { readProgram } from '../syntax/parse/quick/program.ts';
import { placed, SCOPE, type Piece, type Stretch } from './writing.ts';

const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\.\s*[\w$]+|\d[\w.]*|[A-Za-z_$][\w$]*/g;
const NO_MEMBERS = new Set(
  `true false null undefined typeof instanceof in new function return var if else void event Math JSON Date Object
  window document`.split(/\s+/),
);

/** Makes each free name a member of the scope. */
export function scoped(expression: string, locals: ReadonlySet<string>): string {
  return expression.replace(TOKEN, (token, at: number) => {
    if (!/^[A-Za-z_$]/.test(token) || NO_MEMBERS.has(token) || locals.has(token)) return token;
    if (token === 'this') return SCOPE;
    const isKey = /^\s*:/.test(expression.slice(at + token.length)) && /[{,]\s*$/.test(expression.slice(0, at));
    return isKey ? token : `${SCOPE}.${token}`;
  });
}

/** Splits at a separator that stands outside all quotes and brackets. A doubled one, as in `||`, is none. */
export function splitOutside(text: string, separator: string): string[] {
  const parts: string[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\|\||[^]/g)) {
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    else if (token === separator && depth === 0) {
      parts.push(text.slice(from, index));
      from = index + 1;
    }
  }
  return [...parts, text.slice(from)];
}

/** Checks each expression alone, so that one which we cannot read costs no other. */
export class Expressions {
  /** The places of those that did not parse. */
  readonly unread: Stretch[] = [];

  constructor(private readonly draft: Draft) {}

  value(code: string, at: Stretch): Piece {
    return this.checked(`(${code}\n)`, at) ?? 'void 0';
  }

  statements(code: string, at: Stretch): Piece {
    return this.checked(code, at) ?? '';
  }

  private checked(code: string, at: Stretch): Piece | undefined {
    try {
      readProgram(`function f(){${code}\n}`, this.draft);
      return placed(at, code);
    } catch {
      this.unread.push(at);
      return undefined;
    }
  }
}
