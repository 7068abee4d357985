// The regions that lead to some goals, scanned as walks come to them.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { addTo } from '../../spec/grouping.ts';
import { type Binding, BindingKind, Flag, Kind, type Node } from '../../syntax/kinds.ts';
import type { Clause } from './conditions.ts';
import type { Place } from './current-route.ts';
import { type Branches, findBranches } from './forks.ts';
import { Gates } from './gates.ts';
import { type Leads, leadsTo, Mark } from './leads.ts';
import { followsLink } from './link-menus.ts';
import { membersOf } from './members.ts';
import { codeOfBinding, importedFrom } from './references.ts';
import { Region } from './region.ts';
import { Walk } from './walk.ts';
import type { Wire } from './wire.ts';

/** In place of the site of a use whose arguments are not in sight. */
const UNSEEN = 0;

export class Graph implements Branches {
  readonly gates: Gates;
  private readonly regions = new Map<Node, Region>();
  private readonly marks: Leads['marks'];
  private readonly wires: Leads['wires'];
  /** The regions that each goal has been met in. */
  private readonly places = new Map<Node, Region[]>();
  private walks = 0;

  /** `borders` are never entered from outside. */
  constructor(
    private readonly ev: Evaluator,
    goals: Iterable<Node>,
    borders: readonly Node[],
  ) {
    ({ marks: this.marks, wires: this.wires } = leadsTo(ev, goals, borders));
    this.gates = new Gates(ev, this);
  }

  /** How many regions have been met. */
  get size(): number {
    return this.regions.size;
  }

  /** Every region that some roots lead to, other than through those in `without`. */
  from(roots: readonly Node[], without: readonly Region[] = [], place: Place = {}): Region[] {
    const walk = new Walk(++this.walks, place, this);
    for (const region of without) region.walk = walk.id;
    return walk.spreadFrom(roots);
  }

  regionAt(root: Node): Region {
    let region = this.regions.get(root);
    if (!region) this.regions.set(root, (region = new Region(this.regions.size, root)));
    return region;
  }

  /** Whether a walk has come to a goal. Only the last one is remembered. */
  hasReached(walk: number, goal: Node): boolean {
    return this.places.get(goal)?.some((region) => region.walk === walk) ?? false;
  }

  leads(node: Node): boolean {
    return (this.marks[node]! & Mark.Leads) !== 0;
  }

  cutOff(from: Region, root: Node, clauses: readonly Clause[]): void {
    if (this.marks[root]! & (Mark.Border | Mark.Member | Mark.Waits)) return;
    const branch = this.regionAt(root);
    branch.gates ??= [];
    for (const clause of clauses) branch.gates.push(clause.map((condition) => this.gates.gateFor(condition)));
    branch.scope = from.scope;
    this.marks[root]! |= Mark.Branch;
  }

  scan(region: Region): void {
    const { tree } = this.ev;
    for (let node = region.root, after = tree.after(node); node < after;) {
      const isEntered = this.leads(node) && this.visit(region, node);
      node = isEntered ? node + 1 : tree.after(node);
    }
  }

  /** Returns whether the node's children are part of the region. */
  private visit(region: Region, node: Node): boolean {
    const { ev } = this;
    const mark = this.marks[node]!;
    if (node !== region.root && mark & (Mark.Branch | Mark.Member | Mark.Waits) && !(mark & Mark.Border)) {
      if (mark & Mark.Branch) (region.branches ??= []).push(this.regionAt(node));
      const holder = mark & Mark.Member ? membersOf(ev, undefined).byCode.get(node)!.holder : 0;
      if (holder && region.holders?.at(-1) !== holder) (region.holders ??= []).push(holder);
      return false;
    }
    if (mark & Mark.Goal) {
      (region.goals ??= []).push(node);
      addTo(this.places, node, region);
    }
    if (mark & Mark.Border || followsLink(ev, node)) return false;
    if (mark & Mark.Wired) for (const wire of this.wires.get(node)!) this.useWire(region, wire);
    const binding = ev.bindings.of(node);
    if (!binding) findBranches(ev, node, region, this);
    else if (ev.tree.kind(node) !== Kind.Name || !ev.tree.has(node, Flag.Target))
      this.useBinding(region, binding, node);
    return !ev.tree.has(node, Flag.Linked);
  }

  private use(region: Region, root: Node, site: Node): void {
    if (!this.leads(root)) return;
    const used = this.regionAt(root);
    if (used.users.at(-1) !== region) region.uses.push(used);
    used.users.push(region);
    used.usedAt.push(site);
  }

  private useWire(region: Region, wire: Wire): void {
    if (wire.kind === 'possible') (region.possible ??= []).push(wire);
    else if (wire.kind === 'holds') (region.holders ??= []).push(wire.to);
    else if (wire.kind === 'dialog') (region.dialogs ??= []).push(wire.to);
    else this.use(region, wire.to, wire.kind === 'unseen' ? UNSEEN : wire.site);
  }

  private useBinding(region: Region, binding: Binding, site: Node): void {
    const { ev } = this;
    const { tree, bindings } = ev;
    if (bindings.kind(binding) === BindingKind.Parameter) return;
    const declaration = bindings.declaration(binding);
    const module = ev.program.modules.ofNamespace(binding);
    if (module) {
      for (const used of importedFrom(ev, module, site)) {
        for (const code of codeOfBinding(ev, used)) this.use(region, code, site);
      }
    } else if (tree.contains(region.scope, declaration)) {
      const isWaiting = tree.kind(declaration) === Kind.Name && this.marks[declaration + 1]! & Mark.Waits;
      if (isWaiting) this.use(region, declaration + 1, site);
    } else {
      for (const code of codeOfBinding(ev, binding)) this.use(region, code, site);
    }
  }
}
