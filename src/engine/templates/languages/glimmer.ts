// Ember's compiled templates, from 2.10 on: statements as JSON, in Glimmer's wire format.

import { parseJson } from '../../input/json.ts';
import { Kind } from '../../syntax/kinds.ts';
import { Expressions } from '../expressions.ts';
import type { TemplateLanguage } from '../language.ts';
import { handlerKey } from '../markup.ts';
import {
  joined,
  listed,
  quoted,
  writeEach,
  writeElement,
  writeIf,
  writeWith,
  type Piece,
  type Stretch,
} from '../writing.ts';
import {
  arrayOf,
  expressionCode,
  freeName,
  hashOf,
  helperCode,
  localName,
  type Tables,
} from './glimmer-expressions.ts';

const SHORT_TAGS = ['div', 'span', 'p', 'a'];
const SHORT_ATTRIBUTES = ['class', 'id', 'value', 'name', 'type', 'style', 'href'];
/** Blocks that have had opcodes of their own since Ember 3.25. */
const KEYWORDS: Readonly<Record<number, string>> = { 41: 'if', 42: 'each', 43: 'with', 44: 'let' };

const nameIn = (short: readonly string[], name: unknown): string =>
  typeof name === 'number' ? (short[name] ?? '') : String(name);

interface Open {
  readonly tag: string;
  readonly at: Stretch;
  readonly props: Map<string, Piece>;
  readonly children: Piece[];
  isFlushed: boolean;
}

class StatementReader {
  /** Statements are met in the order of the text, so each is sought from where the last one began. */
  private cursor = 0;

  constructor(
    private readonly text: string,
    private readonly wire: Tables,
    private readonly expressions: Expressions,
  ) {}

  block(block: unknown): Piece[] {
    const statements = Array.isArray(block) ? block[0] : (block as { statements?: unknown } | null)?.statements;
    const open: Open[] = [{ tag: '', at: { start: 0, end: 0 }, props: new Map(), children: [], isFlushed: true }];
    for (const statement of arrayOf(statements).map(arrayOf)) {
      const top = open.at(-1)!;
      const [opcode, first] = statement as [number, unknown];
      if (!top.isFlushed) {
        if (statement.length === 1) top.isFlushed = true;
        else this.attribute(statement, top.props);
      } else if (statement.length === 1) {
        if (open.length > 1) open.pop();
        if (open.at(-1) !== top) open.at(-1)!.children.push(writeElement(top.tag, top.props, top.children, top.at));
      } else if (opcode >= 6 && opcode <= 11 && typeof first !== 'object' && statement.length <= 3) {
        const tag = nameIn(SHORT_TAGS, first);
        open.push({ tag, at: this.place(statement), props: new Map(), children: [], isFlushed: false });
      } else top.children.push(...this.content(statement));
    }
    return open[0]!.children;
  }

  private place(part: unknown): Stretch {
    const json = JSON.stringify(part);
    const found = this.text.indexOf(json.slice(0, 60), this.cursor);
    if (found >= 0) this.cursor = found;
    return { start: this.cursor, end: Math.min(this.text.length, this.cursor + json.length) };
  }

  private value(expression: unknown): Piece {
    return this.expressions.value(expressionCode(this.wire, expression), this.place(expression ?? null));
  }

  private attribute(statement: readonly unknown[], props: Map<string, Piece>): void {
    const [opcode, name, value] = statement as [number, unknown, unknown];
    if (opcode > 4) {
      if (statement.length > 2)
        props.set(
          nameIn(SHORT_ATTRIBUTES, name).replace(/^on(\w+)/, (_, event: string) => handlerKey(event)),
          this.value(value),
        );
      return;
    }
    const [modifier, given] = [freeName(this.wire, name), arrayOf(value)];
    if (modifier === 'on') props.set(handlerKey(String(given[0])), this.value(given[1]));
    else if (modifier === 'action')
      props.set('onClick', this.expressions.value(helperCode(this.wire, modifier, given, null), this.place(statement)));
    else props.set(`modifier${props.size}`, listed(given.map((one) => this.value(one))));
  }

  private content(statement: readonly unknown[]): Piece[] {
    const { wire } = this;
    const [opcode, first, second, third, fourth, fifth] = statement as [number, ...unknown[]];
    if (opcode <= 2) {
      const isComment = opcode === 2 && wire.getsSymbol === undefined;
      if (typeof first === 'string')
        return first.trim() && !isComment ? [quoted(first.replace(/\s+/g, ' ').trim(), this.place(first))] : [];
      const [, callee, params, hash] = arrayOf(first);
      const name = arrayOf(first).length > 3 ? freeName(wire, callee) : undefined;
      const isComponent = name && /-|^(?:input|textarea)$/.test(name) && !arrayOf(params).length;
      return [isComponent ? this.component(name, statement, [], hash, []) : this.value(first)];
    }
    const keyword = KEYWORDS[opcode];
    if (keyword)
      return [
        this.control(
          keyword,
          statement,
          keyword === 'let' ? arrayOf(first) : [first],
          null,
          keyword === 'each' ? [third, fourth] : [second, third],
        ),
      ];
    const blocks = Array.isArray(fourth) ? arrayOf(fourth[1]) : [fourth, fifth];
    const name = freeName(wire, first) ?? 'div';
    if (opcode === 8 || opcode === 5) return [this.component(name, statement, arrayOf(second), third, blocks)];
    return opcode === 6 || opcode === 4 ? [this.control(name, statement, arrayOf(second), third, blocks)] : [];
  }

  private control(
    name: string,
    statement: readonly unknown[],
    params: readonly unknown[],
    hash: unknown,
    blocks: readonly unknown[],
  ): Piece {
    if (!/^(?:(?:liquid-)?(?:if|unless)|each|with|let)$/.test(name)) {
      const route = name === 'link-to' ? [[11, 'route', params[0]]] : [];
      return this.component(name, statement, route, hash, blocks);
    }
    const [first = 'null', ...others] = params.map((one) => this.value(one ?? null));
    const [shown = '[]', otherwise] = blocks.filter(Boolean).map((block) => listed(this.block(block)));
    const [local = '_', ...more] = parametersOfBlock(blocks[0]);
    if (name === 'each') return listed([writeEach(first, local, shown), otherwise ?? 'null']);
    if (name === 'with' || name === 'let') return writeWith(joined([first, ...others]), [local, ...more].join(), shown);
    return writeIf(name.endsWith('unless') ? ['!', first] : first, shown, otherwise);
  }

  private component(
    name: string,
    statement: readonly unknown[],
    attributes: readonly unknown[],
    hash: unknown,
    blocks: readonly unknown[],
  ): Piece {
    const { start } = this.place(statement);
    const props = new Map<string, Piece>();
    for (const attribute of attributes) this.attribute(arrayOf(attribute), props);
    for (const [key, value] of hashOf(hash)) props.set(key, this.value(value));
    const tag = name
      .replaceAll('::', '/')
      .replace(/([a-z\d])([A-Z])/g, '$1-$2')
      .toLowerCase();
    const children = blocks.filter(Boolean).flatMap((block) => this.block(block));
    return writeElement(tag === 'link-to' ? 'a' : tag, props, children, {
      start,
      end: Math.min(this.text.length, start + name.length + 8),
    });
  }
}

function parametersOfBlock(block: unknown): string[] {
  return arrayOf(Array.isArray(block) ? block[1] : (block as { parameters?: unknown } | null)?.parameters).map(
    localName,
  );
}

export const glimmer: TemplateLanguage = {
  name: 'Ember',
  isUsed: (tree) =>
    tree.named('block', Kind.Property).length > 0 &&
    (tree.named('Ember').length > 0 || tree.named('createTemplateFactory').length > 0),
  fits: ({ text }) => /^(?:\{"(?:symbols|statements)":|\[\[\[\d)/.test(text),
  translate({ text }, expressions) {
    const block = parseJson(text);
    const { symbols, upvars } = Array.isArray(block)
      ? { symbols: block[1], upvars: block.at(-1) }
      : ((block ?? {}) as Record<string, unknown>);
    const getsSymbol = Array.isArray(block) ? 30 : upvars ? 32 : undefined;
    const wire = { symbols: arrayOf(symbols).map(String), upvars: arrayOf(upvars).map(String), getsSymbol };
    return new StatementReader(text, wire, expressions).block(block);
  },
};
