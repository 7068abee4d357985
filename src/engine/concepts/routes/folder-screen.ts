import type { Node } from '../../syntax/kinds.ts';
import { pathOfFolders } from './paths.ts';
import type { RouteRecord } from './route.ts';

/** The screen of a framework that names routes after source folders. */
export function screenAt(
  folders: string,
  where: Pick<RouteRecord, 'site' | 'place'>,
  roots: readonly Node[] = [],
): RouteRecord {
  return { ...where, paths: [pathOfFolders(folders)], shows: true, guards: [], roots, children: [] };
}
