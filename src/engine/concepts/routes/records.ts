// Reads route objects and route elements, with their children.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { CHILDREN_KEYS, LOADER_KEYS, VIEW_KEYS } from '../../models/routers.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { partsOf } from '../../values/text.ts';
import { type Frame, isOpaque, type Value } from '../../values/value.ts';
import { Entries, flatten } from '../../flow/entries.ts';
import type { Declaration } from './declarations.ts';
import { type Element, elementOf } from './elements.ts';
import { componentGuard, conditionGuards } from './guards.ts';
import { readOptions } from './options.ts';
import { pathsOf } from './path-values.ts';
import type { RouteRecord } from './route.ts';

const DEEPEST = 30;

export class RecordReader {
  /** Declarations that were read as part of another, and so are no roots. */
  readonly claimed = new Set<Node>();
  /** Declarations whose path could not be worked out, with what it is. */
  readonly unresolved = new Map<Node, Value>();
  private readonly declared: ReadonlyMap<Node, Declaration>;

  constructor(
    private readonly ev: Evaluator,
    declarations: readonly Declaration[],
  ) {
    this.declared = new Map(declarations.flatMap((one) => [[one.object, one] as const, [one.site, one] as const]));
  }

  declaration({ site, object }: Declaration, frame: Frame | undefined): RouteRecord[] {
    const { ev } = this;
    const value = ev.valueOf(object, frame);
    if (site === object) return this.record(site, new Entries(ev, value), frame, undefined, 0);
    const element = elementOf(ev, ev.valueOf(site, frame)) ?? {
      site,
      type: ev.valueOf(argument(ev.tree, site, 0), frame),
      props: new Entries(ev, value),
      children: (): Value[] => [],
    };
    return this.record(site, element.props, frame, element, 0);
  }

  /** The routes among some values, such as a route's children. */
  among(values: readonly Value[], depth = 1): RouteRecord[] {
    const { ev } = this;
    if (depth > DEEPEST) {
      if (values[0]?.node) ev.ledger.cut('routes', values[0].node, DEEPEST, 'levels of routes');
      return [];
    }
    return values.flatMap((value) => {
      const element = elementOf(ev, value);
      const frame = 'frame' in value ? value.frame : undefined;
      if (element && !this.declared.has(element.site)) return this.among(element.children(), depth + 1);
      if (!element && value.kind !== 'object' && value.kind !== 'merged') return [];
      this.claimed.add(value.node);
      return this.record(value.node, element?.props ?? new Entries(ev, value), frame, element, depth);
    });
  }

  /** The table entry that a path was copied from, as by `{...entry}` or `path={entry.path}`. */
  private sourceOf(site: Node, options: Entries, frame: Frame | undefined): Node {
    const { tree } = this.ev;
    // Outside a loop or a factory, `PATHS.orders.path` is a constant that several routes may use.
    const copied = frame && partsOf(options.value('path')).at(-1);
    const properties = [copied?.kind === 'literal' ? tree.parent(copied.node) : 0, options.site('path')];
    const objects = properties.filter((node) => tree.is(node, Kind.Property, 'path')).map((node) => tree.parent(node));
    const sources = objects
      .map((object) => this.declared.get(object)?.site ?? object)
      .filter((source) => source !== site);
    for (const source of sources) this.claimed.add(source);
    return sources.find((source) => this.declared.has(source) || tree.kind(tree.parent(source)) === Kind.Array) ?? site;
  }

  /** The code that a mapped entry or a factory's caller supplies. */
  private suppliedRoots(source: Node, options: Entries, frame: Frame | undefined): Node[] {
    const { tree } = this.ev;
    const object = this.declared.get(source)?.object ?? source;
    const entry = [...VIEW_KEYS, ...LOADER_KEYS].map((key) => propertyValue(tree, object, key));
    if (!frame) return entry.filter(Boolean);
    const views = VIEW_KEYS.flatMap((key) => alternativesOf(options.value(key))).map(
      (value) => elementOf(this.ev, value)?.type ?? value,
    );
    const given =
      methodName(tree, frame.site) && !this.ev.bindings.of(frame.site + 1) ? [] : tree.children(frame.site, 1);
    return [
      ...entry,
      ...given,
      ...views.filter((value) => !isOpaque(value) || value.kind === 'application').map((value) => value.node),
    ].filter(Boolean);
  }

  private record(
    site: Node,
    options: Entries,
    frame: Frame | undefined,
    element: Element | undefined,
    depth: number,
  ): RouteRecord[] {
    const { ev } = this;
    const { tree } = ev;
    const key = ['path', 'from', 'matcher'].find((name) => options.has(name));
    const written = key ? pathsOf(ev, options.value(key)) : options.has('index') ? [''] : [];
    // Routify's paths are those of its files.
    const isFile = options.has('isIndex') || options.has('isFallback');
    const paths = isFile
      ? written.map((path) => path.replace(/\/_fallback$/, '/*').replace(/\/index$/, '') || '/')
      : written;
    if (key && !paths.length) {
      if (options.value(key).kind !== 'literal') this.unresolved.set(site, options.value(key));
      // Its children must not be taken for routes at the top.
      if (key === 'matcher') this.among(flatten(options.value('children')), depth + 1);
      return [];
    }
    // A named outlet is shown beside a screen, and has no path of its own.
    if (options.has('outlet') && options.text('outlet') !== 'primary') {
      this.among(flatten(options.value('children')), depth + 1);
      return [];
    }
    const source = this.sourceOf(site, options, frame);
    const inside = element?.children() ?? CHILDREN_KEYS.flatMap((name) => flatten(options.value(name)));
    const children = this.among(inside, depth + 1);
    const isModern = options.has('element') || options.has('Component') || options.has('index');
    const content =
      element && !isModern && !children.length ? inside.flatMap((value) => elementOf(ev, value) ?? []) : [];
    const own = readOptions(ev, options, content);
    const entry =
      source === site || element === undefined
        ? undefined
        : readOptions(ev, new Entries(ev, ev.valueOf(this.declared.get(source)?.object ?? source)));
    const nested = element ? [...options.code(['children']), ...tree.children(site, 3)] : options.code(CHILDREN_KEYS);
    const isPage = element !== undefined && !own.shows && !nested.length;
    const hidesChildren = element ? !children.length && !inside.length : inside.some(isOpaque);
    // What a loop wraps around every entry of a table is the app's frame, and no one screen's code.
    const roots = entry?.roots.length
      ? entry.roots
      : [...own.roots, ...this.suppliedRoots(source, options, frame), ...(element && !isModern ? nested : [])];
    return [
      {
        ...own,
        site: source,
        paths: [...paths, ...(paths.length ? pathsOf(ev, options.value('alias')) : [])],
        nests: isModern ? 'always' : element ? 'if-relative' : undefined,
        takesRest: options.has('nest') || paths.some((path) => path.endsWith('*')),
        shows: own.shows || isPage || (!children.length && nested.length > 0 && element !== undefined),
        title: own.title ?? entry?.title,
        guards: [
          ...conditionGuards(ev, site),
          ...(element && !isPage ? componentGuard(ev, element.type, site) : []),
          ...own.guards,
          ...(entry?.guards ?? []),
        ],
        roots: isPage ? [...roots, argument(tree, site, 0)] : roots,
        children: options.has('nest') ? children.map((child) => ({ ...child, alwaysRelative: true })) : children,
        mounts: [...options.code(['loadChildren']), ...(hidesChildren ? nested : [])],
      },
    ];
  }
}
