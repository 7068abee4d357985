import { allParts } from '../../engine/spec/parts.ts';
import type { Point, Spec } from '../../engine/spec/types.ts';
import { POINT_TITLES, POINTS } from '../../engine/spec/vocabulary.ts';
import { pointsOf } from '../select-part.ts';
import { counted, sizeText } from '../text.ts';
import { callsSection } from './calls.ts';
import { constantsSection } from './constants.ts';
import { createContext, type Context } from './context.ts';
import { entitiesSection } from './entities.ts';
import { errorsSection } from './errors.ts';
import { accountSection, gapsSection } from './gaps.ts';
import { purposeSection } from './purpose.ts';
import { rolesSection, sessionSection } from './roles.ts';
import { routesSection } from './routes.ts';
import { screensSection } from './screens.ts';
import { statesSection } from './states.ts';
import { code, document, heading, link, list, slug, table, text, written } from './syntax.ts';
import { ticketSection } from './ticket.ts';
import { validationSection } from './validation.ts';

interface Chapter {
  readonly title: string;
  /** What the contents list says beside the title. */
  readonly summary: string;
  readonly blocks: readonly string[];
}

const SECTIONS: Record<Point, (context: Context) => string[]> = {
  purpose: purposeSection,
  routes: routesSection,
  entities: entitiesSection,
  states: statesSection,
  validation: validationSection,
  roles: rolesSection,
  calls: callsSection,
  errors: errorsSection,
  constants: constantsSection,
};

const HOW_TO_READ =
  'Evidence is `file:line:column`. A finding was followed through the code unless it is marked *inferred* (taken ' +
  "from the code's shape, so check it) or *observed* (seen in a recording). An empty cell means not shown.";

function introduction({ app, input, part }: Spec): string[] {
  const title = part?.screen ? `screen ${code(part.screen)}` : part ? 'part of the specification' : 'specification';
  return [
    heading(1, `${text(app.name ?? 'Unnamed app')}: ${title}`),
    `Read by asbuilt from the app's shipped files: ${counted(input.scripts, 'script')}, ${sizeText(input.characters)}.` +
      (app.stack.length > 0 ? ` Recognised: ${app.stack.map(text).join(', ')}.` : ''),
    list(input.notes.map(text)),
    HOW_TO_READ,
  ];
}

function pointChapter(context: Context, point: Point): Chapter {
  const title = `${POINTS.indexOf(point) + 1}. ${POINT_TITLES[point]}`;
  const { findings, notShown = '', note = '' } = context.spec.points[point];
  const session = point === 'roles' ? sessionSection(context) : [];
  if (findings.length === 0) {
    return { title, summary: 'not shown', blocks: [`**Not shown.** ${text(notShown)}`, ...session] };
  }
  return { title, summary: String(findings.length), blocks: [text(note), ...SECTIONS[point](context), ...session] };
}

function reviewChapter({ rejected, orphans, rejections = [] }: NonNullable<Spec['review']>): Chapter {
  const rows = orphans.map(({ label, status = '', name = '', note = '' }) => [
    text(label),
    status,
    text(name),
    written(note),
  ]);
  const reasons = rejections.flatMap(({ label, name = '', note = '' }) =>
    name || note ? [[text(label), text(name), written(note)]] : [],
  );
  return {
    title: 'Review',
    summary: `${rejected} rejected`,
    blocks: [
      `A review was applied, and what the reviewer said is in bold. It left out ${counted(rejected, 'rejected finding')}.`,
      table(['Rejected finding', "Reviewer's name", "Reviewer's note"], reasons),
      rows.length > 0 ? 'These remarks are on findings that this build does not have:' : '',
      table(['Finding', 'Status', "Reviewer's name", "Reviewer's note"], rows),
    ],
  };
}

/** The specification as a document in GitHub's Markdown. */
export function toMarkdown(spec: Spec): string {
  const context = createContext(spec);
  const chapters = pointsOf(spec).map((point) => pointChapter(context, point));
  const [route] = spec.part?.screen === undefined ? [] : spec.points.routes.findings;
  if (route) {
    const summary = counted(allParts(route.contents).length, 'part');
    chapters.unshift({ title: 'The screen', summary, blocks: ticketSection(context, route) });
  }
  if (context.screens.size > 0) {
    chapters.push({
      title: 'Screen by screen',
      summary: String(context.screens.size),
      blocks: screensSection(context),
    });
  }
  chapters.push({ title: 'Gaps', summary: String(spec.gaps.length || 'none'), blocks: gapsSection(context) });
  if (spec.account && !spec.part) {
    chapters.push({ title: 'What was read', summary: 'code and leads', blocks: accountSection(spec.account) });
  }
  if (spec.review) chapters.push(reviewChapter(spec.review));

  const contents = chapters.map(({ title, summary }) => `${link(title, slug(title))} (${summary})`);
  return document([
    ...introduction(spec),
    heading(2, 'Contents'),
    list(contents),
    ...chapters.flatMap(({ title, blocks }) => [heading(2, title), ...blocks]),
  ]);
}
