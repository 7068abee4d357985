// One pass over the regions, from a screen's roots to all that they lead to.
import type { Node } from '../../syntax/kinds.ts';
import type { Gates } from './gates.ts';
import type { Member } from './members.ts';
import type { Region } from './reach.ts';

export class Walk {
  readonly reached: Region[] = [];
  private readonly holders = new Set<Node>();
  /** Members that may be read, by the holder that is yet to be reached. */
  private readonly waiting = new Map<Node, Member[]>();
  private readonly unasked: Region[] = [];
  private readonly shut: Region[] = [];

  constructor(
    readonly id: number,
    readonly names: readonly string[] | undefined,
    private readonly gates: Gates,
    private readonly regionAt: (root: Node) => Region,
    private readonly scan: (region: Region) => void,
  ) {}

  spreadFrom(roots: readonly Node[]): void {
    for (const root of roots) this.enter(root, undefined);
    const { reached } = this;
    for (let followed = 0; followed < reached.length;) {
      while (followed < reached.length) this.follow(reached[followed++]!);
      // A gate is asked only once all else is reached, so that it knows its owner's users.
      this.ask(this.unasked);
      if (followed === reached.length) this.ask(this.shut);
    }
  }

  private ask(branches: Region[]): void {
    for (const branch of branches.splice(0)) {
      if (branch.gates.every((clause) => clause.some((gate) => this.gates.isOpen(gate, this))))
        this.add(branch, branch.via);
      else this.shut.push(branch);
    }
  }

  private follow(region: Region): void {
    const { uses, branches, holders, possible } = region;
    for (let at = 0; at < uses.length; at++) if (uses[at]!.walk !== this.id) this.add(uses[at]!, region);
    for (let at = 0; at < branches.length; at++) {
      const branch = branches[at]!;
      if (branch.walk === this.id) continue;
      branch.via = region;
      this.unasked.push(branch);
    }
    if (holders.length) for (const holder of holders) this.hold(holder, region);
    if (possible.length) for (const member of possible) this.expect(member, region);
  }

  private hold(holder: Node, from: Region): void {
    if (this.holders.has(holder)) return;
    this.holders.add(holder);
    for (const { code } of this.waiting.get(holder) ?? []) this.enter(code, from);
  }

  private expect(member: Member, from: Region): void {
    if (this.holders.has(member.holder)) return this.enter(member.code, from);
    const others = this.waiting.get(member.holder);
    if (others) others.push(member);
    else this.waiting.set(member.holder, [member]);
  }

  private enter(root: Node, from: Region | undefined): void {
    const region = this.regionAt(root);
    region.entered = this.id;
    this.add(region, from);
  }

  private add(region: Region, from: Region | undefined): void {
    if (region.walk === this.id) return;
    if (!region.walk) this.scan(region);
    region.walk = this.id;
    region.via = from;
    this.reached.push(region);
  }
}
