// Point 2, and the section for each screen.
import { groupBy } from '../../engine/spec/grouping.ts';
import type { AppError, Finding, Route } from '../../engine/spec/types.ts';
import { amountOf } from '../labels.ts';
import type { ScreenUses } from '../screens.ts';
import { oneLine } from '../text.ts';
import { quoted } from './behaviour.ts';
import { inBrief, type Context } from './context.ts';
import { code, codes, heading, list, table, text } from './syntax.ts';

const SHORT_GUARD = 30;
const SHORT_LINE = 120;

/** A parent's guard is inherited by every child. A long one is written once, and the rows call it G1. */
function sharedGuards(routes: readonly Route[]): string[] {
  const uses = groupBy(
    routes.flatMap(({ guards = [] }) => guards),
    (guard) => guard,
  );
  return [...uses].filter(([guard, same]) => same.length > 2 && guard.length > SHORT_GUARD).map(([guard]) => guard);
}

export function routesSection({ spec, room, mention, cite }: Context): string[] {
  const shared = sharedGuards(spec.points.routes.findings);
  const guardName = (guard: string): string => (shared.includes(guard) ? `G${shared.indexOf(guard) + 1}` : text(guard));
  const rows = spec.points.routes.findings.map((route) => {
    const roles = spec.points.roles.findings.filter(({ gates }) => gates.routes.includes(route.id));
    return [
      mention([route.id]),
      text(route.title ?? ''),
      code(route.name ?? ''),
      code(route.redirect ?? ''),
      route.guards?.map(guardName).join('; ') ?? '',
      inBrief(
        roles.map(({ name }) => code(name)),
        room.inLine,
      ),
      cite(route),
    ];
  });
  return [
    table(['Path', 'Title', 'Name', 'Redirects to', 'Guards', 'Roles', 'Evidence'], rows),
    list(shared.map((guard) => `${guardName(guard)}: ${text(guard)}`)),
  ];
}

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

function screenSection({ room, mention }: Context, route: Route, uses: ScreenUses): string[] {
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
      entry('Calls', mentions(uses.calls), room.callsOfScreen),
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
    ...[...context.screens].flatMap(([route, uses]) => screenSection(context, route, ownFirst(uses))),
  ];
}
