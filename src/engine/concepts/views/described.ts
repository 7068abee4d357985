// Parts that are described as data: a list of columns, of tabs, or of a menu's entries.
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { appFunction } from '../../flow/app-functions.ts';
import { namedCode } from '../../flow/reach/leads.ts';
import { hasAnyKey, valueUnder } from '../../flow/subtrees.ts';
import { DESCRIBED, LINK_KEYS } from '../../lexicon/views.ts';
import { groupBy } from '../../spec/grouping.ts';
import { guardsOf } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { callOf, methodName, propertyValue } from '../../syntax/shapes.ts';
import { codeOf, targetOf } from './controls.ts';
import { Drawer } from './drawer.ts';
import { drawComponent } from './drawn-components.ts';
import { findPiece, isReadable, isWords, replacing, sentences, type Shown } from './piece.ts';
import { Props, type Ref, refTo } from './scope.ts';

const LARGEST_HELPER = 2500;

function kindOfEntry({ tree }: Evaluator, object: Node): Shown['kind'] | undefined {
  const text = valueUnder(tree, object, DESCRIBED.text);
  if (!text) return undefined;
  const isLabelled = !tree.is(text - 1, Kind.Property, 'name');
  if (hasAnyKey(tree, object, DESCRIBED.column) && (isLabelled || !propertyValue(tree, object, 'accessor')))
    return 'column';
  const handler = valueUnder(tree, object, DESCRIBED.handler);
  if (handler && (isLabelled || tree.kind(handler) === Kind.Function)) return 'button';
  if (!isLabelled) return undefined;
  if (hasAnyKey(tree, object, ['to', 'path', 'href', 'route', 'link'])) return 'link';
  if (hasAnyKey(tree, object, DESCRIBED.panel)) return 'tab';
  return propertyValue(tree, object, 'icon') && hasAnyKey(tree, object, ['id', 'key']) ? 'button' : undefined;
}

/** Whether an object is an entry of a list, and describes a part. */
export function isDescribed(ev: Evaluator, object: Node): boolean {
  const { tree } = ev;
  if (tree.kind(object) !== Kind.Object) return false;
  let list = tree.parent(object);
  while (tree.kind(list) === Kind.Conditional || tree.kind(list) === Kind.Logical) list = tree.parent(list);
  const isListed = tree.kind(list) === Kind.Array || /^(?:push|accessor|display)$/.test(methodName(tree, list));
  return isListed && kindOfEntry(ev, object) !== undefined;
}

/** In some code, and in the constants and helpers that it uses. */
function entriesIn(ev: Evaluator, code: Node, hops: number, seen: Set<Node>): Node[] {
  const { tree, bindings } = ev;
  const found: Node[] = [];
  for (let node = code; node < tree.after(code); node++) {
    if (isDescribed(ev, node)) found.push(node);
    const isRead =
      hops > 0 && (bindings.of(node) !== 0 || (tree.kind(node) === Kind.Member && callOf(tree, node) !== 0));
    const used = !isRead ? 0 : callOf(tree, node) ? appFunction(ev, node) : definitionOf(ev, node);
    const isHelper =
      tree.kind(used) === Kind.Array ||
      (tree.kind(used) === Kind.Function &&
        (callOf(tree, node) !== 0 || /^(?:on|handle)[A-Z]/.test(tree.text(node - 1))));
    if (
      !isHelper ||
      seen.has(used) ||
      tree.contains(code, used) ||
      tree.size(used) > LARGEST_HELPER ||
      ev.origins.isLibrary(used)
    )
      continue;
    seen.add(used);
    found.push(...entriesIn(ev, used, hops - 1, seen));
  }
  return found;
}

const entriesOfCode = tabled((ev, code: Node): Node[] => entriesIn(ev, code, 2, new Set()));

export function entryPiece(drawer: Drawer, { node: site, scope }: Ref, kind: Shown['kind']): Shown[] {
  const { ev, resolver } = drawer;
  const { tree } = ev;
  if (tree.kind(site) !== Kind.Object)
    return sentences(drawer.draw(refTo(site, scope))).map((piece) => ({ ...piece, kind }));
  resolver.shownData.add(site);
  const value = (keys: readonly string[]): Ref => refTo(valueUnder(tree, site, keys), scope);
  const words = findPiece(
    sentences(drawer.draw(value(DESCRIBED.text))),
    ({ text, kind: own }) => own !== 'value' && !!text,
  );
  const panel = value(DESCRIBED.panel).node;
  const inside =
    kind === 'column'
      ? sentences(drawer.draw(value(DESCRIBED.cell))).filter((piece) => !isWords(piece))
      : kind === 'tab'
        ? (namedCode(ev, undefined).get(panel) ?? []).flatMap((fn) =>
            drawComponent(drawer, fn, Object.assign(new Props(), { isOpen: true })),
          )
        : [];
  if (!words) return inside.filter((piece) => piece.kind !== 'value');
  const piece: Shown = {
    kind,
    site: words.site,
    text: words.text,
    reads: [
      ...(value(['accessorKey', 'accessor', 'dataIndex', 'field', 'value']).node
        ? [value(['accessorKey', 'accessor', 'dataIndex', 'field', 'value']).node]
        : []),
      ...inside.flatMap((one) => one.reads ?? []),
    ],
    code: codeOf(resolver, value(DESCRIBED.handler)),
    to: targetOf(resolver, value(LINK_KEYS)),
    children: inside.filter((one) => one.kind !== 'value'),
  };
  return drawer.guarded(guardsOf(tree, site, tree.enclosing(site, Kind.Block)), scope, () => [piece]);
}

export function grouped(site: Node, pieces: readonly Shown[]): Shown[] {
  const kind = pieces.some((piece) => piece.kind === 'column') ? 'table' : pieces[0]?.kind === 'tab' ? 'tabs' : 'menu';
  return pieces.length ? [{ kind, site, children: pieces }] : [];
}

/** What a component's code describes, and its markup was not seen to draw. */
export function describedIn(drawer: Drawer, code: Node): Shown[] {
  const { ev, resolver, borders, describing } = drawer;
  if (describing.has(code)) return [];
  const entries = entriesOfCode(ev, code).filter((entry) => !resolver.shownData.has(entry) && !borders.has(entry));
  const lists = groupBy(
    entries,
    (entry) => `${kindOfEntry(ev, entry) === 'column'} ${ev.tree.enclosing(entry, Kind.Function)}`,
  );
  return [...lists.values()].flatMap((list) => {
    describing.add(code);
    const pieces = list.flatMap((entry) => entryPiece(drawer, refTo(entry), kindOfEntry(ev, entry)!));
    describing.delete(code);
    for (const entry of list) resolver.shownData.delete(entry);
    return grouped(list[0]!, pieces);
  });
}

/** Described columns go into the table that has none of its own. */
export function withDescribed(pieces: readonly Shown[], described: readonly Shown[]): Shown[] {
  let all = [...pieces];
  for (const group of described) {
    const bare =
      group.kind === 'table' &&
      findPiece(
        all,
        ({ kind, children = [] }) =>
          kind === 'table' && !children.some((one) => one.kind === 'column' && isReadable(one)),
      );
    all = bare
      ? replacing(all, bare, {
          ...bare,
          children: [...group.children!, ...bare.children!.filter(({ kind }) => kind !== 'column')],
        })
      : [...all, group];
  }
  return all;
}
