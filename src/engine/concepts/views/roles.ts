// What an element is to a reader of the screen.
import { tabled } from '../../evaluate/evaluator.ts';
import { LINK_KEYS, ROLES_BY_ARIA, ROLES_BY_NAME, type ViewRole } from '../../lexicon/views.ts';
import { Resolver } from './resolver.ts';
import type { View } from './scope.ts';

export const roleOfName = tabled((_, name: string): ViewRole | undefined => {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[-_/.]+/g, ' ')
    .toLowerCase();
  return ROLES_BY_NAME.find(([pattern]) => pattern.test(words))?.[1];
});

export function writtenOn(resolver: Resolver, { props }: View, keys: readonly string[]): string {
  const value = resolver.scalar(props.first(keys), 'look');
  return typeof value === 'string' ? value : '';
}

function roleOfClass(resolver: Resolver, { props }: View): ViewRole | undefined {
  const { tree } = resolver.ev;
  const names =
    props
      .get('class')
      ?.map(({ node, text }) => text ?? tree.text(node))
      .join(' ') ?? '';
  if (/(?:^| )modal(?:-content|-dialog)?(?: |$)/.test(names)) return 'dialog';
  if (/material-(?:icons|symbols)|(?:^| )sr-only/.test(names)) return 'icon';
  if (/(?:^| )dropdown-menu(?: |$)/.test(names)) return 'menu';
  return /(?:^|[ _-])(?:title|heading)(?: |$)/.test(names) ? 'heading' : undefined;
}

/** A library's component whose name is lost is told by what it is given. */
function roleOfProps({ props }: View): ViewRole | undefined {
  const has = (...keys: string[]): boolean => props.first(keys) !== undefined;
  if (has('open', 'isOpen') && has('onClose', 'onOpenChange', 'onRequestClose', 'onCancel'))
    return has('anchorEl') ? 'menu' : 'dialog';
  if (has('formControlName', 'ngModel', 'formControl')) return 'field';
  const isEdited = has('onChange', 'onUpdateModelValue', 'onValueChange') && has('value', 'checked', 'modelValue');
  if (isEdited && (has('label', 'placeholder', 'name') || !has('children'))) return 'field';
  return has('to', 'routerLink') ? 'link' : undefined;
}

export function roleOf(resolver: Resolver, view: View): ViewRole | undefined {
  const { ev } = resolver;
  const { name, props, code } = view;
  const named = roleOfName(ev, name);
  const stated = ROLES_BY_ARIA.get(writtenOn(resolver, view, ['role']));
  if (stated ?? view.widget?.role) return stated ?? (named === 'wrapper' ? named : view.widget!.role);
  if (name === 'input' && /^(?:submit|button|reset)$/.test(writtenOn(resolver, view, ['type']))) return 'button';
  if (named === 'link' && !props.first(LINK_KEYS)) return 'button';
  // The app's own `UserTable` or `LoginForm` is a whole section, and its markup tells what is in it.
  if (code.length)
    return named && /^(?:dialog|column|tab|icon|wrapper|button)$/.test(named)
      ? named
      : roleOfProps(view) === 'dialog'
        ? 'dialog'
        : undefined;
  const shownAs = writtenOn(resolver, view, ['component', 'as', 'tag', 'variant']);
  if (named) return named === 'cell' && shownAs === 'th' ? 'column' : named;
  return /^h[1-6]$/.test(shownAs) ? 'heading' : (roleOfClass(resolver, view) ?? roleOfProps(view));
}
