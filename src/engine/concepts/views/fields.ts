// An input, with its label, its kind, its options and its default.
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import { type Scalar, scalarAt } from '../../flow/literals.ts';
import { withoutRef } from '../../flow/subtrees.ts';
import { NAME_ATTRIBUTES } from '../../lexicon/validation.ts';
import { OPTION_LIST_KEYS } from '../../lexicon/views.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument } from '../../syntax/shapes.ts';
import { isFieldName } from '../rules/forms/field-names.ts';
import { entryPiece } from './described.ts';
import { Drawer } from './drawer.ts';
import { isWords, type Shown } from './piece.ts';
import { Resolver } from './resolver.ts';
import { writtenOn } from './roles.ts';
import { LEFT_OUT, type View } from './scope.ts';

function inputOf(resolver: Resolver, view: View): string {
  const [, named] =
    /(text-?area|select|checkbox|switch|toggle|radio|autocomplete|combobox|slider|date|colou?r|file|number)/i.exec(
      view.name,
    ) ?? [];
  const { props } = view;
  const implied = props.get('checked')
    ? 'checkbox'
    : props.first(OPTION_LIST_KEYS)
      ? 'select'
      : props.get('multiline')
        ? 'textarea'
        : 'text';
  return writtenOn(resolver, view, ['type']) || named?.toLowerCase().replace('-', '') || view.widget?.input || implied;
}

/** The first value of the state that an input edits, where that is React's and is not blank. */
function firstValue({ ev }: Resolver, node: Node): Scalar | undefined {
  const { tree, bindings } = ev;
  const pattern = tree.parent(bindings.declaration(bindings.of(node)));
  const made = tree.kind(pattern) === Kind.ArrayPattern ? tree.next(pattern) : 0;
  return behaviourAt(ev, made) === 'state' ? scalarAt(ev, argument(tree, made, 0)) : undefined;
}

export function fieldPiece(drawer: Drawer, view: View, named: Shown | undefined, inside: readonly Shown[]): Shown[] {
  const { resolver, ev } = drawer;
  const { props, site } = view;
  const input = inputOf(resolver, view);
  if (input === 'hidden') return [];
  const isChoice = /select|radio|autocomplete|combobox/.test(input);
  const list = props.first(OPTION_LIST_KEYS);
  const listed = list ? resolver.items(list, 'look').flatMap((item) => resolver.sources(item, 'look')) : [];
  const chosen = inside.filter(({ kind }) => kind === 'option' || (isChoice && kind === 'button'));
  const options = [...listed.flatMap((item) => entryPiece(drawer, item, 'option')), ...chosen].flatMap(({ text }) =>
    text && !text.startsWith('{') ? text : [],
  );
  const [bound] = resolver.sources(props.first(['modelValue', 'ngModel', 'checked', 'value']) ?? LEFT_OUT, 'sure');
  const edited = bound && !bound.props ? nameOf(ev, withoutRef(ev.tree, bound.node)) : '';
  const name = writtenOn(resolver, view, NAME_ATTRIBUTES) || (isFieldName(edited) ? edited : '');
  const initial =
    resolver.scalar(props.first(['defaultValue', 'defaultChecked'])) ?? firstValue(resolver, bound?.node ?? 0);
  const label = named ?? (isChoice ? undefined : inside.find(isWords));
  return [
    {
      kind: 'field',
      site,
      text: label?.text,
      isHinted: label?.isHinted ?? false,
      reads: bound?.node ? [bound.node] : undefined,
      field: {
        ...(name && { name }),
        input,
        ...(options.length > 0 && { options: [...new Set(options)] }),
        ...(initial !== undefined && initial !== '' && { default: initial }),
      },
      children: inside.filter(
        (piece) => piece !== label && !chosen.includes(piece) && piece.kind !== 'value' && piece.kind !== 'list',
      ),
    },
  ];
}

/** Names a field. A placeholder that it went by stays, as a text of its own. */
export function labelled(field: Shown, { text }: Shown): Shown {
  const hint = field.text && field.text !== text ? [{ kind: 'text' as const, site: field.site, text: field.text }] : [];
  return { ...field, text, isHinted: false, children: [...hint, ...(field.children ?? [])] };
}

/** A label belongs to the field after it, or else to the one before it. */
export function withLabels(pieces: readonly Shown[]): Shown[] {
  const done = [...pieces];
  for (let at = 0; at < done.length; at++) {
    const label = done[at]!;
    const fits = (piece: Shown | undefined): boolean =>
      piece?.kind === 'field' && (!piece.text || piece.isHinted === true || piece.text === label.text);
    const place = label.kind === 'label' ? [at + 1, at - 1].find((one) => fits(done[one])) : undefined;
    if (place === undefined) continue;
    done[place] = labelled(done[place]!, label);
    done.splice(at--, 1);
  }
  return done;
}
