// What one screen shows and does, in full.
import type { Access, Part, Route, Shell } from '../../engine/spec/types.ts';
import { linksIn } from '../links.ts';
import { shellsOf } from '../screens.ts';
import type { Context } from './context.ts';
import { code, codes, heading, quoted, text } from './syntax.ts';
import { ruleCell } from './validation.ts';

export function accessText({ spec }: Context, access: Access = []): string {
  const lists = access.map((ids) =>
    linksIn(spec)
      .named('roles', ids)
      .map(({ name }) => code(name)),
  );
  return lists
    .filter((names) => names.length > 0)
    .map((names, _, all) => (names.length > 1 && all.length > 1 ? `(${names.join(' or ')})` : names.join(' or ')))
    .join(' and ');
}

function fieldFacts(
  { spec }: Context,
  { name, input, options = [], default: start, rules }: NonNullable<Part['field']>,
): string[] {
  return [
    [name && code(name), text(input)].filter(Boolean).join(', '),
    options.length > 0 ? `options ${options.map(quoted).join(', ')}` : '',
    start === undefined ? '' : `starts as ${codes([String(start)])}`,
    linksIn(spec).named('validation', rules).map(ruleCell).join(', '),
  ];
}

function effects(
  { mention }: Context,
  { confirmation, dialog, calls, message, opens }: NonNullable<Part['does']>,
): string {
  const steps = [
    confirmation && `asks ${quoted(confirmation)}`,
    dialog && `opens the dialog ${quoted(dialog)}`,
    mention(calls) && `calls ${mention(calls)}`,
    message && `says ${quoted(message)}`,
    opens && `goes to ${code(opens)}`,
  ];
  return steps.filter(Boolean).join(', then ');
}

function partLines(context: Context, parts: readonly Part[] = [], depth = 0): string[] {
  return parts.flatMap((part) => {
    const access = accessText(context, part.access);
    const facts = [
      ...(part.field ? fieldFacts(context, part.field) : []),
      part.shows && `shows ${code(part.shows)}`,
      part.does && effects(context, part.does),
      part.when && `when ${code(part.when)}`,
      access && `needs ${access}`,
    ].filter(Boolean);
    const name = [part.kind, part.text && quoted(part.text)].filter(Boolean).join(' ');
    const line = `${'  '.repeat(depth)}- ${name}${facts.length > 0 ? `: ${facts.join('; ')}` : ''} ${context.place(part.evidence)}`;
    return [line.trimEnd(), ...partLines(context, part.children, depth + 1)];
  });
}

export function shellSection(context: Context, { name, contents, calls }: Shell): string[] {
  const called = context.mention(calls);
  return [heading(3, `Shell: ${text(name)}`), called && `Calls ${called}.`, partLines(context, contents).join('\n')];
}

export function ticketSection(context: Context, route: Route): string[] {
  const access = accessText(context, route.access);
  const guards = route.guards?.map(text).join('; ');
  const who = [access && `It needs ${access}.`, guards && `Guards: ${guards}.`].filter(Boolean).join(' ');
  const absent = route.redirect
    ? `It redirects to ${code(route.redirect)}.`
    : 'Not shown: no markup could be followed from its code.';
  return [
    heading(3, 'Who may open it'),
    who || 'The client checks no role or permission for it.',
    heading(3, 'What it shows'),
    partLines(context, route.contents).join('\n') || absent,
    ...shellsOf(context.spec, route).flatMap((shell) => shellSection(context, shell)),
  ];
}
