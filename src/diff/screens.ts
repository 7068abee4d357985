// Makes two apps' screens comparable, whichever parts each keeps in a shell.
import { allParts } from '../engine/spec/parts.ts';
import type { Part, Route, Spec } from '../engine/spec/types.ts';

export const COMPARED_PARTS = ['tab', 'column', 'field', 'button', 'link', 'dialog'] as const;

const nameOf = ({ text, field }: Part): string | undefined => text ?? field?.name;

/** For a route that `withFlatScreens` gave. */
export function partTexts({ contents = [] }: Route, kind: Part['kind']): string[] {
  return contents.flatMap((part) => (part.kind === kind ? (nameOf(part) ?? []) : []));
}

const keyOf = (part: Part): string => `${part.kind} ${nameOf(part)}`;

const keysIn = (holders: readonly { contents?: Part[] }[] = []): Set<string> =>
  new Set(holders.flatMap(({ contents }) => allParts(contents)).map(keyOf));

/**
 * Each screen with a flat list of the parts to compare. What a shell alone has stands on its first screen. A
 * specification without an account was written before screens had contents, so against one there are none to compare.
 */
export function withFlatScreens(spec: Spec, other: Spec): Spec {
  const { routes } = spec.points;
  const inOtherShells = keysIn(other.points.routes.shells);
  const onOtherScreens = keysIn(other.points.routes.findings);
  const unplaced = new Map(routes.shells?.map((shell) => [shell.id, allParts(shell.contents)]));
  const findings = routes.findings.map((route) => {
    const framing = (route.shells ?? []).flatMap((id) => unplaced.get(id) ?? []);
    for (const id of route.shells ?? []) unplaced.delete(id);
    const parts = [...allParts(route.contents), ...framing.filter((part) => !onOtherScreens.has(keyOf(part)))];
    const contents = parts.filter((part) => !inOtherShells.has(keyOf(part))).map(({ children: _, ...part }) => part);
    return {
      ...route,
      contents: Boolean(spec.account) === Boolean(other.account) && contents.length > 0 ? contents : undefined,
    };
  });
  return { ...spec, points: { ...spec.points, routes: { ...routes, findings } } };
}
