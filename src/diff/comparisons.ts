// For each point: when two findings are the same thing, and what counts as a change in it.
// Ids, evidence, certainty and the names that we gave are never compared: they are our reading, not the app.
import { groupBy } from '../engine/spec/grouping.ts';
import type { Call, Constant, FindingOf, Point, Rule, StateSet, Transition } from '../engine/spec/types.ts';
import { valueText } from '../export/labels.ts';
import { pathShape } from '../export/paths.ts';
import { fieldChanges, memberChanges, namesOf, shapeChanges, shownChange, valueChange } from './changes.ts';
import { overlap, type Match } from './pair.ts';
import { COMPARED_PARTS, partTexts } from './screens.ts';
import type { Change } from './types.ts';

/** Labels linked findings of either app, so that one which both have gets the same label from both ids. */
export type SharedLabels = (ids: readonly string[]) => string[];

export interface Comparison<Item> {
  readonly ignores?: (finding: Item) => boolean;
  /** Surest first. */
  readonly matches: readonly Match<Item>[];
  readonly changes: (a: Item, b: Item, shared: SharedLabels) => Change[];
}

const keyOf = (...parts: readonly unknown[]): string => JSON.stringify(parts);
const lowerCase = (text: string): string => text.toLowerCase();
const anyKey = (): string => '';

/** A text without the names of its placeholders: `{count}`, `{{count}}` and `${count}` are all one. */
const wording = (text: string): string =>
  text
    .replace(/\$?\{\{?[^{}]*\}\}?/g, '{}')
    .replace(/\s+/g, ' ')
    .trim();

function endpointOf({ protocol, origin, path, operation }: Call): string {
  // An operation is known by its name, wherever it is sent.
  if (operation) return keyOf(protocol, operation.type, operation.name);
  return keyOf(protocol, pathShape(origin ?? ''), pathShape(path ?? ''));
}

/** A prefix that one app is given at run time can be written out in the other: `/orders` and `/api/orders`. */
function followsBase({ base, path }: Call, other: Call): boolean {
  return (
    base !== undefined &&
    /\w/.test(pathShape(path ?? '')) &&
    pathShape(other.path ?? '').endsWith(pathShape(path ?? ''))
  );
}

/** Brings together calls that end alike, of which just one has a base: with a base on both sides, a longer path is another path. */
function baseKey({ protocol, method, operation, path, base }: Call, side: 'old' | 'new'): string | undefined {
  const lastWord = pathShape(path ?? '')
    .match(/\w+/g)
    ?.at(-1);
  return operation ? undefined : keyOf(protocol, method, lastWord, (base === undefined) === (side === 'old'));
}

function baseLikeness(a: Call, b: Call): number {
  const prefixed = followsBase(a, b) || followsBase(b, a);
  const extra = Math.abs(pathShape(a.path ?? '').length - pathShape(b.path ?? '').length);
  return prefixed ? 1 + 1 / (1 + extra) : 0;
}

const hasTraffic = ({ seenIn }: Call): boolean => seenIn === 'traffic' || seenIn === 'both';

function callChanges(a: Call, b: Call): Change[] {
  const changes = [
    ...memberChanges('query parameter', a.query, b.query),
    ...fieldChanges('body field', a.body, b.body),
    ...shownChange('encoding', a.encoding, b.encoding),
    ...shapeChanges('body field', a.bodySchema, b.bodySchema, 1),
    ...shapeChanges('reply field', a.replySchema, b.replySchema),
    ...memberChanges('header', a.headers, b.headers, lowerCase),
    ...memberChanges('handled status', a.statuses?.map(String) ?? [], b.statuses?.map(String) ?? []),
  ];
  // A recording adds what one session happened to send. That the other side lacks it says nothing.
  return changes.filter((change) => !(change.new === undefined ? hasTraffic(a) : !change.old && hasTraffic(b)));
}

function transitionChanges(a: StateSet, b: StateSet): Change[] {
  const arrowsOf = ({ transitions }: StateSet): Map<string, Transition[]> =>
    groupBy(transitions, ({ from, to }) => `${from ?? '(start not shown)'} → ${to}`);
  const guardsOf = (same: readonly Transition[] = []): string[] => same.flatMap(({ guard }) => guard ?? []);
  const [before, after] = [arrowsOf(a), arrowsOf(b)];
  const guards = [...before]
    .filter(([arrow]) => after.has(arrow))
    .flatMap(([arrow, same]) => memberChanges(`guard of ${arrow}`, guardsOf(same), guardsOf(after.get(arrow))));
  return [...memberChanges('transition', [...before.keys()], [...after.keys()]), ...guards];
}

const boundOf = ({ value }: Rule): string | undefined =>
  value === undefined ? undefined : valueText(Array.isArray(value) ? value.map(String).toSorted() : value);
const contentOf = (rule: Rule): string => keyOf(rule.field, rule.rule, boundOf(rule), wording(rule.message ?? ''));

const meaningOf = ({ meaning }: Constant): string => lowerCase(wording(meaning).replace(/\/:\w+/g, '/{}'));
const wordsOf = (constant: Constant): string[] => meaningOf(constant).match(/\p{L}+/gu) ?? [];

export const COMPARISONS: { readonly [P in Point]: Comparison<FindingOf<P>> } = {
  purpose: {
    // The stack names the bundler, and the nouns only sum up the routes and calls.
    ignores: ({ kind }) => kind === 'stack' || kind === 'noun',
    matches: [
      { key: ({ kind, text }) => keyOf(kind, wording(text)) },
      { key: ({ kind }) => (kind === 'title' || kind === 'description' ? kind : undefined) },
    ],
    changes: (a, b) => valueChange('text', a.text, b.text, wording),
  },
  routes: {
    matches: [{ key: ({ path }) => path }, { key: ({ path }) => pathShape(path) }],
    changes: (a, b) => [
      ...valueChange('title', a.title, b.title, wording),
      ...valueChange('redirect', a.redirect, b.redirect, pathShape),
      ...memberChanges('guard', a.guards ?? [], b.guards ?? []),
      ...COMPARED_PARTS.flatMap((kind) => memberChanges(kind, partTexts(a, kind), partTexts(b, kind), wording)),
    ],
  },
  entities: {
    matches: [
      { key: ({ name, fields }) => keyOf(name, namesOf(fields).toSorted()) },
      { key: ({ name }) => lowerCase(name) },
      { key: anyKey, likeness: (a, b) => overlap(namesOf(a.fields), namesOf(b.fields)) },
    ],
    changes: (a, b) => fieldChanges('field', a.fields, b.fields),
  },
  states: {
    matches: [
      { key: ({ name, values }) => keyOf(name, values.toSorted()) },
      { key: ({ values }) => keyOf(values.toSorted()) },
      { key: ({ name }) => lowerCase(name), likeness: (a, b) => Number(overlap(a.values, b.values) > 0) },
      { key: anyKey, likeness: (a, b) => overlap(a.values, b.values) },
    ],
    changes: (a, b) => [...memberChanges('value', a.values, b.values), ...transitionChanges(a, b)],
  },
  validation: {
    matches: [
      { key: (rule) => keyOf(rule.form, contentOf(rule)) },
      { key: ({ form, field, rule }) => (form === undefined ? undefined : keyOf(form, field, rule)) },
      { key: contentOf },
      { key: ({ field, rule }) => keyOf(field, rule) },
    ],
    changes: (a, b) => [
      ...shownChange('value', boundOf(a), boundOf(b)),
      ...valueChange('message', a.message, b.message, wording),
    ],
  },
  roles: {
    matches: [{ key: ({ name, kind }) => keyOf(name, kind) }, { key: ({ name }) => name }],
    changes: (a, b, shared) => [
      ...memberChanges('gated screen', shared(a.gates.routes), shared(b.gates.routes), pathShape),
      ...memberChanges('gated call', shared(a.gates.calls), shared(b.gates.calls), pathShape),
      ...memberChanges('gated control', a.gates.controls, b.gates.controls, wording),
    ],
  },
  calls: {
    matches: [
      { key: ({ id }) => id },
      { key: (call) => keyOf(call.method, endpointOf(call)) },
      { key: endpointOf, likeness: (a, b) => Number(a.method === null || b.method === null) },
      { key: baseKey, likeness: baseLikeness },
    ],
    changes: callChanges,
  },
  errors: {
    matches: [
      { key: ({ message, key, code, status }) => keyOf(wording(message), key, code, status) },
      { key: ({ message }) => wording(message) },
      { key: ({ key }) => key },
      { key: ({ code }) => code },
      { key: ({ kind, status }) => (kind === 'status' ? status?.toString() : undefined) },
    ],
    changes: (a, b) => [
      ...valueChange('message', a.message, b.message, wording),
      ...shownChange('code', a.code, b.code),
      ...shownChange('status', a.status?.toString(), b.status?.toString()),
    ],
  },
  constants: {
    matches: [
      { key: (constant) => keyOf(meaningOf(constant), constant.value) },
      { key: meaningOf },
      { key: ({ kind, value }) => keyOf(kind, value), likeness: (a, b) => overlap(wordsOf(a), wordsOf(b)) },
    ],
    changes: (a, b) => {
      if (a.value === b.value) return [];
      return a.display === b.display || !a.display || !b.display
        ? valueChange('value', String(a.value), String(b.value))
        : valueChange('value', a.display, b.display);
    },
  },
};
