// Gives each route its contents, its shells, who may open it and where it leads.

import type { Reply } from '../../concepts/replies/replies.ts';
import type { RouteFact } from '../../concepts/routes/route.ts';
import type { Screens } from '../../concepts/screens/screens.ts';
import { elementOfTag, homeOf, readsIn } from '../../concepts/views/homes.ts';
import type { Shown } from '../../concepts/views/piece.ts';
import type { Reading, Site } from '../../flow/reading.ts';
import { Shape } from '../../flow/shape.ts';
import { groupBy, uniqueBy } from '../../spec/grouping.ts';
import { compareText, routeId } from '../../spec/ids.ts';
import { allParts } from '../../spec/parts.ts';
import type { Part, Route, Shell } from '../../spec/types.ts';
import { LIMITS } from '../../values/limits.ts';
import { changed } from '../extracted.ts';
import type { Linked } from '../links.ts';
import { factsById } from '../routes.ts';
import type { Points } from '../specification.ts';
import { accessOf, type PartSources, PartWriter } from './parts.ts';
import { commonFrame, type Layout, layoutsOf, sharedCalls } from './shells.ts';
import { routeFinder } from './targets.ts';

const GATED_SHARE = 0.6;

function fieldsRead(replies: readonly Reply[]): Map<Site, string> {
  const paths = new Map<Site, string>();
  const visit = (shape: Shape | undefined, path: string): void => {
    if (!shape) return;
    for (const site of shape.sites ?? []) if (!paths.has(site)) paths.set(site, path);
    for (const [name, field] of shape.fields) visit(field, path ? `${path}.${name}` : name);
    visit(shape.items, `${path}[]`);
    visit(shape.entries, path ? `${path}.*` : '*');
  };
  for (const { success } of replies) visit(success, '');
  return paths;
}

function sourcesOf(reading: Reading, screens: Screens, replies: readonly Reply[], points: Points): PartSources {
  const paths = fieldsRead(replies);
  const rules = points.validation.findings.flatMap(({ finding, sites }) => sites.map((site) => ({ site, finding })));
  const byPlace = groupBy(rules, ({ site }) => elementOfTag(reading.ev, site));
  const byField = groupBy(rules, ({ site, finding }) => `${homeOf(reading.ev, site)} ${finding.field}`);
  return {
    reading,
    screens,
    shownAt: (site) =>
      readsIn(reading.ev, site)
        .map((read) => paths.get(read))
        .find(Boolean),
    rulesAt(site, name) {
      const found = [
        ...(byPlace.get(elementOfTag(reading.ev, site)) ?? []),
        ...(byField.get(`${homeOf(reading.ev, site)} ${name}`) ?? []),
      ];
      return [...new Set(found.map(({ finding }) => finding.id))].sort(compareText);
    },
    routeTo: routeFinder(points.routes.findings.map(({ finding }) => finding)),
  };
}

/** A route inside a layout stands for a whole screen. */
const weightOf = ({ kind, children = [] }: Shown): number =>
  kind === 'outlet' ? LIMITS.screenParts : children.reduce((sum, child) => sum + weightOf(child), 1);

/** What all of a screen asks for. A title or a notice may stand outside the gate, and so may what those without it see. */
function gatesOf(pieces: readonly Shown[]): (readonly string[])[] {
  const shown = pieces.filter(({ denies, kind }) => !denies && kind !== 'opened' && kind !== 'value');
  const lists = uniqueBy(
    shown.flatMap(({ access = [] }) => access),
    String,
  );
  return lists.filter((list) => {
    const isInside = ({ access }: Shown): boolean => access?.some((own) => String(own) === String(list)) ?? false;
    const weigh = (some: readonly Shown[]): number => some.reduce((sum, piece) => sum + weightOf(piece), 0);
    const inside = shown.filter(isInside);
    const isLoneControl = inside.every(({ kind }) => kind === 'button' || kind === 'link' || kind === 'dialog');
    return !isLoneControl && weigh(inside) >= weigh(shown) * GATED_SHARE;
  });
}

function without(gates: readonly (readonly string[])[], pieces: readonly Shown[]): Shown[] {
  return pieces.map((piece) => {
    const access = piece.access?.filter((list) => !gates.some((gate) => gate.join() === list.join()));
    return { ...piece, access: access?.length ? access : undefined };
  });
}

/** A parent that has a screen of its own at its path is that screen's layout. */
function ownFacts(facts: readonly RouteFact[]): RouteFact[] {
  const shown = facts.filter(({ roots, role }) => roots.length && role !== 'layout');
  const screens = shown.filter(({ role, redirect }) => role === 'screen' && !redirect);
  return screens.length ? screens : shown;
}

function withGates(roles: Points['roles'], routes: readonly Route[]): Points['roles'] {
  const gated = groupBy(
    routes.flatMap(({ id, access = [] }) => access.flat().map((role) => ({ id, role }))),
    ({ role }) => role,
  );
  return changed(roles, (role) => {
    const ids = new Set([...role.gates.routes, ...(gated.get(role.id) ?? []).map(({ id }) => id)]);
    return { ...role, gates: { ...role.gates, routes: [...ids].sort(compareText) } };
  });
}

export function withScreens(
  reading: Reading,
  facts: readonly RouteFact[],
  screens: Screens,
  replies: readonly Reply[],
  { points, callsOfLayout }: Linked,
): Points {
  const sources = sourcesOf(reading, screens, replies, points);
  const byId = new Map(points.routes.findings.map(({ finding }) => [finding.id, finding]));
  const all = factsById(facts);
  const own = new Map([...all].map(([id, same]) => [id, ownFacts(same)]));
  const shown = new Map([...own].map(([id, same]) => [id, same.flatMap((fact) => screens.shownBy(fact))]));
  const common = commonFrame(shown);
  const write = (pieces: readonly Shown[], path: string): Part[] => {
    const writer = new PartWriter(sources, path);
    const parts = writer.write(pieces);
    if (writer.room < 0) reading.ev.ledger.cut('routes', pieces[0]!.site, LIMITS.screenParts, 'parts on one screen');
    return parts;
  };

  const whole: Layout = { name: 'Every screen', pieces: [], members: byId.size > 2 ? [...byId.keys()] : [] };
  const layouts = layoutsOf(facts, own, screens);
  // A layout with one screen in it is part of that screen.
  for (const { pieces, members } of layouts)
    if (members.length === 1) shown.set(members[0]!, [...pieces, ...shown.get(members[0]!)!]);
  const frames = [
    whole,
    ...layouts.filter(({ members }) => members.length > 1),
    ...(common.frame ? [common.frame] : []),
  ];
  const everywhere = sharedCalls(whole.members.map((id) => byId.get(id)!));
  const shells = [...groupBy(frames, ({ name }) => name).values()].flatMap((same) =>
    same.map(({ site = 0, name, pieces, members }, at) => ({
      id: `shell:${name}${at ? ` ${at + 1}` : ''}`,
      name,
      contents: write(pieces, byId.get(members[0] ?? '')?.path ?? '/'),
      calls: pieces.length
        ? [...new Set([...callsOfLayout(site), ...sharedCalls(members.map((id) => byId.get(id)!))])].filter(
            (call) => !everywhere.includes(call),
          )
        : everywhere,
      members: new Set(members),
      gates: gatesOf(pieces),
    })),
  );
  const isListed = ({ contents, calls }: Shell): boolean => contents.length + calls.length > 0;

  const guarding = groupBy(
    points.roles.findings.flatMap(({ finding }) => finding.gates.routes.map((id) => ({ id, name: finding.name }))),
    ({ id }) => id,
  );
  const routes = changed(points.routes, (route): Route => {
    const pieces = shown.get(route.id)!.filter((piece) => !common.isShared(piece));
    const around = shells.filter(({ members }) => members.has(route.id));
    const gates = [...around.flatMap((shell) => shell.gates), ...gatesOf(pieces)];
    const guarded = (guarding.get(route.id) ?? [])
      .map(({ name }) => name)
      .filter((name) => !gates.flat().includes(name));
    const access = accessOf(guarded.length ? [guarded, ...gates] : gates);
    const contents = write(without(gates, pieces), route.path);
    const targets = allParts(contents).flatMap(({ does }) => (does?.opens ? routeId(does.opens) : []));
    const leadsTo = [...new Set(targets)].filter((id) => id !== route.id).sort(compareText);
    const roles = [...new Set([...(route.uses?.roles ?? []), ...access.flat()])].sort(compareText);
    return {
      ...route,
      ...(route.uses && { uses: { ...route.uses, roles } }),
      ...(access.length > 0 && { access }),
      ...(contents.length > 0 && { contents }),
      ...(around.some(isListed) && { shells: around.filter(isListed).map(({ id }) => id) }),
      ...(leadsTo.length > 0 && { leadsTo }),
    };
  });
  const listed = shells.filter(isListed).map(({ id, name, contents, calls }) => ({ id, name, contents, calls }));
  return {
    ...points,
    routes: { ...routes, sections: { ...routes.sections, ...(listed.length > 0 && { shells: listed }) } },
    roles: withGates(
      points.roles,
      routes.findings.map(({ finding }) => finding),
    ),
  };
}
