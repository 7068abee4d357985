// What several screens show around their own contents.
import type { RouteFact } from '../../concepts/routes/route.ts';
import type { Screens } from '../../concepts/screens/screens.ts';
import type { Shown } from '../../concepts/views/piece.ts';
import type { Site } from '../../flow/reading.ts';
import { groupBy, uniqueBy } from '../../spec/grouping.ts';
import type { Route } from '../../spec/types.ts';

export interface Layout {
  /** Of its route, where it has one. */
  readonly site?: Site;
  readonly name: string;
  readonly pieces: readonly Shown[];
  /** The ids of the routes inside it. */
  readonly members: string[];
}

const FEWEST_SCREENS = 4;
/** A frame has the app's navigation, which a table or a form that many screens share has not. */
const FEWEST_LINKS = 3;
const keyOf = ({ site, text }: Shown): string => `${site} ${text}`;

/** The layouts that routes stand in, outermost first. */
export function layoutsOf(
  routes: readonly RouteFact[],
  own: ReadonlyMap<string, readonly RouteFact[]>,
  screens: Screens,
): Layout[] {
  const bySite = new Map(routes.filter(({ site, role }) => site && role !== 'screen').map((fact) => [fact.site, fact]));
  const frames = new Map<Site, Layout>();
  for (const [id, [fact]] of own) {
    for (const parent of fact?.parents.flatMap((site) => bySite.get(site) ?? []) ?? []) {
      if (!frames.has(parent.site))
        frames.set(parent.site, {
          site: parent.site,
          name: `Layout of ${parent.path}`,
          pieces: screens.shownBy(parent),
          members: [],
        });
      frames.get(parent.site)!.members.push(id);
    }
  }
  return [...frames.values()].filter(({ pieces }) => pieces.length).sort((a, b) => b.members.length - a.members.length);
}

/** A frame that most screens put around themselves is told by the pieces that they all have. */
export function commonFrame(shown: ReadonlyMap<string, readonly Shown[]>): {
  frame?: Layout;
  isShared(piece: Shown): boolean;
} {
  const lists = [...shown].filter(([, pieces]) => pieces.length);
  const holders = groupBy(
    lists.flatMap(([id, pieces]) => uniqueBy(pieces, keyOf).map((piece) => ({ id, piece }))),
    ({ piece }) => keyOf(piece),
  );
  const common = [...holders.values()].filter((all) => all.length >= Math.max(FEWEST_SCREENS, lists.length * 0.6));
  const keys = new Set(common.map(([first]) => keyOf(first!.piece)));
  const pieces = common.map(([first]) => first!.piece);
  const isFrame =
    pieces.flatMap((piece) => [piece, ...(piece.children ?? [])]).filter(({ to }) => to).length >= FEWEST_LINKS;
  // Routes that all show one page have no frame.
  if (!isFrame || lists.every(([, own]) => own.every((piece) => keys.has(keyOf(piece)))))
    return { isShared: () => false };
  const members = [...new Set(common.flat().map(({ id }) => id))];
  return { frame: { name: 'Frame', pieces, members }, isShared: (piece) => keys.has(keyOf(piece)) };
}

/** The calls that all of some screens make. */
export function sharedCalls(routes: readonly Route[]): string[] {
  const [first, ...others] = routes.filter(({ redirect }) => !redirect).map(({ uses }) => new Set(uses?.calls));
  return others.length ? [...first!].filter((call) => others.every((calls) => calls.has(call))) : [];
}
