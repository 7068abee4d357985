// A section for each screen, with all that it uses.
import { groupBy } from '../../engine/spec/grouping.ts';
import { allParts } from '../../engine/spec/parts.ts';
import type { AppError, Finding, Part, Route } from '../../engine/spec/types.ts';
import { amountOf } from '../labels.ts';
import { type ScreenUses, shellsOf } from '../screens.ts';
import { oneLine } from '../text.ts';
import { inBrief } from './brevity.ts';
import type { Context } from './context.ts';
import { code, codes, heading, list, quoted, text } from './syntax.ts';
import { shellSection } from './ticket.ts';

const SHORT_LINE = 120;

/** A bare status or code adds nothing beside the message that is shown for it. */
function tellingErrors(errors: readonly AppError[]): AppError[] {
  const messages = errors.filter(({ kind }) => kind === 'message');
  const isWorded = (error: AppError): boolean =>
    messages.some((one) => (error.kind === 'code' ? one.code === error.code : one.status === error.status));
  return [...messages, ...errors.filter((error) => error.kind !== 'message' && !isWorded(error))];
}

/** On one line if it is short, and otherwise an item to a line. */
function entry(label: string, items: readonly string[], most: number): string {
  if (items.length === 0) return '';
  const fits = items.join('').replace(/\]\(#[^)]*\)/g, '').length <= SHORT_LINE;
  return fits ? `**${label}:** ${inBrief(items, most)}` : `**${label}:**\n  - ${inBrief(items, most, '\n  - ')}`;
}

const OUTLINE = { Tabs: 'tab', Columns: 'column', Fields: 'field', Buttons: 'button', Dialogs: 'dialog' } as const;

function screenSection({ spec, room, mention }: Context, route: Route, uses: ScreenUses): string[] {
  const shells = shellsOf(spec, route);
  const ofShells = new Set(shells.flatMap(({ calls }) => calls));
  const parts = groupBy(allParts(route.contents), ({ kind }) => kind);
  const wordsOf = (kind: Part['kind']): string[] =>
    [...new Set(parts.get(kind)?.flatMap((part) => part.text ?? []))].map(quoted);
  const mentions = (findings: readonly Finding[]): string[] => findings.map(({ id }) => mention([id]));
  const inLine = (label: string, items: readonly string[]): string =>
    items.length > 0 ? `**${label}:** ${inBrief(items, room.inLine)}` : '';
  const forms = [...groupBy(uses.validation, ({ form }) => form)].map(([form, rules]) => {
    const fields = inBrief([...new Set(rules.map(({ field }) => codes([field])))], room.inLine);
    return form === undefined ? fields : `${text(form)} (${fields})`;
  });
  const title = route.review?.name ?? route.title;
  return [
    heading(3, `Screen ${code(oneLine(route.path))}`),
    text(title ?? ''),
    list([
      ...Object.entries(OUTLINE).map(([label, kind]) => inLine(label, wordsOf(kind))),
      inLine(
        'Leads to',
        (route.leadsTo ?? []).map((id) => mention([id])),
      ),
      inLine(
        'Shell',
        shells.map(({ name }) => text(name)),
      ),
      entry('Calls', mentions(uses.calls.filter(({ id }) => !ofShells.has(id))), room.callsOfScreen),
      inLine('Entities', mentions(uses.entities)),
      inLine(
        'States',
        uses.states.map(({ name }) => text(name)),
      ),
      entry('Forms', forms, room.inLine),
      inLine(
        'Roles and permissions',
        uses.roles.map(({ name }) => code(name)),
      ),
      entry(
        'Errors',
        tellingErrors(uses.errors).map(({ message }) => quoted(message)),
        room.inLine,
      ),
      entry(
        'Constants',
        uses.constants.map((one) => text(`${one.meaning}: ${amountOf(one)}`)),
        room.inLine,
      ),
    ]),
  ];
}

export function screensSection(context: Context): string[] {
  const all = [...context.screens.values()].flatMap((uses) => Object.values<Finding[]>(uses).flat());
  const users = groupBy(all, (finding) => finding);
  const spread = (finding: Finding): number => users.get(finding)?.length ?? 0;
  // Where a list is cut short, what is left should be what sets this screen apart.
  const ownFirst = (uses: ScreenUses): ScreenUses =>
    Object.fromEntries(
      Object.entries<Finding[]>(uses).map(([point, used]) => [point, used.toSorted((a, b) => spread(a) - spread(b))]),
    ) as ScreenUses;
  return [
    'What each screen uses, with what it shares least first. `--screen PATH` writes one screen in full.',
    ...(context.spec.points.routes.shells ?? []).flatMap((shell) => shellSection(context, shell)),
    ...[...context.screens].flatMap(([route, uses]) => screenSection(context, route, ownFirst(uses))),
  ];
}
