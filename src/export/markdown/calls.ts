import { groupBy } from '../../engine/spec/grouping.ts';
import type { Call, Field } from '../../engine/spec/types.ts';
import { callLabel } from '../labels.ts';
import { repeated } from './brevity.ts';
import type { Context } from './context.ts';
import { contractBlock } from './shapes.ts';
import { code, codes, heading, link, table, text } from './syntax.ts';

/** With fewer calls than this, one table is easier to read than one for each resource. */
const FEW_CALLS = 25;

const SEEN_IN = { code: 'code only', traffic: 'recording only', both: 'code and recording' } as const;

function fieldList(fields: readonly Field[]): string {
  return codes(fields.map(({ name, optional }) => (optional ? `${name}?` : name)));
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
  const headers = repeated(
    calls.flatMap((call) => call.headers),
    Math.max(3, calls.length / 2),
  );
  return { headers, base };
}

function prefixOf(call: Call, usual: Usual): string {
  if (call.base === usual.base || !isOwn(call)) return '';
  return call.base === undefined ? 'no prefix' : `prefix: ${code(call.base)}`;
}

function callsTable({ callCounts, room, mention, cite }: Context, calls: readonly Call[], usual: Usual): string {
  // A screen with few calls says more of what a call is for than one that makes hundreds.
  const smallestFirst = (a: string, b: string): number => (callCounts.get(a) ?? 0) - (callCounts.get(b) ?? 0);
  const labelled = (label: string, content: string): string => content && `${label}: ${content}`;
  const lines = (...parts: string[]): string => parts.filter(Boolean).join('<br>');
  const rows = calls.map((call) => [
    lines(code(callLabel(call)), text(call.name ?? ''), prefixOf(call, usual)),
    lines(
      labelled('query', codes(call.query)),
      labelled(call.encoding && call.encoding !== 'json' ? `body (${call.encoding})` : 'body', fieldList(call.body)),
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
  const blocks = (some: readonly Call[]): string[] => [callsTable(context, some, usual), ...some.map(contractBlock)];
  if (calls.length < FEW_CALLS) return [preface, ...blocks(calls)];
  return [
    groups.map(({ name, anchor, calls }) => `${link(text(name), anchor)} (${calls.length})`).join(', '),
    preface,
    ...groups.flatMap((group) => [heading(3, `Calls: ${text(group.name)}`), ...blocks(group.calls)]),
  ];
}
