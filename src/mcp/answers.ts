// What the tools say of a specification, before it is quoted and paged.
import { createCatalogue, type Catalogue, type Entry } from '../catalogue/catalogue.ts';
import { search } from '../catalogue/search.ts';
import { groupBy } from '../engine/spec/grouping.ts';
import { gapId } from '../engine/spec/ids.ts';
import type { Gap, Point, Route, Spec } from '../engine/spec/types.ts';
import { POINT_TITLES, POINTS } from '../engine/spec/vocabulary.ts';
import { placeOf } from '../export/labels.ts';
import { toMarkdown } from '../export/markdown/markdown.ts';
import { contractBlock } from '../export/markdown/shapes.ts';
import { nearMatches } from '../export/near-matches.ts';
import { ownPurpose } from '../export/reviewer-words.ts';
import { findScreen } from '../export/screens.ts';
import { selectPart } from '../export/select-part.ts';
import { sessionSteps } from '../export/session-steps.ts';
import { SpecError } from '../export/spec-error.ts';
import { counted, oneLine } from '../export/text.ts';

const LONGEST_SUMMARY = 160;
/** `finding` says these in other ways. */
const SAID_APART = new Set([
  'id',
  'evidence',
  'bodySchema',
  'replySchema',
  'failureSchema',
  'contents',
  'uses',
  'screens',
]);

const entryLine = ({ id, summary }: Entry): string =>
  `- ${oneLine(id)}${summary && `  (${oneLine(summary).slice(0, LONGEST_SUMMARY)})`}`;

export class Answers {
  readonly spec: Spec;
  readonly catalogue: Catalogue;
  /** By short ids, which an agent can repeat. */
  readonly gapsById: ReadonlyMap<string, Gap>;

  constructor(spec: Spec) {
    this.spec = spec;
    this.catalogue = createCatalogue(spec);
    this.gapsById = new Map(spec.gaps.map((gap, index) => [`gap:${index + 1}`, gap]));
  }

  route(path: string): Route {
    const route = findScreen(this.spec, path);
    if (route) return route;
    const paths = this.spec.points.routes.findings.map((known) => known.path);
    throw new SpecError(`There is no screen ${path}. ${nearMatches(path, paths)}`);
  }

  entry(id: string): Entry {
    const entry = this.catalogue.get(id);
    if (entry) return entry;
    const ids = [...this.catalogue.entries.map((known) => known.id), ...this.gapsById.keys()];
    throw new SpecError(`There is no finding ${id}. ${nearMatches(id, ids)}`);
  }

  overview(): string {
    const { app, points, gaps } = this.spec;
    const { session } = points.roles;
    const size = (point: Point): string =>
      points[point].findings.length > 0
        ? String(points[point].findings.length)
        : `not shown. ${points[point].notShown}`;
    return [
      `App: ${app.name ?? 'unnamed'}`,
      `Built with: ${app.stack.join(', ') || 'not shown'}`,
      `Purpose: ${ownPurpose(this.spec) ?? points.purpose.findings.find(({ kind }) => kind === 'description')?.text ?? 'not shown'}`,
      ...POINTS.map((point) => `${POINT_TITLES[point]}: ${size(point)}`),
      `Gaps: ${gaps.length}`,
      '',
      'Sign-in and session:',
      ...(session ? sessionSteps(session) : []).map(
        ({ title, call, text }) => `- ${title}: ${[call, text].filter(Boolean).join('. ')}`,
      ),
      ...(session?.notShown ?? ['The code shows no sign-in.']).map((fact) => `- Not shown: ${fact}`),
      '',
      `Entities: ${points.entities.findings.map(({ name }) => name).join(', ')}`,
      '',
      'Screens:',
      ...points.routes.findings.map(({ path, title, redirect }) =>
        `- ${path}  ${redirect ? `→ ${redirect}` : (title ?? '')}`.trimEnd(),
      ),
    ].join('\n');
  }

  screen(path: string): string {
    return toMarkdown(selectPart(this.spec, { screen: this.route(path).path }));
  }

  search(query: string, point: Point | undefined): string {
    const entries: readonly Entry[] = point ? this.catalogue.of(point) : this.catalogue.entries;
    const found = query.trim() ? search(entries, new Map(), query) : entries;
    if (found.length === 0)
      return `Nothing matches. ${nearMatches(
        query,
        entries.map(({ id }) => id),
      )}`;
    return [`${counted(found.length, 'finding')}, best first, each by its id:`, ...found.map(entryLine)].join('\n');
  }

  finding(id: string): string {
    const gap = this.gapsById.get(id);
    if (gap) return gapLines(id, gap).join('\n');
    const entry = this.entry(id);
    const facts = Object.entries(entry.finding).filter(([name]) => !SAID_APART.has(name));
    const linked = groupBy(this.catalogue.linked(id), ({ point }) => point);
    return [
      id,
      ...facts.map(
        ([name, value]) =>
          `${name}: ${JSON.stringify(value, (key, inner: unknown) => (key === 'evidence' ? undefined : inner))}`,
      ),
      ...(entry.point === 'calls' ? ['', contractBlock(entry.finding)] : []),
      '',
      'Evidence, by step:',
      ...entry.finding.evidence.map(
        (step, index) => `${index + 1}. ${placeOf(step)} ${step.note ?? ''}: ${oneLine(step.text ?? '')}`,
      ),
      ...[...linked].flatMap(([point, others]) => [
        '',
        `${POINT_TITLES[point]}:`,
        ...others.map((other) => `- ${oneLine(other.id)}`),
      ]),
    ].join('\n');
  }

  gaps(point: Point | undefined, screen: string | undefined): string {
    const spec = screen === undefined ? this.spec : selectPart(this.spec, { screen: this.route(screen).path });
    const wanted = new Set(spec.gaps.filter((gap) => !point || (gap.point ?? point) === point).map(gapId));
    const lines = [...this.gapsById].flatMap(([id, gap]) => (wanted.has(gapId(gap)) ? gapLines(id, gap) : []));
    return lines.join('\n') || 'No gaps.';
  }
}

function gapLines(id: string, { point, reason, partial, remedy, evidence }: Gap): string[] {
  return [
    `${id} (${point ?? 'any point'}): ${oneLine(reason)}`,
    ...(partial ? [`  Understood: ${oneLine(partial)}`] : []),
    `  Remedy: ${remedy}${evidence[0] ? ` ${counted(evidence.length, 'step')}, from ${placeOf(evidence[0])}` : ''}`,
  ];
}
