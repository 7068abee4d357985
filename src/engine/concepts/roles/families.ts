// Names that are known by the company that they keep, and the further uses of known names.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { behaviourAt } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { CHAT_ROLES, HIGH_ROLE, QUALIFIED, ROLE_WORD } from '../../lexicon/roles.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName } from '../../syntax/shapes.ts';
import { matchingInApp } from '../../flow/app-code.ts';
import { isName, lastWord, type Mention, namedBy, namesAt } from './names.ts';

/** The list, table or enum that a string is an entry of, and its entries. */
function familyOf({ tree }: Evaluator, string: Node): Node[] {
  const parent = tree.parent(string);
  const strings = (nodes: readonly Node[]): Node[] =>
    nodes.every((node) => tree.kind(node) === Kind.String) ? [...nodes] : [];
  if (tree.kind(parent) === Kind.Array) return strings(tree.children(parent));
  if (tree.kind(parent) === Kind.Property) {
    const entries = tree.children(tree.parent(parent));
    return entries.every((entry) => /^[A-Z]/.test(tree.text(entry))) ? strings(entries.map((entry) => entry + 1)) : [];
  }
  // `e.ADMIN="admin"` and `e[e.ADMIN=1]="ADMIN"`
  const assignments = tree.kind(parent) === Kind.Assign ? tree.children(tree.parent(parent)) : [];
  const inEnum = tree.size(tree.enclosing(parent, Kind.Function)) < assignments.length * 12 + 8;
  return inEnum
    ? strings(assignments.filter((node) => tree.kind(node) === Kind.Assign).map((node) => tree.last(node)))
    : [];
}

/** `["owner","editor","viewer"]` needs no test to be a list of roles. */
function rankedRoles(ev: Evaluator): Mention[] {
  const { tree } = ev;
  return matchingInApp(ev, /(?:admin|administrator|owner)$/i, 30, Kind.String).flatMap((string) => {
    const family = tree.size(tree.parent(string)) > 16 ? [] : familyOf(ev, string);
    const words = family.map((node) => lastWord(tree.text(node)));
    const roles = new Set(words.filter((word) => ROLE_WORD.test(word)));
    const fits = roles.size > 1 && roles.size * 3 >= words.length * 2 && words.some((word) => HIGH_ROLE.test(word));
    const areNames = family.every((node) => /^\w+(?::\w+)?$/.test(tree.text(node)) && !CHAT_ROLES.has(tree.text(node)));
    return fits && areNames
      ? family.map((node) => ({ ...namedBy(ev, node), kind: 'role' as const, isListed: true }))
      : [];
  });
}

/** What joins the parts of a qualified name, otherwise ''. */
const separatorOf = (name: string): string => (QUALIFIED.test(name) ? (/[:.]/.exec(name)?.[0] ?? '_') : '');

/** The other entries of each list or enum that known names stand in. */
function relatives(ev: Evaluator, known: ReadonlyMap<string, readonly Mention[]>): Mention[] {
  const { tree, origins } = ev;
  return [...known].flatMap(([name, [first, ...others]]) => {
    const own = [first!, ...others].map((mention) => mention.written);
    const places = separatorOf(name)
      ? tree.named(name, Kind.String)
      : own.filter((node) => tree.kind(node - 1) !== Kind.Array);
    return [...new Set(places)].flatMap((string) => {
      const family = tree.kind(string) !== Kind.String || origins.isLibrary(string) ? [] : familyOf(ev, string);
      const isEnum = tree.kind(tree.parent(string)) !== Kind.Array;
      const isKin = isEnum
        ? own.includes(string)
        : family.every((node) => separatorOf(tree.text(node)) === separatorOf(name) && separatorOf(name));
      return isKin ? family.map((node) => ({ ...namedBy(ev, node), kind: first!.kind, isListed: true })) : [];
    });
  });
}

/** A minified function that is given several known permissions is a checker, so what else it is given is one too. */
function fellowArguments(ev: Evaluator, uses: readonly Mention[]): Mention[] {
  const { tree, bindings } = ev;
  const passed = uses.filter(
    ({ site }) => argument(tree, tree.parent(site), 0) === site && tree.kind(tree.parent(site)) === Kind.Call,
  );
  return [...groupBy(passed, ({ site }) => bindings.of(tree.parent(site) + 1))].flatMap(([checker, given]) => {
    if (!checker || !separatorOf(given[0]!.name) || new Set(given.map(({ name }) => name)).size < 2) return [];
    return bindings
      .reads(checker)
      .flatMap((callee) => (tree.parent(callee) === callee - 1 ? namesAt(ev, tree.next(callee)) : []))
      .filter(({ name }) => separatorOf(name) === separatorOf(given[0]!.name))
      .map((named) => ({ ...named, kind: given[0]!.kind }));
  });
}

function isTested(ev: Evaluator, node: Node): boolean {
  const { tree } = ev;
  const parent = tree.parent(tree.kind(tree.parent(node)) === Kind.Array ? tree.parent(node) : node);
  if (tree.kind(parent) === Kind.Call)
    return behaviourAt(ev, parent) === undefined && methodName(tree, parent) !== 'push';
  return tree.kind(parent) === Kind.Binary || tree.kind(parent) === Kind.Case;
}

/** A name like `order:refund` means the same wherever it is tested. */
function furtherUses(ev: Evaluator, known: ReadonlyMap<string, readonly Mention[]>): Mention[] {
  const { tree, origins } = ev;
  return [...known].flatMap(([name, mentions]) => {
    const places = separatorOf(name) ? tree.named(name, Kind.String) : mentions.map(({ written }) => written);
    return [...new Set(places)]
      .filter((written) => !origins.isLibrary(written))
      .flatMap((written) =>
        aliasesOf(ev, written)
          .filter((site) => isTested(ev, site) && tree.size(tree.parent(site)) < 12)
          .map((site) => ({ name, written, site, kind: mentions[0]!.kind })),
      );
  });
}

export function withFamilies(ev: Evaluator, found: readonly Mention[]): Mention[] {
  const byName = (mentions: readonly Mention[]): Map<string, Mention[]> => groupBy(mentions, ({ name }) => name);
  const seeds = [...found, ...rankedRoles(ev)];
  const kin = [...seeds, ...relatives(ev, byName(seeds))].filter(({ name }) => isName(name));
  const uses = furtherUses(ev, byName(kin));
  return [...kin, ...uses, ...fellowArguments(ev, uses).filter(({ name }) => isName(name))];
}
