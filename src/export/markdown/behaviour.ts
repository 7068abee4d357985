// Points 6 to 9: who may do what, what is asked of the server, what can go wrong, and within which limits.
import { groupBy } from '../../engine/spec/grouping.ts';
import { compareText } from '../../engine/spec/ids.ts';
import type { AppError, Call, Constant, Role } from '../../engine/spec/types.ts';
import { amountOf, callLabel } from '../labels.ts';
import { inBrief, type Context } from './context.ts';
import { fieldList } from './model.ts';
import { code, codes, heading, link, table, text } from './syntax.ts';

const LINKS_NAMED = 3;
const GATES_NAMED = 12;
/** With fewer calls than this, one table is easier to read than one for each resource. */
const FEW_CALLS = 25;
const FEW_ERRORS = 60;

const SEEN_IN = { code: 'code only', traffic: 'recording only', both: 'code and recording' } as const;

const CONSTANT_KINDS: Record<Constant['kind'], string> = {
  limit: 'Limit',
  'page-size': 'Page size',
  timeout: 'Timeout',
  interval: 'Interval',
  delay: 'Delay',
  retries: 'Retries',
  default: 'Default',
};

export const quoted = (plain: string): string => `“${text(plain)}”`;

export function rolesSection({ spec, mention, cite }: Context): string[] {
  const tableOf = (title: string, kind: Role['kind']): string =>
    table(
      [title, 'Screens', 'Calls', 'Controls', 'Evidence'],
      spec.points.roles.findings
        .filter((role) => role.kind === kind)
        .map((role) => [
          code(role.name),
          mention(role.gates.routes, GATES_NAMED),
          mention(role.gates.calls, GATES_NAMED),
          inBrief(role.gates.controls.map(quoted), GATES_NAMED),
          cite(role),
        ]),
    );
  const caveat = "These are the client's checks. They prove nothing about what the server enforces.";
  return [spec.points.roles.note ? '' : caveat, tableOf('Role', 'role'), tableOf('Permission', 'permission')];
}

/** What a shared client adds to every call. It is said once, or it would fill every row. */
interface Usual {
  readonly headers: readonly string[];
  readonly base: string | undefined;
}

function usualIn(calls: readonly Call[]): Usual {
  const own = calls.filter(({ origin, protocol }) => origin === undefined && protocol === 'http');
  const bases = new Set(own.map(({ base }) => base));
  const headers = [
    ...groupBy(
      calls.flatMap((call) => call.headers),
      (name) => name,
    ),
  ]
    .filter(([, uses]) => uses.length > Math.max(3, calls.length / 2))
    .map(([name]) => name);
  return { headers, base: bases.size === 1 ? own[0]?.base : undefined };
}

function callsTable({ mention, cite }: Context, calls: readonly Call[], usual: Usual): string {
  const labelled = (label: string, content: string): string => content && `${label}: ${content}`;
  const lines = (...parts: string[]): string => parts.filter(Boolean).join('<br>');
  const rows = calls.map((call) => [
    lines(
      code(callLabel(call)),
      text(call.name ?? ''),
      call.base === usual.base ? '' : labelled('after', code(call.base ?? '')),
    ),
    lines(
      labelled('query', codes(call.query)),
      labelled('body', fieldList(call.body)),
      labelled('headers', codes(call.headers.filter((name) => !usual.headers.includes(name)))),
    ),
    lines(fieldList(call.reply ?? []), labelled('statuses', call.statuses?.join(', ') ?? '')),
    mention(call.entities),
    mention(call.screens, LINKS_NAMED),
    call.seenIn ? SEEN_IN[call.seenIn] : '',
    cite(call),
  ]);
  return table(['Call', 'Sends', 'Reads', 'Entities', 'Screens', 'Seen in', 'Evidence'], rows);
}

export function callsSection(context: Context): string[] {
  const groups = context.callGroups;
  const calls = groups.flatMap((group) => group.calls);
  const usual = usualIn(calls);
  const preface = [
    usual.base && `Paths on the app's own server come after ${code(usual.base)}, which is set at run time.`,
    usual.headers.length > 0 && `Most calls send ${codes(usual.headers)}, which the tables leave out.`,
  ]
    .filter(Boolean)
    .join(' ');
  if (calls.length < FEW_CALLS) return [preface, callsTable(context, calls, usual)];
  return [
    groups.map(({ name, anchor, calls }) => `${link(text(name), anchor)} (${calls.length})`).join(', '),
    preface,
    ...groups.flatMap((group) => [heading(3, `Calls: ${text(group.name)}`), callsTable(context, group.calls, usual)]),
  ];
}

/** The first word of a translation key names the part of the app that shows the message. */
function errorGroups(errors: readonly AppError[]): [string, readonly AppError[]][] {
  const areaOf = ({ key }: AppError): string | undefined => /^([\w-]+)[.:]\w/.exec(key ?? '')?.[1];
  const areas = groupBy(errors, areaOf);
  const titleOf = (error: AppError): string => {
    if (error.kind !== 'message') return error.kind === 'status' ? 'Handled statuses' : 'Error codes';
    const area = areaOf(error);
    const large = errors.length > FEW_ERRORS && (areas.get(area)?.length ?? 0) >= 5;
    return area !== undefined && large ? `Messages: ${area}` : 'Messages';
  };
  return [...groupBy(errors, titleOf)].toSorted(([a], [b]) => compareText(a, b));
}

export function errorsSection({ spec, mention, cite }: Context): string[] {
  const groups = errorGroups(spec.points.errors.findings);
  return groups.flatMap(([title, errors]) => [
    groups.length > 1 ? heading(3, text(title)) : '',
    table(
      ['Message', 'Status', 'Code', 'Key', 'Raised by', 'Evidence'],
      errors.map((error) => [
        text(error.message),
        String(error.status ?? ''),
        code(error.code ?? ''),
        code(error.key ?? ''),
        mention(error.calls, LINKS_NAMED),
        cite(error),
      ]),
    ),
  ]);
}

export function constantsSection({ spec, mention, cite }: Context): string[] {
  const rows = Object.entries(CONSTANT_KINDS).flatMap(([kind, title]) =>
    spec.points.constants.findings
      .filter((constant) => constant.kind === kind)
      .map((constant) => [
        title,
        text(constant.meaning),
        text(amountOf(constant)),
        mention(constant.calls, LINKS_NAMED),
        cite(constant),
      ]),
  );
  return [table(['Kind', 'Meaning', 'Value', 'Calls', 'Evidence'], rows)];
}
