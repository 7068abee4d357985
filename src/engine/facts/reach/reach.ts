// What code runs when some code is used, at the level of functions and members.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { LAYOUT_CHOOSERS } from '../../models/components.ts';
import { type Binding, BindingKind, Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName, propertyValue } from '../../syntax/shapes.ts';
import { dialogsOpenedAt } from './dialogs.ts';
import type { Clause } from './conditions.ts';
import { type AddBranch, branchesOfFork, branchesOfQuery, branchesOfSwitch } from './forks.ts';
import { type Gate, Gates } from './gates.ts';
import { holdersAt } from './holders.ts';
import { type MemberRead, memberRead, namesakesOf } from './member-reads.ts';
import { type Member, type Members, membersOf, waitsInVariable } from './members.ts';
import { codeOfBinding, constructorAt, importedFrom } from './references.ts';
import { methodWires } from './selves.ts';
import { tagWires } from './templates.ts';
import { vuexWires } from './vuex.ts';
import type { Wire } from './wire.ts';
import { actionWires } from './actions.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Walk } from './walk.ts';

/** A piece of code that runs as one: a subtree, less the parts of it that wait to be used. */
export interface Region {
  /** Regions are numbered from 0. */
  readonly index: number;
  readonly root: Node;
  /** The subtrees that are left out, in order. */
  readonly holes: Node[];
  readonly uses: Region[];
  /** The regions that use it, and the node at which each does. */
  readonly users: Region[];
  readonly usedAt: Node[];
  /** Its branches that run only if its users' arguments or props allow. */
  readonly branches: Region[];
  /** For such a branch: lists of gates that must each have one open, and the root of the code that it was cut from. */
  gates: readonly (readonly Gate[])[];
  scope: Node;
  readonly possible: Member[];
  /** The dialogs that it opens by key. */
  readonly dialogs: Node[];
  /** The objects and classes that it makes, whose members wait. */
  readonly holders: Node[];
  /** The borders that it holds. */
  readonly borders: Node[];
  /** The last walk that came here, or 0 before it is scanned. */
  walk: number;
  /** The last walk that came here other than from a user, and so with any arguments. */
  entered: number;
  /** The region from which the last walk came here. */
  via: Region | undefined;
}

/** In place of the site of a use whose arguments are not in sight. */
const UNSEEN = 0;

const enum Mark {
  Border = 1,
  Member = 2,
  Branch = 4,
  /** Code that only a wire leads to. */
  Waiting = 8,
  /** Where a wire starts. */
  Wired = 16,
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
  private readonly methodReads = new Map<number, MemberRead>();
  private readonly wires: ReadonlyMap<Node, readonly Wire[]>;
  private readonly gates: Gates;
  private walks = 0;

  /** `borders` are never entered from outside: the routes, so that one screen does not lead to the next. */
  constructor(
    private readonly ev: Evaluator,
    borders: Iterable<Node>,
  ) {
    this.members = membersOf(ev, undefined);
    this.gates = new Gates(ev, { at: (root) => this.regionAt(root), around: (site) => this.regionAround(site) });
    this.marks = new Uint8Array(ev.tree.count);
    for (const code of this.members.byCode.keys()) this.marks[code] = Mark.Member;
    for (const border of borders) this.marks[border] = Mark.Border;
    const wires = [actionWires, methodWires, tagWires, vuexWires].flatMap((find) => find(ev));
    this.wires = groupBy(wires, (wire) => wire.site);
    for (const { site, to, waits } of wires) {
      this.marks[site]! |= Mark.Wired;
      if (waits) this.marks[to]! |= Mark.Waiting;
    }
  }

  /** How many regions have been met. */
  get size(): number {
    return this.regions.size;
  }

  /** Every region that some roots lead to, other than through those in `without`. */
  from(roots: readonly Node[], without: readonly Region[] = [], names?: readonly string[]): Region[] {
    const walk = new Walk(
      ++this.walks,
      names,
      this.gates,
      (root) => this.regionAt(root),
      (region) => this.scan(region),
    );
    for (const region of without) region.walk = this.walks;
    walk.spreadFrom(roots);
    return walk.reached;
  }

  private regionAt(root: Node): Region {
    let region = this.regions.get(root);
    if (!region) {
      region = {
        index: this.regions.size,
        root,
        holes: [],
        uses: [],
        users: [],
        usedAt: [],
        branches: [],
        gates: [],
        scope: root,
        entered: 0,
        via: undefined,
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

  private regionAround(site: Node): Region | undefined {
    const { tree } = this.ev;
    let root = site;
    while (root && !this.regions.get(root)?.walk) root = tree.parent(root);
    const region = this.regions.get(root);
    return region?.holes.some((hole) => tree.contains(hole, site)) ? undefined : region;
  }

  private use(region: Region, root: Node, site: Node): void {
    const used = this.regionAt(root);
    if (used.users.at(-1) !== region) region.uses.push(used);
    used.users.push(region);
    used.usedAt.push(site);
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
    const mark = this.marks[node]!;
    if (mark & Mark.Border) return region.borders.push(node) > 0;
    if (node === region.root) return false;
    if (mark & Mark.Branch) return region.branches.push(this.regionAt(node)) > 0;
    if (mark & Mark.Member) {
      const { holder } = this.members.byCode.get(node)!;
      if (region.holders.at(-1) !== holder) region.holders.push(holder);
      return true;
    }
    if (mark & Mark.Waiting) return true;
    const kind = this.ev.tree.kind(node);
    return kind >= Kind.Call && kind <= Kind.Sequence && waitsInVariable(this.ev, node);
  }

  private visit(region: Region, node: Node): void {
    const { ev } = this;
    const { tree } = ev;
    if (this.marks[node]! & Mark.Wired) for (const { to } of this.wires.get(node)!) this.use(region, to, node);
    const binding = ev.bindings.of(node);
    if (binding) return tree.has(node, Flag.Target) ? undefined : this.useBinding(region, binding, node);
    switch (tree.kind(node)) {
      case Kind.Property:
        if (tree.kind(tree.parent(node)) === Kind.ObjectPattern) this.useMember(region, node);
        else if (tree.text(node) === 'queryFn') branchesOfQuery(ev, node, this.cutter(region));
        break;
      case Kind.Member:
        this.useMember(region, node);
        break;
      case Kind.If:
      case Kind.Conditional:
      case Kind.Logical:
        branchesOfFork(ev, node, this.cutter(region));
        break;
      case Kind.Switch:
        branchesOfSwitch(ev, node, this.cutter(region));
        break;
      case Kind.Index:
        if (tree.kind(tree.last(node)) !== Kind.Number) this.useEveryMember(region, node + 1);
        break;
      case Kind.Call:
        region.dialogs.push(...dialogsOpenedAt(ev, node));
        if (tree.is(node + 2, Kind.Global, 'Object') && /^(?:values|entries)$/.test(methodName(tree, node)))
          this.useEveryMember(region, tree.next(node + 1));
        break;
      case Kind.New: {
        const initialiser = constructorAt(ev, node);
        if (initialiser) this.use(region, initialiser.code, UNSEEN);
        break;
      }
      default:
    }
  }

  private cutter(region: Region): AddBranch {
    return (branch, clauses) => this.cutOff(region, branch, clauses);
  }

  private cutOff(region: Region, root: Node, clauses: readonly Clause[]): void {
    if (this.marks[root]! & (Mark.Border | Mark.Member | Mark.Waiting)) return;
    const branch = this.regionAt(root);
    branch.gates = [...branch.gates, ...clauses.map((clause) => clause.map((one) => this.gates.gateFor(one)))];
    branch.scope = region.scope;
    this.marks[root]! |= Mark.Branch;
  }

  private useBinding(region: Region, binding: Binding, site: Node): void {
    const { ev } = this;
    const { tree, bindings } = ev;
    if (bindings.kind(binding) === BindingKind.Parameter) return;
    const declaration = bindings.declaration(binding);
    const module = ev.program.modules.ofNamespace(binding);
    if (module) {
      const imported = importedFrom(ev, module, site).flatMap((used) => codeOfBinding(ev, used));
      for (const code of imported) this.use(region, code, site);
    } else if (tree.contains(region.scope, declaration)) {
      if (waitsInVariable(ev, declaration + 1)) this.use(region, declaration + 1, site);
    } else {
      for (const code of codeOfBinding(ev, binding)) this.use(region, code, site);
    }
  }

  private useMember(region: Region, read: Node): void {
    const { ev } = this;
    const text = ev.tree.textIndex(read);
    let namesakes = this.namesakesByText.get(text);
    if (!namesakes) this.namesakesByText.set(text, (namesakes = namesakesOf(ev, ev.tree.text(read))));
    if (!namesakes.length) return;
    const { members, sure } = this.readOf(read, namesakes);
    for (const member of members) {
      if (sure) this.use(region, member.code, member.name === ev.tree.text(read) ? read : UNSEEN);
      else if (!region.possible.includes(member)) region.possible.push(member);
    }
  }

  /** Every call of one method on one variable stands for the same members. */
  private readOf(read: Node, namesakes: readonly Member[]): MemberRead {
    const { tree, bindings } = this.ev;
    const owner = callOf(tree, read) && bindings.of(read + 1);
    if (!owner) return memberRead(this.ev, read, namesakes);
    const key = owner * tree.texts.length + tree.textIndex(read);
    let known = this.methodReads.get(key);
    if (!known) this.methodReads.set(key, (known = memberRead(this.ev, read, namesakes)));
    return known;
  }

  /** `views[kind]` can be any entry of a table. */
  private useEveryMember(region: Region, table: Node): void {
    for (const holder of holdersAt(this.ev, table) ?? []) {
      for (const { code } of this.members.byHolder.get(holder) ?? []) this.use(region, code, UNSEEN);
    }
  }
}
