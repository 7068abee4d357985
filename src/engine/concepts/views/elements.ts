// The pieces that one element comes to, from what it is and what stands in it.
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator } from '../../evaluate/evaluator.ts';
import { fragmentOf } from '../../flow/svelte-components.ts';
import {
  COLUMN_LIST_KEY,
  HANDLER_KEY,
  HINTING_KEYS,
  LINK_KEYS,
  NAMING_KEYS,
  OPENING_KEYS,
  SHOWN_KEY,
  STYLING_KEY,
  type ViewRole,
} from '../../lexicon/views.ts';
import { KEY_OPTIONS } from '../../models/translations.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { codeOf, targetOf } from './controls.ts';
import { delegatedTo, hasDelegated } from './delegated.ts';
import { entryPiece, grouped, withDescribed } from './described.ts';
import { Drawer } from './drawer.ts';
import { fieldPiece, labelled, withLabels } from './fields.ts';
import { isWords, sentences, type Shown, under } from './piece.ts';
import { roleOf, writtenOn } from './roles.ts';
import type { View } from './scope.ts';
import { draws } from './types.ts';

const CONTROLS = new Set<Shown['kind']>(['button', 'link', 'field', 'tab', 'column', 'dialog']);
const isControl = ({ kind }: Shown): boolean => CONTROLS.has(kind);

interface Given {
  /** The text of the attribute that names it, and of the one that may stand in for that. */
  readonly named?: Shown;
  readonly hinted?: Shown;
  readonly pieces: Shown[];
}

/** All that an element is given and that no component of the app's was seen to show. */
function givenTo(drawer: Drawer, { props, name, code, content, widget }: View, role: ViewRole | undefined): Given {
  const { resolver, ev } = drawer;
  const isNative = /^[a-z][a-z\d]*$/.test(name) && !code.length && !widget;
  const isTip = /tooltip|popover/i.test(name);
  const texts = new Map<string, Shown[]>();
  const [before, after]: [Shown[], Shown[]] = [[], []];
  for (const [key, refs] of props.entries) {
    const [ref] = refs;
    if (!ref || ref.isShown) continue;
    const isText = (SHOWN_KEY.test(key) || HINTING_KEYS.includes(key)) && (key !== 'value' || role === 'button');
    if (key === 'children') after.push(...refs.flatMap((one) => drawer.draw(one)));
    else if (isText) texts.set(key, sentences(drawer.draw(ref)));
    else if (KEY_OPTIONS.includes(key) && !isNative && !role && !props.get('children'))
      after.push(...drawer.draw(ref).filter((piece) => piece.isTranslated));
    else if (COLUMN_LIST_KEY.test(key)) {
      const entries = resolver.items(ref, 'look').flatMap((item) => resolver.sources(item, 'look'));
      const fresh = entries.filter(({ node }) => !code.length || !resolver.shownData.has(node));
      before.push(
        ...grouped(
          ref.node,
          fresh.flatMap((entry) => entryPiece(drawer, entry, 'column')),
        ),
      );
    } else if (!isNative && !STYLING_KEY.test(key)) {
      const drawn = resolver
        .sources(ref, 'look')
        .some(
          ({ node, props: whole }) =>
            !whole && ev.tree.size(node) > 1 && ev.tree.kind(node) !== Kind.Object && holdsMarkup(ev, node),
        );
      const isWorded = widget?.shown.has(key) && /^\p{Lu}/u.test(ev.tree.text(ref.node));
      if (drawn || isWorded) before.push(...sentences(drawer.draw(ref)));
    }
    if (isText || key === 'children') ref.isShown = true;
  }
  const take = (keys: readonly string[]): Shown | undefined => {
    const key = keys.find((one) => texts.get(one)?.some(isWords));
    const words = key ? texts.get(key)!.find(isWords) : undefined;
    if (key)
      texts.set(
        key,
        texts.get(key)!.filter((piece) => piece !== words),
      );
    return words;
  };
  // On a plain element, `title` is a tooltip.
  const named = isTip ? undefined : take([...NAMING_KEYS.filter((key) => key !== 'title' || !isNative), 'value']);
  const hinted = take([...HINTING_KEYS, ...NAMING_KEYS.filter((key) => isTip || key === 'title')]);
  const others = [...texts].flatMap(([key, pieces]) => (key === 'ariaLabel' ? [] : pieces));
  return {
    named,
    hinted: hinted && { ...hinted, isHinted: true },
    pieces: [...others, ...before, ...after, ...(content?.() ?? [])],
  };
}

function holdsMarkup(ev: Evaluator, node: Node): boolean {
  const { tree } = ev;
  return draws(ev, node) || (tree.kind(node) === Kind.Array && fragmentOf(ev, definitionOf(ev, node + 1)) > 0);
}

function handlersOf({ resolver, ev }: Drawer, view: View, isField: boolean): Node[] {
  const own = [...view.props.entries].flatMap(([key, [ref]]) =>
    ref && HANDLER_KEY.test(key) && isField === (key === 'onChange') ? codeOf(resolver, ref) : [],
  );
  if (own.length || isField || !/^(?:a|button|form|input)$/.test(view.name) || !hasDelegated(ev)) return own;
  return delegatedTo(ev, writtenOn(resolver, view, ['id']), writtenOn(resolver, view, ['class']));
}

/** A control, or a column, that goes by the words in it.  */
function worded(base: Shown, { named, hinted }: Given, inside: readonly Shown[]): Shown[] {
  const [own, ...others] = [...(named ? [named] : []), ...inside.filter(isWords)];
  const rest = inside.filter((piece) => !isWords(piece) && piece.kind !== 'value');
  const reads = inside.flatMap((piece) => piece.reads ?? []);
  const words = own ?? hinted;
  // A column whose title is looked up in a table stands for all of them.
  if (base.kind === 'column' && others.length > 1)
    return [own!, ...others].map(({ site, text }) => ({ ...base, site, text }));
  const more = [...others, ...(hinted ? [hinted] : [])].filter(({ text }) => text !== words?.text);
  const children = [...more.map((piece): Shown => ({ ...piece, kind: 'text' })), ...rest];
  const text =
    words?.text ??
    inside.find((piece) => piece.kind === 'value' && !/^\{(?:value|children)\}$/.test(piece.text!))?.text;
  return [{ ...base, site: words?.site ?? base.site, text, isHinted: !own, reads, children }];
}

/** A component of the app's that draws a control gives it what it did not take itself. */
function completed(control: Shown, base: Shown, { named, hinted }: Given, rest: readonly Shown[]): Shown {
  const words =
    named ??
    (control.text && !control.isHinted ? undefined : rest.find(isWords)) ??
    (control.text ? undefined : hinted);
  const whole =
    words && control.kind === 'field'
      ? labelled(control, words)
      : { ...control, ...(words && { text: words.text, site: words.site, isHinted: words.isHinted }) };
  const code = [...new Set([...(control.code ?? []), ...(base.code ?? [])])];
  return {
    ...whole,
    code,
    to: control.to ?? base.to,
    children: [
      ...(whole.children ?? []),
      ...[...rest, ...(hinted ? [hinted] : [])].filter(
        (piece) => piece !== words && piece.kind !== 'value' && piece.text !== whole.text,
      ),
    ],
  };
}

/** Each cell of a table's body tells what its column displays. */
function table(base: Shown, inside: readonly Shown[]): Shown {
  const flat = inside.flatMap(function opened(piece): readonly Shown[] {
    return piece.kind === 'list' || piece.kind === 'table' ? (piece.children ?? []).flatMap(opened) : [piece];
  });
  const [columns, cells] = (['column', 'cell'] as const).map((kind) => flat.filter((piece) => piece.kind === kind)) as [
    Shown[],
    Shown[],
  ];
  const children = flat.flatMap((piece) => {
    const cell = columns.length === cells.length ? cells[columns.indexOf(piece)] : undefined;
    if (cell) return { ...piece, reads: cell.children!.flatMap((one) => one.reads ?? []) };
    return piece.kind === 'cell' ? piece.children!.filter(({ kind }) => kind !== 'value') : piece;
  });
  return { ...base, children };
}

function dialog(drawer: Drawer, view: View, base: Shown, given: Given, inside: readonly Shown[]): Shown[] {
  const opening = view.props.first(OPENING_KEYS);
  const flags = opening ? drawer.conditions.flagsOf(opening) : [];
  const inner = inside.find(({ kind }) => kind === 'dialog');
  const isSame = inner && (view.code.length > 0 || inside.length === 1);
  const children = isSame ? [...inner.children!, ...inside.filter((piece) => piece !== inner)] : inside;
  const title = given.named ?? (isSame && inner.text ? inner : titleAmong(children));
  if (!title && !children.length) return [];
  const all = [...flags, ...((isSame && inner.flags) || [])];
  return [
    {
      ...base,
      site: title?.site ?? base.site,
      text: title?.text,
      flags: all,
      children: children.filter((piece) => piece !== title || !isWords(piece)),
    },
  ];
}

/** What a dialog goes by: its heading, its form's, or the short text that it starts with. */
export function titleAmong(pieces: readonly Shown[]): Shown | undefined {
  const [first] = pieces;
  if (first?.kind === 'text' && first.text!.length < 60) return first;
  return pieces.find(({ kind, text }) => kind === 'heading' || (kind === 'form' && text));
}

function shaped(drawer: Drawer, view: View, role: ViewRole | undefined, drawn: readonly Shown[]): Shown[] {
  const { resolver } = drawer;
  const given = givenTo(drawer, view, role);
  const { named, hinted } = given;
  const isBare = !named && !hinted && (role === 'inline' || (!role && !/^[a-z]/.test(view.name)));
  if (isBare && [...drawn, ...given.pieces].every((piece) => piece.isInline) && !view.props.get('onClick'))
    return [...drawn, ...given.pieces];

  const [own, rest] = [sentences(drawn), withLabels(sentences(given.pieces))];
  const inside = withLabels(
    withDescribed(
      own,
      rest.filter(({ kind }) => kind === 'table' && own.length > 0),
    ).concat(rest.filter(({ kind }) => kind !== 'table' || !own.length)),
  );
  const code = handlersOf(drawer, view, role === 'field');
  const to =
    role === 'form'
      ? undefined
      : targetOf(resolver, view.props.first(role === 'link' || role === 'button' ? LINK_KEYS : ['to', 'routerLink']));
  const base = { site: view.site, code, to };
  const controls = own.filter(isControl);
  const only = controls.length === 1 && controls[0]!.kind !== 'dialog' ? controls[0] : undefined;
  if (
    only &&
    role !== 'dialog' &&
    (role || own.length < 4) &&
    (!role || role === 'wrapper' || role === only.kind) &&
    !rest.some(isControl)
  )
    return own.map((piece) => (piece === only ? completed(only, { ...base, kind: only.kind }, given, rest) : piece));

  switch (role) {
    case 'icon':
      return hinted ? [hinted] : [];
    case 'field': {
      const hint = named && hinted && hinted.text !== named.text ? [hinted] : [];
      return fieldPiece(drawer, view, named ?? hinted, [...inside, ...hint]).map((piece) => ({ ...piece, code }));
    }
    case 'dialog':
      return dialog(drawer, view, { ...base, kind: role }, given, inside);
    case 'table':
      return [table({ ...base, kind: role, text: named?.text }, inside)];
    case 'head':
      return inside.flatMap((piece) =>
        piece.kind === 'cell' ? worded({ kind: 'column', site: piece.site }, { pieces: [] }, piece.children!) : piece,
      );
    case 'cell':
      return [{ kind: role, site: view.site, children: inside }];
    case 'button':
    case 'link':
    case 'tab':
    case 'column':
    case 'option': {
      const type = writtenOn(resolver, view, ['type', 'htmlType', 'nativeType']);
      const submits = role === 'button' && (type === 'submit' || (view.name === 'button' && !view.props.get('type')));
      const wrapped =
        inside.length === 1 && inside[0]!.kind !== 'field' && isControl(inside[0]!) && !named ? inside[0] : undefined;
      if (wrapped)
        return [
          { ...completed(wrapped, { ...base, kind: role }, given, []), kind: role === 'button' ? wrapped.kind : role },
        ];
      return worded({ ...base, kind: role, submits }, given, inside);
    }
    case 'form':
    case 'tabs':
    case 'menu': {
      const children = inside.flatMap((piece) =>
        piece.kind === role && !piece.text && inside.length === 1 ? piece.children! : piece,
      );
      const title = named ?? (role === 'form' ? children.find(({ kind }) => kind === 'heading') : hinted);
      const others = children.filter((piece) => piece !== title);
      return children.length ? [{ ...base, kind: role, text: title?.text, children: others }] : [];
    }
    case 'heading':
      return [...(named ? [named] : []), ...inside].map((piece) =>
        piece.kind === 'text' ? { ...piece, kind: 'heading' } : piece,
      );
    default:
      return around({ ...base, kind: 'button' }, role, given, inside);
  }
}

/** An element that is nothing in itself names the one control in it, or is a control if it can be clicked. */
function around(base: Shown, role: ViewRole | undefined, given: Given, inside: readonly Shown[]): Shown[] {
  const { named, hinted } = given;
  const controls = inside.filter(isControl);
  const isLabel = role === 'label' || role === 'wrapper';
  const label = named ?? (isLabel ? inside.find(isWords) : undefined);
  const [only] = controls.length === 1 ? controls : [];
  if (only?.kind === 'field' && label && (isLabel || !only.text || only.isHinted))
    return inside.flatMap((piece) => (piece === label ? [] : piece === only ? labelled(only, label) : piece));
  if (only && inside.length === 1 && only.kind !== 'dialog' && (!named || !only.text))
    return [completed(only, base, given, [])];
  if (hinted && controls.length === inside.length && controls.every(({ text }) => !text))
    return inside.map((piece) => completed(piece, base, given, []));
  // A title on what holds one worded control is a tooltip.
  if (
    named &&
    !isLabel &&
    controls.length === inside.length &&
    new Set(controls.map(({ text }) => text)).size === 1 &&
    controls[0]!.text
  )
    return inside.map((piece) =>
      completed(
        piece,
        base,
        { ...given, named: undefined, hinted: named.text!.startsWith('{') ? undefined : named },
        [],
      ),
    );
  if (isLabel && label) return [{ ...label, kind: 'label' }, ...inside.filter((piece) => piece !== label)];
  const isClicked = (base.code!.length > 0 || base.to !== undefined) && !controls.length && inside.length < 4;
  if (isClicked && (named ?? hinted ?? inside.some(isWords)))
    return worded({ ...base, kind: base.to ? 'link' : 'button' }, given, inside);
  if (named && inside.length > 1)
    return [
      {
        kind: 'section',
        site: named.site,
        text: named.text!.startsWith('{') ? undefined : named.text,
        children: inside,
      },
    ];
  return [
    ...(named ? [named] : []),
    ...inside,
    ...(hinted && !inside.some(isWords) && !controls.length ? [hinted] : []),
  ];
}

/** `drawn` is what the element's own component shows. */
export function piecesOf(drawer: Drawer, view: View, drawn: readonly Shown[]): Shown[] {
  const pieces = shaped(drawer, view, roleOf(drawer.resolver, view), drawn);
  const circumstance = pieces.length ? drawer.conditions.ofProps(view.props) : {};
  return circumstance.access?.length ? under(circumstance, pieces) : pieces;
}
