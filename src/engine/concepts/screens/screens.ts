// What each route's code shows, with the dialogs that it opens.
import { componentsAt } from '../../flow/components.ts';
import type { Reading } from '../../flow/reading.ts';
import type { Doubt } from '../../ledger/ledger.ts';
import { addTo } from '../../spec/grouping.ts';
import type { Node } from '../../syntax/kinds.ts';
import { LIMITS } from '../../values/limits.ts';
import type { RequestsWithin } from '../requests/within.ts';
import type { RoleFact } from '../roles/roles.ts';
import type { RouteFact } from '../routes/route.ts';
import { Drawer } from '../views/drawer.ts';
import { titleAmong } from '../views/elements.ts';
import { isWords, type Shown } from '../views/piece.ts';
import { draws, isComponent } from '../views/types.ts';
import { effectReader, type Effects } from './effects.ts';

export interface Screens {
  /** The same list each time for one route's code. */
  shownBy(route: RouteFact): readonly Shown[];
  effectsOf(code: readonly Node[]): Effects;
}

const UNREAD: Doubt = {
  cause: 'not-understood',
  reason: 'What these screens show was not worked out: no markup that asbuilt reads was found in their code.',
  remedy: 'Open the screen with `asbuilt mock`, or read the code at this place.',
};

function rolesByPlace(roles: readonly RoleFact[]): Map<Node, string[]> {
  const byPlace = new Map<Node, string[]>();
  for (const { name, places } of roles) for (const place of places) addTo(byPlace, place, name);
  return byPlace;
}

export function findScreens(
  reading: Reading,
  routes: readonly RouteFact[],
  roles: readonly RoleFact[],
  within: RequestsWithin,
): Screens {
  const { ev } = reading;
  const drawer = new Drawer(
    reading,
    rolesByPlace(roles),
    new Set(routes.flatMap(({ site, parents }) => [site, ...parents])),
  );
  const byRoot = new Map<Node, Shown[]>();
  function drawn(root: Node): Shown[] {
    if (!byRoot.has(root)) {
      drawer.isCut = false;
      byRoot.set(root, drawer.screen(root));
      if (drawer.isCut) ev.ledger.cut('routes', root, LIMITS.drawingSteps, 'steps in drawing one screen');
    }
    return byRoot.get(root)!;
  }

  /** Only the screen's own dialogs are opened. Those that they open in turn lead all over the app. */
  function dialogsOf(pieces: readonly Shown[], seen = new Set<Shown>()): Node[] {
    return pieces.flatMap((piece) => {
      if (seen.has(piece) || piece.kind === 'dialog') return [];
      seen.add(piece);
      return piece.kind === 'opened' ? piece.site : dialogsOf(piece.children ?? [], seen);
    });
  }

  function asDialog(code: Node): Shown[] {
    const pieces = drawn(code).filter(({ kind }) => kind !== 'opened');
    const title = titleAmong(pieces);
    const flags = [`opened ${code}`];
    if (pieces.every(({ kind }) => kind === 'dialog')) return pieces.map((piece) => ({ ...piece, flags }));
    const children = pieces.filter((piece) => piece !== title || !isWords(piece));
    return [{ kind: 'dialog', site: (title ?? pieces[0]!).site, text: title?.text, flags, children }];
  }

  const bySite = new Map<Node | RouteFact, Shown[]>();
  function shownBy(route: RouteFact): Shown[] {
    const key = route.site && route.roots.length < 2 ? (route.roots[0] ?? 0) : route;
    if (!bySite.has(key)) {
      // A route can name its page twice: as an element, and as that element's type.
      const own = route.roots.map(drawn).reduce<Shown[]>((all, more) => {
        const known = new Set(all.map(({ site }) => site));
        return [...all, ...more.filter(({ site }) => !known.has(site))];
      }, []);
      bySite.set(key, [...own, ...[...new Set(dialogsOf(own))].flatMap(asDialog)]);
    }
    const pieces = bySite.get(key)!;
    const isBlank = !pieces.length && route.role === 'screen' && route.roots.length > 0 && !route.redirect;
    if (
      isBlank &&
      !route.roots.some((root) => draws(ev, root) || componentsAt(ev, root).some((one) => isComponent(ev, one)))
    )
      ev.ledger.gapInPart('routes', route.site || route.roots[0]!, UNREAD);
    return pieces;
  }
  return { shownBy, effectsOf: effectReader(reading, within) };
}
