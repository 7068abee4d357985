// Point 2, and the section for each screen.
import { groupBy } from '../../engine/spec/grouping.ts';
import type { Finding, Route } from '../../engine/spec/types.ts';
import { amountOf } from '../labels.ts';
import type { ScreenUses } from '../screens.ts';
import { oneLine } from '../text.ts';
import { quoted } from './behaviour.ts';
import { inBrief, type Context } from './context.ts';
import { code, codes, heading, list, table, text } from './syntax.ts';

const CALLS_NAMED = 40;
const OTHERS_NAMED = 8;

export function routesSection({ spec, mention, cite }: Context): string[] {
  const rows = spec.points.routes.findings.map((route) => [
    mention([route.id]),
    text(route.title ?? ''),
    code(route.name ?? ''),
    code(route.redirect ?? ''),
    route.guards?.map(text).join(', ') ?? '',
    codes(spec.points.roles.findings.filter(({ gates }) => gates.routes.includes(route.id)).map(({ name }) => name)),
    cite(route),
  ]);
  return [table(['Path', 'Title', 'Name', 'Redirects to', 'Guards', 'Roles', 'Evidence'], rows)];
}

function screenSection({ spec, mention }: Context, route: Route, uses: ScreenUses): string[] {
  const ids = (findings: readonly Finding[]): string[] => findings.map(({ id }) => id);
  const forms = [...groupBy(uses.validation, ({ form }) => form)].map(([form, rules]) => {
    const fields = codes([...new Set(rules.map(({ field }) => field))]);
    return form === undefined ? fields : `${text(form)} (${fields})`;
  });
  const lines = {
    Calls: mention(ids(uses.calls), CALLS_NAMED),
    Entities: mention(ids(uses.entities), OTHERS_NAMED),
    States: inBrief(
      uses.states.map(({ name }) => text(name)),
      OTHERS_NAMED,
    ),
    Forms: inBrief(forms, OTHERS_NAMED),
    'Roles and permissions': inBrief(
      uses.roles.map(({ name }) => code(name)),
      OTHERS_NAMED,
    ),
    Errors: inBrief(
      uses.errors.map(({ message }) => quoted(message)),
      OTHERS_NAMED,
    ),
    Constants: inBrief(
      uses.constants.map((one) => text(`${one.meaning}: ${amountOf(one)}`)),
      OTHERS_NAMED,
    ),
  };
  const title = route.review?.name ?? route.title;
  return [
    heading(3, `Screen ${code(oneLine(route.path))}`),
    title && !spec.part?.screen ? text(title) : '',
    list(Object.entries(lines).map(([label, content]) => content && `**${label}:** ${content}`)),
  ];
}

export function screensSection(context: Context): string[] {
  const advice = 'What each screen uses. `--screen PATH` writes one screen in full, as a document of its own.';
  return [
    context.spec.part?.screen ? '' : advice,
    ...[...context.screens].flatMap(([route, uses]) => screenSection(context, route, uses)),
  ];
}
