// Compares routes and calls with their labels. README.md states the rules.
import type { Call, Route } from '../src/engine/spec/types.ts';
import type { PathLabels } from './labels.ts';

/** A figure with nothing to measure is null. */
export interface Score {
  readonly recall: number | null;
  readonly precision: number | null;
  readonly missed: readonly unknown[];
  readonly wrong: readonly unknown[];
}

type Segments = readonly string[];

interface Pattern {
  readonly text: string;
  readonly method: string | null;
  /** Each way to read the path. */
  readonly forms: readonly Segments[];
  readonly elsewhere?: boolean;
}

const PARAM = ':';
const REST = '*';

export const share = (part: number, whole: number): number | null => (whole ? part / whole : null);

/** Splits a route or URL pattern into segments, with every spelling of a parameter reduced to one. */
function segments(pattern: string): Segments {
  return pattern
    .replace(/^(?:[a-z]+:)?\/\/[^/]*/i, '')
    .replace(/^\/?#/, '')
    .replace(/:\w+\(\.[*+]\)[*+?]?|:\w+[*+]|\[\[?\.\.\.\w+\]\]?|\*+\w*/g, REST)
    .replace(/:\w+(?:\((?:[^()]|\([^()]*\))*\))?|\$?\{[^}]*\}|\[\w+\]/g, PARAM)
    .replace(/[?#].*/, '')
    .split('/')
    .filter(Boolean);
}

/** `/a/:id?` stands for both `/a` and `/a/:id`. */
function withoutAndWithOptionals(path: string): string[] {
  const optional = /\/([^/?]+)\?(?=\/|$)/.exec(path);
  if (!optional) return [path];
  return ['', `/${optional[1]}`].flatMap((part) => withoutAndWithOptionals(path.replace(optional[0], () => part)));
}

const isOpen = (segment: string | undefined): boolean => segment === PARAM || segment === REST;
const escapeRegExp = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
const same = (a: Segments, b: Segments): boolean =>
  a.length === b.length && a.every((s, i) => s === b[i] || (isOpen(s) && isOpen(b[i])));

/** Whether `general` stands for `specific`. A pattern with no fixed segment stands for nothing. */
function covers(general: Segments, specific: Segments): boolean {
  if (general.every(isOpen)) return false;
  const source = general.map((s) => (s === REST ? '.+' : escapeRegExp(s).replaceAll(PARAM, '[^/]+'))).join('/');
  return new RegExp(`^${source}$`).test(specific.join('/'));
}

function routeForms(path: string): Segments[] {
  return withoutAndWithOptionals(path)
    .map(segments)
    .map((s) => (s.length > 1 && s.at(-1) === REST ? s.slice(0, -1) : s));
}

/** The readings of a call's path: as given, less a run-time base before it, and less a query glued to its end. */
function foundCallForms(path: string): Segments[] {
  const given = segments(path);
  const forms = [given];
  if (given[0] === PARAM) forms.push(given.slice(1));
  else if (given[0]?.startsWith(PARAM)) forms.push([given[0].slice(1), ...given.slice(1)]);
  const last = (s: Segments): string => s.at(-1) ?? '';
  const glued = forms.filter((s) => last(s).length > 1 && last(s).endsWith(PARAM));
  return [...forms, ...glued.map((s) => [...s.slice(0, -1), last(s).replace(/:+$/, '') || PARAM])];
}

function labelledCallForms(path: string, bases: readonly string[]): Segments[] {
  const whole = segments(path);
  const present = bases.map(segments).filter((base) => base.length && same(base, whole.slice(0, base.length)));
  return [whole, ...present.map((base) => whole.slice(base.length))];
}

const anyPair = (a: Pattern, b: Pattern, test: typeof same): boolean =>
  a.forms.some((x) => b.forms.some((y) => test(x, y)));
const methodFits = (label: Pattern, found: Pattern): boolean => label.method === '*' || label.method === found.method;

function scorePaths(found: Pattern[], required: Pattern[], allowed: Pattern[], complete: boolean): Score {
  const labels = [...required, ...allowed];
  const unique = new Map(found.map((f) => [`${f.method} ${f.elsewhere} ${f.forms[0]?.join('/')}`, f]));
  const hit = new Set<Pattern>();
  const wrong: string[] = [];
  let right = 0;
  for (const finding of unique.values()) {
    const candidates = labels.filter((label) => methodFits(label, finding));
    let matched = candidates.filter((label) => anyPair(label, finding, same));
    if (!matched.length) matched = candidates.filter((label) => anyPair(label, finding, covers)).slice(0, 1);
    matched.forEach((label) => hit.add(label));
    const vaguer = (): boolean =>
      (finding.method ? candidates : labels).some((label) =>
        anyPair(finding, label, (a, b) => same(a, b) || covers(a, b)),
      );
    if (matched.some((label) => required.includes(label))) right += 1;
    else if (!matched.length && !finding.elsewhere && !vaguer()) wrong.push(finding.text);
  }
  const missed = required.filter((label) => !hit.has(label)).map((label) => label.text);
  return {
    recall: share(required.length - missed.length, required.length),
    precision: complete ? share(right, right + wrong.length) : null,
    missed,
    wrong: complete ? wrong : [],
  };
}

export function scoreRoutes(findings: readonly Route[], { required, allowed = [], complete }: PathLabels): Score {
  const route = (path: string): Pattern => ({ text: path, method: 'ROUTE', forms: routeForms(path) });
  return scorePaths(
    findings.map((f) => route(f.path)),
    required.map(route),
    allowed.map(route),
    complete,
  );
}

export function scoreCalls(
  findings: readonly Call[],
  { required, allowed = [], bases = [], complete }: PathLabels,
): Score {
  const label = (text: string): Pattern => {
    const [method = '', path = ''] = text.split(' ');
    return { text, method, forms: labelledCallForms(path, bases) };
  };
  const found = findings
    .filter((f): f is Call & { path: string } => typeof f.path === 'string' && ['http', 'sse'].includes(f.protocol))
    .map((f) => ({
      text: `${f.method ?? '?'} ${f.path}`,
      method: f.method?.toUpperCase() ?? null,
      forms: foundCallForms(f.path),
      elsewhere: Boolean(f.origin) || /^(?:[a-z]+:)?\/\//i.test(f.path),
    }));
  return scorePaths(found, required.map(label), allowed.map(label), complete);
}
