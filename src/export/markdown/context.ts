// What every section needs: where each finding's heading is, and how to cite its evidence.
import { groupBy } from '../../engine/spec/grouping.ts';
import { compareText } from '../../engine/spec/ids.ts';
import type { Call, Evidence, Finding, Route, Spec } from '../../engine/spec/types.ts';
import { POINTS } from '../../engine/spec/vocabulary.ts';
import { callLabel, fileOf, placeOf, reviewRemarks, shownName } from '../labels.ts';
import { callsByResource, pathShape } from '../paths.ts';
import { usesOf, type ScreenUses } from '../screens.ts';
import { inBrief } from './brevity.ts';
import { code, createAnchors, link, text, written } from './syntax.ts';

export interface CallGroup {
  readonly name: string;
  readonly anchor: string;
  readonly calls: readonly Call[];
}

/** How many links a list names before it only counts the rest. */
export interface Room {
  readonly inCell: number;
  readonly inLine: number;
  readonly callsOfScreen: number;
}

const AMPLE: Room = { inCell: 3, inLine: 12, callsOfScreen: 40 };
/** In a big app hundreds of calls reach dozens of screens each, and the links would drown the findings. */
const TIGHT: Room = { inCell: 1, inLine: 4, callsOfScreen: 10 };
const MANY_FINDINGS = 1000;

export interface Context {
  readonly spec: Spec;
  readonly room: Room;
  /** The routes that get a section: those that use something. */
  readonly screens: ReadonlyMap<Route, ScreenUses>;
  /** How many calls each of those makes, by its id. */
  readonly callCounts: ReadonlyMap<string, number>;
  readonly callGroups: readonly CallGroup[];
  /** The names of routes, calls or entities, each linked to its section. Past `most`, the rest are counted. */
  readonly mention: (ids: readonly (string | undefined)[] | undefined, most?: number) => string;
  readonly place: (evidence: readonly Evidence[] | undefined) => string;
  /** A finding's first evidence, its certainty unless that is the usual one, and what a reviewer said. */
  readonly cite: (finding: Finding) => string;
}

/** A file is called by its last name alone where no other cited file has that name. */
function shortNames(spec: Spec): Map<string, string> {
  const cited = [...POINTS.flatMap((point): Finding[] => spec.points[point].findings), ...spec.gaps];
  let pending = [...new Set(cited.flatMap(({ evidence }) => evidence.map(fileOf)))];
  const names = new Map<string, string>();
  for (let depth = 1; pending.length > 0; depth++) {
    const groups = [...groupBy(pending, (file) => file.split('/').slice(-depth).join('/'))];
    for (const [name, [file, rival]] of groups) if (file !== undefined && rival === undefined) names.set(file, name);
    pending = pending.filter((file) => !names.has(file));
  }
  return names;
}

function groupCalls(calls: readonly Call[], anchorOf: (heading: string) => string): CallGroup[] {
  const byOrigin = [...groupBy(calls, ({ origin }) => origin ?? '')].toSorted(([a], [b]) => compareText(a, b));
  return byOrigin.flatMap(([origin, group]) => {
    // A host with a call or two is some service that the app uses; only a whole API is worth dividing.
    const resources = origin && group.length < 10 ? [['', group] as const] : [...callsByResource(group)];
    return resources
      .toSorted(([a], [b]) => compareText(a, b))
      .map(([resource, members]) => {
        const name = [origin.replace(/^\w*:?\/\//, ''), resource].filter(Boolean).join(' ');
        const sorted = members.toSorted((a, b) => compareText(pathShape(a.path ?? ''), pathShape(b.path ?? '')));
        return { name, anchor: anchorOf(`Calls: ${name}`), calls: sorted };
      });
  });
}

export function createContext(spec: Spec): Context {
  const { routes, entities, calls } = spec.points;
  const anchorOf = createAnchors();
  const callGroups = groupCalls(calls.findings, anchorOf);
  const screens = new Map(
    // A part of one screen is already that screen's section.
    (spec.part?.screen === undefined ? routes.findings : [])
      .map((route) => [route, usesOf(spec, route)] as const)
      .filter(([route, uses]) => route.contents || Object.values(uses).some((findings) => findings.length > 0)),
  );

  const mentions = new Map<string | undefined, string>();
  for (const route of routes.findings) {
    mentions.set(route.id, link(code(route.path), screens.has(route) ? anchorOf(`Screen ${route.path}`) : undefined));
  }
  for (const entity of entities.findings) {
    mentions.set(entity.id, link(text(shownName(entity)), anchorOf(`Entity ${shownName(entity)}`)));
  }
  for (const call of calls.findings) mentions.set(call.id, code(callLabel(call)));

  const names = shortNames(spec);
  const place: Context['place'] = (evidence) => {
    const first = evidence?.[0];
    return first ? code(placeOf(first, names.get(fileOf(first)))) : '';
  };
  const size = POINTS.reduce((total, point) => total + spec.points[point].findings.length, 0);
  return {
    spec,
    room: size > MANY_FINDINGS ? TIGHT : AMPLE,
    screens,
    callCounts: new Map([...screens].map(([route, uses]) => [route.id, uses.calls.length])),
    callGroups,
    mention: (ids = [], most = Infinity) =>
      inBrief(
        ids.flatMap((id) => mentions.get(id) ?? []),
        most,
      ),
    place,
    cite: (finding) => {
      const certainty = finding.certainty === 'derived' || finding.evidence.length === 0 ? '' : finding.certainty;
      const source = [place(finding.evidence), certainty && `(${certainty})`];
      return [...source, ...reviewRemarks(finding).map((remark) => `**${written(remark)}**`)].filter(Boolean).join(' ');
    },
  };
}
