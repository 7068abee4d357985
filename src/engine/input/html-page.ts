import { parse, type DefaultTreeAdapterTypes as Html } from 'parse5';
import type { Page, PageAttribute, PageElement, Script, Span, TextFile } from './types.ts';

const SCRIPT_TYPE = /^(|module|(text|application)\/(x-)?(java|ecma)script)$/i;

export interface ParsedPage {
  readonly page: Page;
  readonly scripts: readonly Script[];
}

function childrenOf(node: Html.Node): readonly Html.ChildNode[] {
  if ('content' in node) return node.content.childNodes;
  return 'childNodes' in node ? node.childNodes : [];
}

function textOf(element: Html.Element): string {
  const parts: string[] = [];
  const pending: Html.Node[] = [element];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ('value' in node) parts.push(node.value);
    for (const child of childrenOf(node).toReversed()) pending.push(child);
  }
  return parts.join('');
}

function elementOf(file: TextFile, node: Html.Element, parent: PageElement | undefined): PageElement {
  const place = node.sourceCodeLocation;
  // The parser adds elements that the page left out, such as <head>; they have no place of their own.
  const implied = parent?.span.start ?? 0;
  const span: Span = { file, start: place?.startOffset ?? implied, end: place?.endOffset ?? implied };
  const attributes = new Map<string, PageAttribute>();
  for (const { name, value } of node.attrs) {
    const at = place?.attrs?.[name];
    attributes.set(name, { value, span: at ? { file, start: at.startOffset, end: at.endOffset } : span });
  }
  return {
    tag: node.tagName,
    attributes,
    span,
    parent,
    get text(): string {
      return textOf(node);
    },
  };
}

function isScriptElement(element: PageElement): boolean {
  return element.tag === 'script' && SCRIPT_TYPE.test(element.attributes.get('type')?.value.trim() ?? '');
}

function inlineScriptOf(node: Html.Element, element: PageElement, address: string): Script | undefined {
  const place = node.childNodes[0]?.sourceCodeLocation;
  if (!place || !isScriptElement(element) || element.attributes.has('src')) return undefined;
  const { file } = element.span;
  const code = file.text.slice(place.startOffset, place.endOffset);
  return code.trim() ? { file, address, start: place.startOffset, end: place.endOffset } : undefined;
}

export function parsePage(file: TextFile, address: string): ParsedPage {
  const elements: PageElement[] = [];
  const scripts: Script[] = [];
  const document = parse(file.text, { sourceCodeLocationInfo: true, scriptingEnabled: false });
  const pending: [Html.Node, PageElement | undefined][] = [[document, undefined]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, parent] = next;
    let element = parent;
    if ('tagName' in node) {
      element = elementOf(file, node, parent);
      elements.push(element);
      const script = inlineScriptOf(node, element, address);
      if (script) scripts.push(script);
    }
    for (const child of childrenOf(node).toReversed()) pending.push([child, element]);
  }
  return { page: { file, elements }, scripts };
}
