// What code runs when some code is used, at the level of functions and members.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { type Binding, Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { methodName } from '../../syntax/shapes.ts';
import { holderOf, memberRead, namesakesOf, ownersOf } from './member-reads.ts';
import { type Member, membersOf, waitsInVariable } from './members.ts';
import { codeOfBinding, codeOfString, constructorAt, importedFrom } from './references.ts';

/** A piece of code that runs as one: a subtree, less the parts of it that wait to be used. */
export interface Region {
  readonly root: Node;
  /** The subtrees that are left out, in order. */
  readonly holes: Node[];
  /** The roots of the regions that it uses. */
  readonly uses: Set<Node>;
  readonly possible: Set<Member>;
  /** The objects and classes that it makes, whose members wait. */
  readonly holders: Set<Node>;
  /** The borders that it holds. */
  readonly borders: Node[];
}

export class Reach {
  private readonly regions = new Map<Node, Region>();

  /** `borders` are never entered from outside: the routes, so that one screen does not lead to the next. */
  constructor(
    private readonly ev: Evaluator,
    private readonly borders: ReadonlySet<Node>,
  ) {}

  /** Every region that some roots lead to, each with the one that it was first reached from. */
  from(roots: readonly Node[]): Map<Region, Region | undefined> {
    const reached = new Map<Region, Region | undefined>();
    const holders = new Set<Node>();
    const waiting = new Map<Node, Set<Node>>();
    const add = (root: Node, source?: Region): void => {
      const region = this.regionAt(root);
      if (!reached.has(region)) reached.set(region, source);
    };
    for (const root of roots) add(root);
    for (const region of reached.keys()) {
      for (const root of region.uses) add(root, region);
      for (const holder of region.holders) {
        holders.add(holder);
        for (const code of waiting.get(holder) ?? []) add(code, region);
      }
      for (const { holder, code } of region.possible) {
        if (holders.has(holder)) add(code, region);
        else waiting.set(holder, (waiting.get(holder) ?? new Set<Node>()).add(code));
      }
    }
    return reached;
  }

  private regionAt(root: Node): Region {
    let region = this.regions.get(root);
    if (!region) {
      region = { root, holes: [], uses: new Set(), possible: new Set(), holders: new Set(), borders: [] };
      this.regions.set(root, region);
      if (this.ev.origins.isLibrary(root) && !this.borders.has(root)) region.holes.push(root);
      else this.scan(region);
    }
    return region;
  }

  private scan(region: Region): void {
    const { tree } = this.ev;
    for (let node = region.root, after = tree.after(node); node < after;) {
      if (this.isHole(region, node)) {
        region.holes.push(node);
        node = tree.after(node);
      } else {
        this.visit(region, node);
        node = tree.has(node, Flag.Linked) ? tree.after(node) : node + 1;
      }
    }
  }

  private isHole(region: Region, node: Node): boolean {
    const { ev } = this;
    const kind = ev.tree.kind(node);
    if ((kind === Kind.Object || kind === Kind.Call) && this.borders.has(node)) return region.borders.push(node) > 0;
    // A store is set up once for the whole app. Its members are reached by being read.
    if (kind === Kind.Call && behaviourAt(ev, node) === 'store') return true;
    if (node === region.root || kind === Kind.Property || kind === Kind.String) return false;
    const member = membersOf(ev, undefined).byCode.get(node);
    if (member) region.holders.add(member.holder);
    return member !== undefined || (kind >= Kind.Call && kind <= Kind.Class && waitsInVariable(ev, node));
  }

  private visit(region: Region, node: Node): void {
    const { ev } = this;
    const { tree } = ev;
    const binding = ev.bindings.of(node);
    if (binding) {
      if (!tree.has(node, Flag.Target)) this.useBinding(region, binding, node);
      return;
    }
    switch (tree.kind(node)) {
      case Kind.Property:
        if (tree.kind(tree.parent(node)) === Kind.ObjectPattern) this.useMember(region, node);
        break;
      case Kind.Member:
        this.useMember(region, node);
        break;
      case Kind.Index:
        if (tree.kind(tree.last(node)) !== Kind.Number) this.useEveryMember(region, node);
        break;
      case Kind.Call:
        if (tree.is(node + 2, Kind.Global, 'Object') && /^(?:values|entries)$/.test(methodName(tree, node)))
          this.useEveryMember(region, tree.next(node + 1) - 1);
        break;
      case Kind.String:
        for (const code of codeOfString(ev, node)) region.uses.add(code);
        break;
      case Kind.New: {
        const initialiser = constructorAt(ev, node);
        if (initialiser) region.uses.add(initialiser.code);
        break;
      }
      default:
    }
  }

  private useBinding(region: Region, binding: Binding, site: Node): void {
    const module = this.ev.program.modules.ofNamespace(binding);
    for (const used of module ? importedFrom(this.ev, module, site) : [binding]) {
      for (const code of codeOfBinding(this.ev, used)) region.uses.add(code);
    }
  }

  private useMember(region: Region, read: Node): void {
    const namesakes = namesakesOf(this.ev, this.ev.tree.text(read));
    if (!namesakes.length) return;
    const { sure, possible } = memberRead(this.ev, read, namesakes);
    for (const code of sure) region.uses.add(code);
    for (const member of possible) region.possible.add(member);
  }

  /** `views[kind]` can be any entry of a table. The table stands at `read + 1`. */
  private useEveryMember(region: Region, read: Node): void {
    const { ev } = this;
    if (!codeOfBinding(ev, ev.bindings.of(read + 1)).length && ev.tree.kind(read + 1) !== Kind.Object) return;
    for (const owner of ownersOf(ev, read)) {
      const members = owner.kind === 'object' ? membersOf(ev, undefined).byHolder.get(holderOf(owner)) : undefined;
      for (const { code } of members ?? []) region.uses.add(code);
    }
  }
}
