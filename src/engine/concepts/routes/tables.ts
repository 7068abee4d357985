// Route tables of objects and elements: React Router, Vue Router, Angular, and whatever has their shape.
import { conditionsAt } from '../../evaluate/conditions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Doubt } from '../../ledger/ledger.ts';
import { CHILDREN_KEYS } from '../../models/routers.ts';
import { groupBy } from '../../spec/grouping.ts';
import { BindingKind, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodCalls, propertyValue } from '../../syntax/shapes.ts';
import { readPath, rootOf } from '../../values/terms.ts';
import { partsOf, printText } from '../../values/text.ts';
import type { Frame, Value } from '../../values/value.ts';
import { Entries, flatten, onlyText } from '../../flow/entries.ts';
import { valueUnder } from '../../flow/subtrees.ts';
import { type Declaration, findDeclarations } from './declarations.ts';
import { framesAround } from './frames.ts';
import { RecordReader } from './records.ts';
import { addRegistered } from './registered.ts';
import { descendantsOf, type RouteRecord } from './route.ts';

export interface Tables {
  /** The records that no other holds as a child, each with the code that declares it. */
  readonly tops: ReadonlyMap<RouteRecord, Node>;
  readonly borders: ReadonlySet<Node>;
}

/** `{path:"/"+module.id,children:module.routes}` over a list that we cannot follow: any object with those keys fits. */
function modulesFitting(ev: Evaluator, reader: RecordReader, { object }: Declaration, path: Value): RouteRecord[] {
  const { tree } = ev;
  const children = valueUnder(tree, object, CHILDREN_KEYS);
  const written = propertyValue(tree, object, 'path');
  if (tree.kind(children) !== Kind.Member || tree.text(children) === 'children' || path.kind === 'literal') return [];
  const pieces = tree.kind(written) === Kind.Member ? [written] : tree.children(written);
  return tree.named(tree.text(children), Kind.Property).flatMap((property) => {
    const module = tree.parent(property);
    if (tree.kind(module) !== Kind.Object || ev.origins.isLibrary(module)) return [];
    const entries = new Entries(ev, ev.valueOf(module));
    const texts = pieces.map((piece) =>
      tree.kind(piece) === Kind.Member ? entries.text(tree.text(piece)) : onlyText(ev.valueOf(piece)),
    );
    if (!texts.length || texts.includes(undefined)) return [];
    const routes = reader.among(flatten(entries.value(tree.text(children))));
    return [
      { site: module, paths: [texts.join('')], shows: false, guards: [], roots: [], children: routes, inferred: true },
    ];
  });
}

function readDeclaration(ev: Evaluator, reader: RecordReader, declaration: Declaration): RouteRecord[] {
  const { tree } = ev;
  const path = propertyValue(tree, declaration.object, 'path');
  const children = ev.bindings.of(propertyValue(tree, declaration.object, 'children'));
  const takesChildren = declaration.site === declaration.object && ev.bindings.kind(children) === BindingKind.Parameter;
  const isFixed = !takesChildren && (!path || ev.valueOf(path).kind === 'literal');
  const runs = (frame: Frame | undefined): boolean => !frame || conditionsAt(ev, declaration.site, frame) !== undefined;
  const frames = isFixed ? [undefined] : framesAround(ev, declaration.site).filter(runs);
  const records = frames.flatMap((frame) => reader.declaration(declaration, frame));
  const unresolved = reader.unresolved.get(declaration.site);
  const fitting = unresolved ? modulesFitting(ev, reader, declaration, unresolved) : [];
  if (records.length || fitting.length) reader.unresolved.delete(declaration.site);
  return fitting.length ? fitting : records;
}

/** Vue Router's `addRoute(parentName, route)`. */
function addUnderNames(ev: Evaluator, reader: RecordReader, records: readonly RouteRecord[]): void {
  const { tree } = ev;
  const named = groupBy(descendantsOf(records), (record) => record.name);
  for (const call of methodCalls(tree, 'addRoute')) {
    if (ev.origins.isLibrary(call) || !argument(tree, call, 1)) continue;
    for (const frame of framesAround(ev, call)) {
      const name = conditionsAt(ev, call, frame) && onlyText(ev.valueOf(argument(tree, call, 0), frame));
      const parents = (name && named.get(name)) || [];
      const added = parents.length ? reader.among(flatten(ev.valueOf(argument(tree, call, 1), frame))) : [];
      for (const parent of parents) parent.children.push(...added);
    }
  }
}

/** A path that is only passed on, as by a wrapper of `<Route>` or a loop over a table, is found where it is written. */
function isPassedOn(path: Value, hasTable: boolean): boolean {
  return flatten(path).every(
    (one) => one.kind !== 'text' && one.kind !== 'function' && (rootOf(one).kind === 'parameter' || hasTable),
  );
}

const NO_PATH: Doubt = {
  cause: 'runtime-input',
  reason: 'A route takes its path from something that could not be followed, such as a reply or a setting.',
  remedy: 'Read the code at this place, or look at the addresses in the running app.',
};
const PATH_IN_MISSING_CHUNK: Doubt = {
  cause: 'missing-chunk',
  reason: 'A route takes its path from a chunk that is not in the input.',
  remedy: 'Add the missing chunk.',
};

function reportUnresolved({ ledger }: Evaluator, site: Node, path: Value): void {
  const roots = flatten(path).flatMap(partsOf).map(rootOf);
  const isFor = (reason: string): boolean => roots.some((root) => root.kind === 'unknown' && root.reason === reason);
  const doubt = isFor('missing-chunk')
    ? PATH_IN_MISSING_CHUNK
    : isFor('budget')
      ? { ...NO_PATH, cause: 'budget' as const }
      : NO_PATH;
  ledger.gap('routes', site, doubt, printText(flatten(path)[0] ?? path, '{?}'));
}

export function findTables(ev: Evaluator): Tables {
  const declarations = findDeclarations(ev);
  const reader = new RecordReader(ev, declarations);
  const sure = new Set(declarations.filter((one) => one.sure).map((one) => one.site));
  const read = new Map<Declaration, RouteRecord[]>();
  for (const declaration of declarations) {
    if (reader.claimed.has(declaration.site)) continue;
    const claimedBefore = declaration.sure ? undefined : new Set(reader.claimed);
    const records = readDeclaration(ev, reader, declaration);
    // A menu has paths and children too, but nothing under it says what it shows.
    const holdsRoute = (): boolean =>
      descendantsOf(records).some((record) => sure.has(record.site) || record.mounts?.length);
    if (declaration.sure || holdsRoute()) read.set(declaration, records);
    else for (const site of reader.claimed) if (!claimedBefore?.has(site)) reader.claimed.delete(site);
  }
  addUnderNames(ev, reader, [...read.values()].flat());
  addRegistered(ev, descendantsOf([...read.values()].flat()));
  const tops = new Map<RouteRecord, Node>();
  for (const [{ site }, records] of read) {
    if (!reader.claimed.has(site)) for (const record of records) tops.set(record, site);
  }
  const borders = new Set([...sure, ...descendantsOf([...tops.keys()]).map((record) => record.site)]);
  const hasTable = [...tops.keys()].some((record) => ev.tree.kind(record.site) === Kind.Object);
  for (const [site, path] of reader.unresolved) {
    const isFoundElsewhere = isPassedOn(path, hasTable) && (hasTable || readPath(path).length < 2);
    if (isFoundElsewhere) ev.ledger.dismiss('routes', site, 'a path that is only passed on');
    else if (sure.has(site)) reportUnresolved(ev, site, path);
  }
  return { tops, borders };
}
