// Lists what a recorded page may show. A server can write anybody's data anywhere in it, so the rest is masked.
import { parse, type DefaultTreeAdapterTypes as Html } from 'parse5';
import type { Piece, PieceKind } from './pieces.ts';
import type { PrivateValues } from './private-values.ts';
import { inlineScriptPieces } from './script-pieces.ts';

const STRUCTURE =
  /^(type|method|enctype|rel|as|lang|dir|charset|role|target|min|max|step|minlength|maxlength|pattern|accept|autocomplete|inputmode|crossorigin|http-equiv|property|(hx|data)-(target|swap|trigger|method|toggle))$/;
const IDENTIFIER = /^(id|class|name|for|form|slot|ref)$/;
const SENDS = /^(action|formaction|(data-)?hx-(get|post|put|patch|delete)|data-(url|action|endpoint|api|remote))$/;
const LINKS = /^(href|src)$/;
/** Handlers, and the directives of frameworks that take their templates from the page. */
const HOLDS_CODE = /^(on[a-z]+$|[:@#(*[]|(data-)?(ng|v|x|ui)-|data-bind$)/;
const LABELS = /^(label|legend|button|th|nav|template)$/;
const APP_META = /^(application-name|og:site_name|apple-mobile-web-app-title|description|viewport|generator)$/i;
const ATTRIBUTE_START = /^[^=]*(=\s*(["']?))?/;

type Part = PieceKind | 'script' | 'json';

function attributeOf(element: Html.Element, name: string): string {
  return element.attrs.find((attribute) => attribute.name === name)?.value ?? '';
}

function attributePart(element: Html.Element, name: string): Part {
  const { tagName } = element;
  if (STRUCTURE.test(name)) return 'text';
  if (IDENTIFIER.test(name)) return 'identifier';
  if (SENDS.test(name) || (LINKS.test(name) && /^(script|base)$/.test(tagName))) return 'address';
  if (LINKS.test(name)) return 'link';
  if (HOLDS_CODE.test(name)) return 'script';
  if (name === 'content' && APP_META.test(attributeOf(element, 'name') || attributeOf(element, 'property')))
    return 'title';
  const isCaption = tagName === 'input' && /^(submit|button)$/i.test(attributeOf(element, 'type'));
  if (/^(placeholder|aria-label)$/.test(name) || (name === 'value' && isCaption)) return 'label';
  return name === 'value' && tagName === 'input' && attributeOf(element, 'type') !== 'radio' ? 'hidden' : 'value';
}

function scriptPart(type: string): Part {
  if (/^(|module|.*(java|ecma)script)$/i.test(type)) return 'script';
  if (/importmap|template|html|handlebars/i.test(type)) return 'text';
  return /json/i.test(type) ? 'json' : 'hidden';
}

class PageCutter {
  readonly pieces: Piece[] = [];
  private readonly html: string;
  private readonly values: PrivateValues;

  constructor(html: string, values: PrivateValues) {
    this.html = html;
    this.values = values;
  }

  add(part: Part, start: number, end: number): void {
    if (end <= start) return;
    if (part !== 'script' && part !== 'json') return void this.pieces.push({ kind: part, start, end });
    const text = this.html.slice(start, end);
    // As an expression, so that `{` opens an object and not a block.
    const before = part === 'json' || (/^\s*\{/.test(text) && !text.includes(';')) ? '0,' : '';
    const offset = start - before.length;
    for (const piece of inlineScriptPieces(before + text, this.values))
      this.add(piece.kind, Math.max(start, offset + piece.start), offset + piece.end);
  }

  addTag(element: Html.Element): void {
    const { startTag, attrs = {} } = element.sourceCodeLocation ?? {};
    if (!startTag) return;
    this.add('markup', startTag.startOffset, startTag.startOffset + 1 + element.tagName.length);
    for (const [name, { startOffset, endOffset }] of Object.entries(attrs)) {
      const [opening = '', , quote = ''] = ATTRIBUTE_START.exec(this.html.slice(startOffset, endOffset)) ?? [];
      const [start, end] = [startOffset + opening.length, endOffset - quote.length];
      const part = attributePart(element, name);
      this.add('markup', startOffset, start);
      // Entities would hide a script's strings from its parser.
      this.add(part === 'script' && /&(quot|apos|#)/.test(this.html.slice(start, end)) ? 'hidden' : part, start, end);
      this.add('markup', end, endOffset);
    }
    this.add('markup', startTag.endOffset - (this.html[startTag.endOffset - 2] === '/' ? 2 : 1), startTag.endOffset);
  }

  addText(parent: Html.Element, isLabel: boolean, start: number, end: number): void {
    const { tagName } = parent;
    if (tagName === 'script') return this.add(scriptPart(attributeOf(parent, 'type').trim()), start, end);
    if (tagName === 'title' && parent.namespaceURI.endsWith('xhtml')) return this.add('title', start, end);
    if (tagName === 'textarea') return this.add('hidden', start, end);
    let done = start;
    for (const { 0: hole, index } of this.html.slice(start, end).matchAll(/\{\{[^{}]{1,200}\}\}/g)) {
      if (isLabel) this.add('label', done, start + index);
      done = start + index + hole.length;
      this.add('text', start + index, done);
    }
    if (isLabel) this.add('label', done, end);
  }
}

export function pagePieces(html: string, values: PrivateValues): Piece[] {
  const cutter = new PageCutter(html, values);
  const document = parse(html, { sourceCodeLocationInfo: true, scriptingEnabled: false });
  const pending: [Html.Node, Html.Element | undefined, isLabel: boolean][] = [[document, undefined, false]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, parent, isLabel] = next;
    const { startOffset: start = 0, endOffset: end = 0 } = node.sourceCodeLocation ?? {};
    if (node.nodeName === '#documentType') cutter.add('markup', start, end);
    else if (node.nodeName === '#comment') {
      cutter.add('markup', start, start + (html.startsWith('<!--', start) ? 4 : 2));
      cutter.add('markup', end - (html.endsWith('-->', end) ? 3 : 1), end);
    } else if (node.nodeName === '#text' && parent) cutter.addText(parent, isLabel, start, end);
    const element = 'tagName' in node ? node : undefined;
    if (element) cutter.addTag(element);
    const children = 'content' in node ? node.content.childNodes : 'childNodes' in node ? node.childNodes : [];
    const holdsLabels = element?.tagName !== 'select' && (isLabel || LABELS.test(element?.tagName ?? ''));
    for (const child of children) pending.push([child, element, holdsLabels]);
  }
  return cutter.pieces.sort((a, b) => a.start - b.start);
}
