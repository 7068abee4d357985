import type { Span } from '../../input/types.ts';
import type { Site } from '../../flow/reading.ts';

export interface GuardFact {
  /** Readable. Absent when the code shows only that something is checked. */
  readonly label: string | undefined;
  /** The meta entry, the prop or the condition, and the guard's own code. */
  readonly sites: readonly Site[];
}

export interface Redirect {
  readonly to: string;
  /** What a relative target starts from; or `name`, when the target is a route's name. From `route`, `..` climbs a route. */
  readonly from: 'parent' | 'self' | 'route' | 'name';
}

/** A route as it is written, before it is joined to its parents. */
export interface RouteRecord {
  readonly site: Site;
  /** With parameters as `:name`. Empty for a layout that adds nothing to the path. */
  readonly paths: readonly string[];
  /** Whether a path that starts with `/` still goes under its parent's. */
  readonly alwaysRelative?: boolean;
  /** How it is joined to a route that renders it: as in React Router 6, or only where its path is relative. */
  readonly nests?: 'always' | 'if-relative' | undefined;
  /** Whether routes that it renders go under its path. */
  readonly takesRest?: boolean;
  /** Whether it shows something, as opposed to only grouping its children. */
  readonly shows: boolean;
  readonly name?: string | undefined;
  readonly title?: string | undefined;
  readonly redirect?: Redirect | undefined;
  readonly guards: readonly GuardFact[];
  /** The code that runs for it: its view and its loaders. */
  readonly roots: readonly Site[];
  readonly children: RouteRecord[];
  /** Code that leads to further children, such as `loadChildren`. */
  readonly mounts?: readonly Site[];
  readonly inferred?: boolean;
  /** For a route that has no site: a file's name, or a place in a page. */
  readonly place?: string | Span;
}

export interface RouteFact {
  readonly path: string;
  readonly parameters: readonly string[];
  /** The route's own node, or 0 with `place`. */
  readonly site: Site;
  readonly place?: string | Span | undefined;
  /** The routes that it was joined to, outermost first. */
  readonly parents: readonly Site[];
  /** A `layout` has no path of its own, and only adds its code to the route at its parent's path. */
  readonly role: 'screen' | 'parent' | 'layout';
  readonly name?: string | undefined;
  readonly title?: string | undefined;
  readonly redirect?: string | undefined;
  /** Its parents' guards, then its own. */
  readonly guards: readonly GuardFact[];
  readonly roots: readonly Site[];
  readonly inferred: boolean;
}

/** Some records with all that stands under them, each once. */
export function descendantsOf(records: readonly RouteRecord[]): RouteRecord[] {
  const all = new Set(records);
  for (const record of all) for (const child of record.children) all.add(child);
  return [...all];
}
