// A much-used component that has no words of its own is drawn once, to learn what it is. It then counts as a library's.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { tabled } from '../../evaluate/evaluator.ts';
import type { ViewRole } from '../../lexicon/views.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument } from '../../syntax/shapes.ts';
import { Drawer } from './drawer.ts';
import { drawComponent } from './drawn-components.ts';
import { findPiece, isReadable, sentences, type Shown } from './piece.ts';
import { roleOfName } from './roles.ts';
import { LEFT_OUT, Props } from './scope.ts';
import { makerAt } from './types.ts';

export interface Widget {
  readonly role: ViewRole | undefined;
  /** Its kind of input, for a field. */
  readonly input: string | undefined;
  /** The props that it displays. */
  readonly shown: ReadonlySet<string>;
}

const FEWEST_USES = 5;
const PLAIN_ROLES = new Set<ViewRole | undefined>(['button', 'link', 'icon', 'field', 'option', 'heading', 'label']);
const WHOLE_KINDS = new Set<Shown['kind']>([
  'button',
  'link',
  'field',
  'dialog',
  'heading',
  'label',
  'form',
  'column',
  'tab',
  'option',
]);

export const isMuchUsed = tabled((ev, component: Node): boolean => {
  const { tree } = ev;
  let uses = 0;
  // It may be used under the name of what wraps it, as in `const Card = withStyles(Plain)`.
  for (let [made, hops] = [component, 0]; made && hops < 3; hops++) {
    const aliases = aliasesOf(ev, made);
    uses = Math.max(uses, aliases.length - 1);
    const wrapping = aliases.find(
      (alias) => argument(tree, tree.parent(alias), 0) === alias && tree.kind(tree.parent(alias)) === Kind.Call,
    );
    made = wrapping && !makerAt(ev, tree.parent(wrapping)) ? tree.parent(wrapping) : 0;
  }
  return uses > FEWEST_USES;
});

/** Notes which props are asked for in order to be shown. */
class Asked extends Props {
  override readonly asked = new Set<string>();
  override isOpen = true;
}

export function widgetOf(drawer: Drawer, component: Node, name: string): Widget | undefined {
  if (!isMuchUsed(drawer.ev, component)) return undefined;
  const props = new Asked();
  props.set('children', { ...LEFT_OUT, isSample: true });
  const pieces = sentences(drawComponent(drawer, component, props)).filter(({ kind }) => kind !== 'value');
  const named = roleOfName(drawer.ev, name);
  const hasOwn = (all: readonly Shown[]): boolean =>
    all.some(
      (piece) =>
        piece.kind === 'opened' || piece.access || (piece.site && isReadable(piece)) || hasOwn(piece.children ?? []),
    );
  const [kind, other] = new Set(pieces.map((piece) => piece.kind));
  const role = PLAIN_ROLES.has(named) ? named : !other && WHOLE_KINDS.has(kind!) ? (kind as ViewRole) : undefined;
  if (
    !PLAIN_ROLES.has(named) &&
    (hasOwn(pieces) || (!role && findPiece(pieces, (piece) => piece.kind !== 'text' && piece.kind !== 'list')))
  )
    return undefined;
  return {
    role,
    input: pieces.some(({ field }) => field?.input === 'text') ? 'text' : pieces[0]?.field?.input,
    shown: props.asked,
  };
}
