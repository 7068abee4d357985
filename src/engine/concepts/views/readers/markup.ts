// HTML that stands in the code as text: Lit's tagged templates, Svelte 5's and Solid's, and what jQuery is given.
import { parseFragment, type DefaultTreeAdapterTypes as Html } from 'parse5';
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { plainValuesAt } from '../../../evaluate/readers.ts';
import { componentsOf } from '../../../flow/components.ts';
import { namedCode } from '../../../flow/reach/leads.ts';
import { templateAround } from '../../../flow/templates.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import type { Drawer } from '../drawer.ts';
import type { Shown } from '../piece.ts';
import { Props, refTo, type Ref, type ViewScope } from '../scope.ts';
import { textPiece } from '../texts.ts';

/** A hole's number stands between two characters of the private use area. */
const HOLE = /\ue000(\d+)\ue001/;
const UNSHOWN = new Set(['script', 'style', 'svg']);
const CALLS_FOLLOWED = 3;
/** In nodes. Larger code is a whole app, and no one screen. */
const LARGEST_CODE = 20_000;

function piecesOfText({ tree }: Evaluator, node: Node): Node[] {
  const text = tree.kind(node) === Kind.Tagged ? tree.last(node) : node;
  return tree.kind(text) === Kind.String
    ? [text]
    : [Kind.Template, Kind.Sum].includes(tree.kind(text))
      ? tree.children(text)
      : [];
}

export const templatesNamedBy = (ev: Evaluator, node: Node): Node[] =>
  namedCode(ev, undefined)
    .get(node)
    ?.filter((code) => templateAround(ev, code)) ?? [];

export function isMarkup(ev: Evaluator, node: Node): boolean {
  const { tree } = ev;
  const texts = piecesOfText(ev, node).flatMap((piece) => (tree.kind(piece) === Kind.String ? tree.text(piece) : []));
  const startsAsTag = tree.kind(node) === Kind.Tagged || /^\s*<[a-z!]/.test(texts[0] ?? '');
  return startsAsTag && texts.some((text) => /<\/[a-z][\w-]*>|<(?:input|textarea)\b/.test(text));
}

class Markup {
  private readonly drawer: Drawer;
  private readonly pieces: readonly Node[];
  private readonly scope: ViewScope | undefined;
  /** Where each piece starts in the text. */
  private readonly starts: number[] = [];
  private readonly text: string;

  constructor(drawer: Drawer, { node, scope }: Ref) {
    const { tree } = drawer.ev;
    [this.drawer, this.scope, this.pieces] = [drawer, scope, piecesOfText(drawer.ev, node)];
    this.text = this.pieces.reduce((text, piece, index) => {
      this.starts.push(text.length);
      return text + (tree.kind(piece) === Kind.String ? tree.text(piece) : `\ue000${index}\ue001`);
    }, '');
  }

  draw(
    nodes: readonly Html.ChildNode[] = parseFragment(this.text, { sourceCodeLocationInfo: true }).childNodes,
  ): Shown[] {
    return nodes.flatMap((node) => {
      const site =
        this.pieces[this.starts.findLastIndex((start) => start <= (node.sourceCodeLocation?.startOffset ?? 0))]!;
      if ('tagName' in node) return this.element(node, site);
      return ('value' in node ? node.value.split(HOLE) : []).flatMap((part, index) => {
        if (index % 2) return this.drawer.draw(refTo(this.pieces[Number(part)] ?? 0, this.scope));
        return part.trim() ? textPiece(this.drawer.reading, part.trim(), site) : [];
      });
    });
  }

  private element({ tagName: name, attrs, childNodes }: Html.Element, site: Node): Shown[] {
    if (UNSHOWN.has(name)) return [];
    const props = new Props();
    for (const { name: key, value } of attrs) {
      const [before, hole, after] = value.split(HOLE);
      const isBound = hole !== undefined && !before && !after;
      const ref = isBound
        ? refTo(this.pieces[Number(hole)] ?? 0, this.scope)
        : {
            node: site,
            scope: this.scope,
            text: value
              .split(HOLE)
              .map((part, index) => (index % 2 ? '{}' : part))
              .join(''),
          };
      // Lit's `@click`, `.value` and `?disabled`
      props.set(key.replace(/^@/, 'on-').replace(/^[.?]/, ''), ref);
    }
    const code = name.includes('-') ? componentsOf(this.drawer.ev, 0, name) : [];
    return this.drawer.view({ site, scope: this.scope, name, code, props, content: () => this.draw(childNodes) });
  }
}

export const drawMarkup = (drawer: Drawer, ref: Ref): Shown[] => new Markup(drawer, ref).draw();

/** The markup in some code that returns none, and in the app's functions and templates that it names. */
export function markupIn(ev: Evaluator, code: Node, seen = new Set<Node>(), depth = 0): Node[] {
  const { tree, bindings, origins } = ev;
  if (!code || seen.has(code) || origins.isLibrary(code) || tree.size(code) > LARGEST_CODE) return [];
  seen.add(code);
  const found: Node[] = [];
  for (let node = code; node < tree.after(code); node++) {
    if (isMarkup(ev, node) || templatesNamedBy(ev, node).length) {
      found.push(node);
      node = tree.after(node) - 1;
    } else if (depth < CALLS_FOLLOWED && [Kind.Call, Kind.New].includes(tree.kind(node))) {
      const isMade = tree.kind(node) === Kind.New;
      const called =
        bindings.definition(bindings.of(node + 1)) || (isMade && plainValuesAt(ev, node + 1)[0]?.node) || 0;
      if (!tree.contains(code, called)) found.push(...markupIn(ev, called, seen, depth + 1));
    }
  }
  return found;
}
