// Gives each route its contents, its shells, who may open it and where it leads.
import type { Part } from '../../spec/types.ts';
import type { Reply } from '../../concepts/replies/replies.ts';
import type { RouteFact } from '../../concepts/routes/route.ts';
import type { Screens } from '../../concepts/screens/screens.ts';
import { elementOfTag, homeOf, readsIn } from '../../concepts/views/homes.ts';
import type { Shown } from '../../concepts/views/piece.ts';
import type { Reading, Site } from '../../flow/reading.ts';
import { Shape } from '../../flow/shape.ts';
import { groupBy } from '../../spec/grouping.ts';
import { compareText, routeId } from '../../spec/ids.ts';
import { allParts } from '../../spec/parts.ts';
import type { Route } from '../../spec/types.ts';
import { LIMITS } from '../../values/limits.ts';
import { changed } from '../extracted.ts';
import { factsById } from '../routes.ts';
import type { Points } from '../specification.ts';
import { accessOf, type PartSources, PartWriter } from './parts.ts';
import { commonFrame, type Layout, layoutsOf, sharedCalls } from './shells.ts';
import { routeFinder } from './targets.ts';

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

/** What all of a screen asks for, other than what it shows to those who lack it. */
function gatesOf(pieces: readonly Shown[]): (readonly string[])[] {
  const [first, ...others] = pieces.filter(
    ({ denies, kind }) => !denies && kind !== 'opened' && kind !== 'value' && kind !== 'dialog',
  );
  return (first?.access ?? []).filter((list) =>
    others.every(({ access }) => access?.some((own) => own.join() === list.join())),
  );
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
  points: Points,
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
  const frames = [whole, ...layoutsOf(facts, own, screens), ...(common.frame ? [common.frame] : [])];
  const everywhere = sharedCalls(whole.members.map((id) => byId.get(id)!));
  const shells = [...groupBy(frames, ({ name }) => name).values()]
    .flatMap((same) =>
      same.map(({ name, pieces, members }, at) => ({
        id: `shell:${name}${at ? ` ${at + 1}` : ''}`,
        name,
        contents: write(pieces, byId.get(members[0] ?? '')?.path ?? '/'),
        calls: pieces.length
          ? sharedCalls(members.map((id) => byId.get(id)!)).filter((call) => !everywhere.includes(call))
          : everywhere,
        members: new Set(members),
        gates: gatesOf(pieces),
      })),
    )
    .filter(({ contents, calls }) => contents.length + calls.length);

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
      ...(around.length > 0 && { shells: around.map(({ id }) => id) }),
      ...(leadsTo.length > 0 && { leadsTo }),
    };
  });
  const listed = shells.map(({ id, name, contents, calls }) => ({ id, name, contents, calls }));
  return {
    ...points,
    routes: { ...routes, sections: { ...routes.sections, ...(listed.length > 0 && { shells: listed }) } },
    roles: withGates(
      points.roles,
      routes.findings.map(({ finding }) => finding),
    ),
  };
}
