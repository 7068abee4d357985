// HTML as element calls. A dialect says what its own attributes, tags and comments mean.
import { type DefaultTreeAdapterTypes as Html, parse, parseFragment } from 'parse5';
import { Expressions } from './expressions.ts';
import type { TemplateSource } from './language.ts';
import { joined, listed, placed, writeElement, writeHandler, type Piece, type Stretch } from './writing.ts';

export interface MarkupAttribute {
  readonly name: string;
  readonly value: string;
  readonly at: Stretch;
}

export type Wrapper = (inner: Piece) => Piece;

/** An element while its attributes are read. */
export interface Building {
  readonly tag: string;
  readonly attributes: readonly MarkupAttribute[];
  readonly props: Map<string, Piece>;
  /** Stands in place of its children. */
  content?: Piece;
  /** Outermost first. */
  readonly around: Wrapper[];
  readonly aroundChildren: Wrapper[];
  /** The names that loops declare, here and below. */
  readonly locals: Set<string>;
}

/** A tag or a comment that opens, divides or closes a stretch of siblings. */
export type Block =
  | { readonly kind: 'open'; readonly local?: string | undefined; wrap(shown: Piece, otherwise?: Piece): Piece }
  | { readonly kind: 'else' | 'close' }
  | { readonly kind: 'value'; readonly piece: Piece };

export interface Dialect {
  /** Finds the expressions in a text or an attribute. */
  readonly interpolation?: RegExp;
  interpolate?(match: RegExpMatchArray, at: Stretch, locals: ReadonlySet<string>): Piece | undefined;
  /** Returns whether the attribute was its own. */
  attribute?(attribute: MarkupAttribute, element: Building): boolean;
  comment?(at: Stretch, locals: ReadonlySet<string>): Block | undefined;
}

const UNSHOWN = new Set(['script', 'style', 'head', 'svg', 'noscript']);
const PLAIN =
  /^(?:id|name|type|value|for|href|action|method|enctype|form\w+|title|placeholder|label|heading|alt|role|aria-label|class|required|readonly|disabled|checked|selected|multiple|download|m(?:in|ax)(?:length)?|pattern|(?:uib-)?tooltip|data-i18n)$/;
/** Of a recorded page, only these keep their texts. */
const FIXED_WORDS = new Set(['label', 'legend', 'th']);

const rangeOf = (place: { startOffset: number; endOffset: number } | null | undefined): Stretch => ({
  start: place?.startOffset ?? 0,
  end: place?.endOffset ?? 0,
});
const wrapped = (inner: Piece, wrappers: readonly Wrapper[]): Piece =>
  wrappers.reduceRight((piece, wrap) => wrap(piece), inner);

class MarkupReader {
  constructor(
    private readonly source: TemplateSource,
    private readonly expressions: Expressions,
    private readonly dialect: Dialect,
  ) {}

  siblings(nodes: readonly Html.ChildNode[], outer: ReadonlySet<string>): Piece[] {
    interface Level {
      readonly block?: Block & { kind: 'open' };
      readonly locals: ReadonlySet<string>;
      readonly branches: Piece[][];
    }
    const levels: Level[] = [{ locals: outer, branches: [[]] }];
    const add = (piece: Piece): void => void levels.at(-1)!.branches.at(-1)!.push(piece);
    const close = (): void => {
      const { block, branches } = levels.pop()!;
      add(block!.wrap(listed(branches[0]!), branches.length > 1 ? listed(branches.slice(1).flat()) : undefined));
    };
    for (const node of nodes) {
      const { locals, branches } = levels.at(-1)!;
      const at = rangeOf(node.sourceCodeLocation);
      if ('tagName' in node) this.element(node, locals).forEach(add);
      else if ('value' in node) {
        const isKept = !this.source.isRecorded || FIXED_WORDS.has(node.parentNode?.nodeName ?? '');
        if (isKept && node.value.trim()) add(this.text(node.value, at, locals));
      } else {
        const block = this.dialect.comment?.(at, locals);
        if (block?.kind === 'open')
          levels.push({ block, locals: new Set([...locals, block.local ?? '']), branches: [[]] });
        else if (block?.kind === 'value') add(block.piece);
        else if (block?.kind === 'else') branches.push([]);
        else if (block && levels.length > 1) close();
      }
    }
    while (levels.length > 1) close();
    return levels[0]!.branches.flat();
  }

  /** A string, an expression, or a sum of both. */
  private text(written: string, at: Stretch, locals: ReadonlySet<string>): Piece {
    const { dialect } = this;
    const text = written.replace(/\s+/g, ' ').trim();
    const pieces: Piece[] = [];
    let from = 0;
    for (const match of dialect.interpolation ? text.matchAll(dialect.interpolation) : []) {
      if (match.index > from) pieces.push(JSON.stringify(text.slice(from, match.index)));
      const piece = dialect.interpolate?.(match, at, locals);
      if (piece) pieces.push(piece);
      from = match.index + match[0].length;
    }
    if (from < text.length || !pieces.length) pieces.push(JSON.stringify(text.slice(from)));
    return placed(this.trimmed(at), joined(pieces, '+'));
  }

  private trimmed({ start, end }: Stretch): Stretch {
    const raw = this.source.text.slice(start, end);
    return { start: end - raw.trimStart().length, end: start + raw.trimEnd().length };
  }

  private element(node: Html.Element, outer: ReadonlySet<string>): Piece[] {
    const { tagName: tag, sourceCodeLocation: place } = node;
    const children = 'content' in node ? (node as Html.Template).content.childNodes : node.childNodes;
    if (UNSHOWN.has(tag)) return [];
    if (!place) return this.siblings(children, outer);
    const at = rangeOf(place.startTag);
    const attributes = node.attrs.map(({ name, value }) => ({
      name: name.replace(/^(?:data|x)-(?=(?:ng|hx|ui)-)/, ''),
      value,
      at: place.attrs?.[name] ? rangeOf(place.attrs[name]) : at,
    }));
    const element: Building = {
      tag,
      attributes,
      props: new Map(),
      around: [],
      aroundChildren: [],
      locals: new Set(outer),
    };
    for (const attribute of attributes) {
      if (!this.dialect.attribute?.(attribute, element)) this.plainAttribute(attribute, element);
    }
    const content = element.content ? [element.content] : this.siblings(children, element.locals);
    const inside =
      content.length && element.aroundChildren.length ? [wrapped(listed(content), element.aroundChildren)] : content;
    // The start tag of a recorded page may hold a value; its name does not.
    const quote = this.source.isRecorded ? { start: at.start, end: at.start + tag.length + 1 } : at;
    return [wrapped(writeElement(tag, element.props, inside, quote), element.around)];
  }

  private plainAttribute({ name, value, at }: MarkupAttribute, { props, locals }: Building): void {
    if (/^on[a-z]+$/.test(name) || (name === 'href' && value.startsWith('javascript:'))) {
      const code = this.expressions.statements(value.replace(/^javascript:/, ''), at);
      props.set(handlerKey(name === 'href' ? 'click' : name.slice(2)), writeHandler(code));
    } else if (props.has(name) || (this.source.isRecorded && /^(?:value|title|alt|href|aria-label)$/.test(name)))
      return;
    else if (PLAIN.test(name)) props.set(name, this.text(value, at, locals));
  }
}

export const isPlainAttribute = (name: string): boolean => PLAIN.test(name);

export const handlerKey = (event: string): string => `on${event.charAt(0).toUpperCase()}${event.slice(1)}`;

/** `html` may differ from the source's text, but not in length. */
export function translateMarkup(
  source: TemplateSource,
  expressions: Expressions,
  dialect: Dialect,
  html = source.text,
): Piece[] {
  const options = { sourceCodeLocationInfo: true };
  const { childNodes } = source.isPage ? parse(html, options) : parseFragment(html, options);
  return new MarkupReader(source, expressions, dialect).siblings(childNodes, new Set());
}
