// What code runs when some code is used, at the level of functions and members.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { LAYOUT_CHOOSERS } from '../../models/components.ts';
import { type Binding, BindingKind, Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import { dialogsOpenedAt } from './dialogs.ts';
import { holdersAt } from './holders.ts';
import { memberRead, namesakesOf } from './member-reads.ts';
import { type Member, type Members, membersOf, waitsInVariable } from './members.ts';
import { codeOfBinding, codeOfString, constructorAt, hasNamedCode, importedFrom } from './references.ts';

/** A piece of code that runs as one: a subtree, less the parts of it that wait to be used. */
export interface Region {
  /** Regions are numbered from 0. */
  readonly index: number;
  readonly root: Node;
  /** The subtrees that are left out, in order. */
  readonly holes: Node[];
  readonly uses: Region[];
  readonly possible: Member[];
  /** The dialogs that it opens by key. */
  readonly dialogs: Node[];
  /** The objects and classes that it makes, whose members wait. */
  readonly holders: Node[];
  /** The borders that it holds. */
  readonly borders: Node[];
  /** The last walk that came here, or 0 before it is scanned. */
  walk: number;
}

const enum Mark {
  None,
  Border,
  Member,
}

function choosesLayout({ tree }: Evaluator, component: Node): boolean {
  const options = tree.kind(component) === Kind.Call ? argument(tree, component, 0) : 0;
  return tree.kind(options) === Kind.Object && LAYOUT_CHOOSERS.has(tree.text(propertyValue(tree, options, 'name')));
}

export class Reach {
  private readonly regions = new Map<Node, Region>();
  private readonly members: Members;
  private readonly marks: Uint8Array;
  private readonly namesakesByText = new Map<number, readonly Member[]>();
  private readonly readsStrings: boolean;
  private walks = 0;

  /** `borders` are never entered from outside: the routes, so that one screen does not lead to the next. */
  constructor(
    private readonly ev: Evaluator,
    borders: Iterable<Node>,
  ) {
    this.members = membersOf(ev, undefined);
    this.readsStrings = hasNamedCode(ev);
    this.marks = new Uint8Array(ev.tree.count);
    for (const code of this.members.byCode.keys()) this.marks[code] = Mark.Member;
    for (const border of borders) this.marks[border] = Mark.Border;
  }

  /** How many regions have been met. */
  get size(): number {
    return this.regions.size;
  }

  /** Every region that some roots lead to, other than through those in `without`. */
  from(roots: readonly Node[], without: readonly Region[] = []): Region[] {
    const walk = ++this.walks;
    for (const region of without) region.walk = walk;
    const reached: Region[] = [];
    const holders = new Set<Node>();
    const possible = new Set<Member>();
    const add = (region: Region): void => {
      if (region.walk === walk) return;
      if (!region.walk) this.scan(region);
      region.walk = walk;
      reached.push(region);
    };
    let at = 0;
    const spreadFrom = (starts: readonly Node[]): void => {
      for (const root of starts) add(this.regionAt(root));
      while (at < reached.length) {
        for (; at < reached.length; at++) {
          const region = reached[at]!;
          for (const used of region.uses) add(used);
          for (const holder of region.holders) holders.add(holder);
          for (const member of region.possible) possible.add(member);
        }
        for (const member of possible) {
          if (holders.has(member.holder) && possible.delete(member)) add(this.regionAt(member.code));
        }
      }
    };
    spreadFrom(roots);
    // Only the screen's own dialogs count. Those that they open in turn lead all over the app.
    spreadFrom(reached.flatMap((region) => region.dialogs));
    return reached;
  }

  private regionAt(root: Node): Region {
    let region = this.regions.get(root);
    if (!region) {
      region = {
        index: this.regions.size,
        root,
        holes: [],
        uses: [],
        possible: [],
        dialogs: [],
        holders: [],
        borders: [],
        walk: 0,
      };
      this.regions.set(root, region);
    }
    return region;
  }

  private use(region: Region, root: Node): void {
    const used = this.regionAt(root);
    if (!region.uses.includes(used)) region.uses.push(used);
  }

  private scan(region: Region): void {
    const { ev } = this;
    const { tree } = ev;
    const { root } = region;
    // A store is set up once for the whole app. Its members are reached by being read.
    if (!root || ev.origins.isLibrary(root) || behaviourAt(ev, root) === 'store' || choosesLayout(ev, root)) {
      region.holes.push(root);
      return;
    }
    for (let node = root, after = tree.after(root); node < after;) {
      const isHole = this.isHole(region, node);
      if (isHole) region.holes.push(node);
      else this.visit(region, node);
      node = isHole || tree.has(node, Flag.Linked) ? tree.after(node) : node + 1;
    }
  }

  private isHole(region: Region, node: Node): boolean {
    const mark: Mark = this.marks[node]!;
    if (mark === Mark.Border) return region.borders.push(node) > 0;
    if (node === region.root) return false;
    if (mark === Mark.Member) {
      const { holder } = this.members.byCode.get(node)!;
      if (region.holders.at(-1) !== holder) region.holders.push(holder);
      return true;
    }
    const kind = this.ev.tree.kind(node);
    return kind >= Kind.Call && kind <= Kind.Sequence && waitsInVariable(this.ev, node);
  }

  private visit(region: Region, node: Node): void {
    const { ev } = this;
    const { tree } = ev;
    const binding = ev.bindings.of(node);
    if (binding) return tree.has(node, Flag.Target) ? undefined : this.useBinding(region, binding, node);
    switch (tree.kind(node)) {
      case Kind.Property:
        if (tree.kind(tree.parent(node)) === Kind.ObjectPattern) this.useMember(region, node);
        break;
      case Kind.Member:
        this.useMember(region, node);
        break;
      case Kind.Index:
        if (tree.kind(tree.last(node)) !== Kind.Number) this.useEveryMember(region, node + 1);
        break;
      case Kind.Call:
        region.dialogs.push(...dialogsOpenedAt(ev, node));
        if (tree.is(node + 2, Kind.Global, 'Object') && /^(?:values|entries)$/.test(methodName(tree, node)))
          this.useEveryMember(region, tree.next(node + 1));
        break;
      case Kind.String:
        if (this.readsStrings) for (const code of codeOfString(ev, node)) this.use(region, code);
        break;
      case Kind.New: {
        const initialiser = constructorAt(ev, node);
        if (initialiser) this.use(region, initialiser.code);
        break;
      }
      default:
    }
  }

  private useBinding(region: Region, binding: Binding, site: Node): void {
    const { ev } = this;
    const { tree, bindings } = ev;
    if (bindings.kind(binding) === BindingKind.Parameter) return;
    const declaration = bindings.declaration(binding);
    const module = ev.program.modules.ofNamespace(binding);
    if (!module && tree.contains(region.root, declaration)) {
      if (waitsInVariable(ev, declaration + 1)) this.use(region, declaration + 1);
      return;
    }
    for (const used of module ? importedFrom(ev, module, site) : [binding]) {
      for (const code of codeOfBinding(ev, used)) this.use(region, code);
    }
  }

  private useMember(region: Region, read: Node): void {
    const { ev } = this;
    const text = ev.tree.textIndex(read);
    let namesakes = this.namesakesByText.get(text);
    if (!namesakes) this.namesakesByText.set(text, (namesakes = namesakesOf(ev, ev.tree.text(read))));
    if (!namesakes.length) return;
    const { members, sure } = memberRead(ev, read, namesakes);
    for (const member of members) {
      if (sure) this.use(region, member.code);
      else if (!region.possible.includes(member)) region.possible.push(member);
    }
  }

  /** `views[kind]` can be any entry of a table. */
  private useEveryMember(region: Region, table: Node): void {
    for (const holder of holdersAt(this.ev, table) ?? []) {
      for (const { code } of this.members.byHolder.get(holder) ?? []) this.use(region, code);
    }
  }
}
