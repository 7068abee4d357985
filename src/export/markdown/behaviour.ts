// Points 6 to 9: who may do what, what is asked of the server, what can go wrong, and within which limits.
import { groupBy } from '../../engine/spec/grouping.ts';
import { compareText } from '../../engine/spec/ids.ts';
import type { AppError, Call, Constant, Role } from '../../engine/spec/types.ts';
import { amountOf, callLabel } from '../labels.ts';
import { createAnchors, inBrief, type Context } from './context.ts';
import { fieldList } from './model.ts';
import { code, codes, heading, link, table, text } from './syntax.ts';

/** With fewer calls than this, one table is easier to read than one for each resource. */
const FEW_CALLS = 25;
const FEW_ERRORS = 60;
const FEW_IN_AREA = 5;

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

export function rolesSection({ spec, room, mention, cite }: Context): string[] {
  const tableOf = (title: string, kind: Role['kind']): string =>
    table(
      [title, 'Screens', 'Calls', 'Controls', 'Evidence'],
      spec.points.roles.findings
        .filter((role) => role.kind === kind)
        .map((role) => [
          code(role.name),
          mention(role.gates.routes, room.inLine),
          mention(role.gates.calls, room.inLine),
          inBrief(role.gates.controls.map(quoted), room.inLine),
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

const isOwn = ({ origin, path }: Call): boolean => origin === undefined && path !== null;

function usualIn(calls: readonly Call[]): Usual {
  const own = calls.filter(isOwn);
  const [base] = [...groupBy(own, (call) => call.base)].find(([, uses]) => uses.length > own.length / 2) ?? [];
  const headers = [
    ...groupBy(
      calls.flatMap((call) => call.headers),
      (name) => name,
    ),
  ]
    .filter(([, uses]) => uses.length > Math.max(3, calls.length / 2))
    .map(([name]) => name);
  return { headers, base };
}

function prefixOf(call: Call, usual: Usual): string {
  if (call.base === usual.base || !isOwn(call)) return '';
  return call.base === undefined ? 'no prefix' : `prefix: ${code(call.base)}`;
}

function callsTable({ screens, room, mention, cite }: Context, calls: readonly Call[], usual: Usual): string {
  // A screen with few calls says more of what a call is for than one that makes hundreds.
  const sizes = new Map([...screens].map(([route, uses]) => [route.id, uses.calls.length]));
  const smallestFirst = (a: string, b: string): number => (sizes.get(a) ?? 0) - (sizes.get(b) ?? 0);
  const labelled = (label: string, content: string): string => content && `${label}: ${content}`;
  const lines = (...parts: string[]): string => parts.filter(Boolean).join('<br>');
  const rows = calls.map((call) => [
    lines(code(callLabel(call)), text(call.name ?? ''), prefixOf(call, usual)),
    lines(
      labelled('query', codes(call.query)),
      labelled('body', fieldList(call.body)),
      labelled('headers', codes(call.headers.filter((name) => !usual.headers.includes(name)))),
    ),
    lines(fieldList(call.reply ?? []), labelled('statuses', call.statuses?.join(', ') ?? '')),
    mention(call.entities),
    mention(call.screens?.toSorted(smallestFirst), room.inCell),
    call.seenIn ? SEEN_IN[call.seenIn] : '',
    cite(call),
  ]);
  return table(['Call', 'Sends', 'Reply', 'Entities', 'Screens', 'Seen in', 'Evidence'], rows);
}

export function callsSection(context: Context): string[] {
  const groups = context.callGroups;
  const calls = groups.flatMap((group) => group.calls);
  const usual = usualIn(calls);
  const preface = [
    usual.base &&
      `Unless its row says otherwise, a path follows a prefix that is set at run time (${code(usual.base)}).`,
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
function messageGroups(messages: readonly AppError[]): [string, readonly AppError[]][] {
  const areaOf = ({ key }: AppError): string | undefined => /^([\w-]+)[.:]\w/.exec(key ?? '')?.[1];
  const areas = groupBy(messages, areaOf);
  const titleOf = (error: AppError): string => {
    const area = areaOf(error);
    if (messages.length <= FEW_ERRORS) return 'Messages';
    return area !== undefined && (areas.get(area)?.length ?? 0) >= FEW_IN_AREA ? `Messages: ${area}` : 'Other messages';
  };
  return [...groupBy(messages, titleOf)].toSorted(([a], [b]) => compareText(a, b));
}

export function errorsSection({ spec, room, mention, cite }: Context): string[] {
  const kinds = groupBy(spec.points.errors.findings, ({ kind }) => kind);
  const groups = [
    ...messageGroups(kinds.get('message') ?? []),
    ['Error codes', kinds.get('code') ?? []] as const,
    ['Handled statuses', kinds.get('status') ?? []] as const,
  ].filter(([, errors]) => errors.length > 0);
  const anchorOf = createAnchors();
  const index = groups.map(
    ([title, errors]) => `${link(text(title.replace('Messages: ', '')), anchorOf(title))} (${errors.length})`,
  );
  const tables = groups.flatMap(([title, errors]) => [
    groups.length > 1 ? heading(3, text(title)) : '',
    table(
      ['Message', 'Status', 'Code', 'Key', 'Raised by', 'Evidence'],
      errors.map((error) => [
        error.message === error.code ? '' : text(error.message),
        String(error.status ?? ''),
        code(error.code ?? ''),
        code(error.key ?? ''),
        mention(error.calls, room.inCell),
        cite(error),
      ]),
    ),
  ]);
  return [groups.length > kinds.size ? index.join(', ') : '', ...tables];
}

export function constantsSection({ spec, room, mention, cite }: Context): string[] {
  const rows = Object.entries(CONSTANT_KINDS).flatMap(([kind, title]) =>
    spec.points.constants.findings
      .filter((constant) => constant.kind === kind)
      .map((constant) => [
        title,
        text(constant.meaning),
        text(amountOf(constant)),
        mention(constant.calls, room.inCell),
        cite(constant),
      ]),
  );
  return [table(['Kind', 'Meaning', 'Value', 'Calls', 'Evidence'], rows)];
}
