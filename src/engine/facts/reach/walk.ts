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
  private followed = 0;

  constructor(
    private readonly id: number,
    private readonly gates: Gates,
    private readonly regionAt: (root: Node) => Region,
    private readonly scan: (region: Region) => void,
  ) {}

  spreadFrom(roots: readonly Node[]): void {
    for (const root of roots) this.enter(root);
    const { reached } = this;
    while (this.followed < reached.length) {
      while (this.followed < reached.length) this.follow(reached[this.followed++]!);
      // A gate is asked only once all else is reached, so that it knows its owner's users.
      this.ask(this.unasked);
      if (this.followed === reached.length) this.ask(this.shut);
    }
  }

  private ask(branches: Region[]): void {
    for (const branch of branches.splice(0)) {
      if (branch.gates.every((gate) => this.gates.isOpen(gate, this.id))) this.add(branch);
      else this.shut.push(branch);
    }
  }

  private follow({ uses, branches, holders, possible }: Region): void {
    for (let at = 0; at < uses.length; at++) if (uses[at]!.walk !== this.id) this.add(uses[at]!);
    if (branches.length) for (const branch of branches) this.unasked.push(branch);
    if (holders.length) for (const holder of holders) this.hold(holder);
    if (possible.length) for (const member of possible) this.expect(member);
  }

  private hold(holder: Node): void {
    if (this.holders.has(holder)) return;
    this.holders.add(holder);
    for (const { code } of this.waiting.get(holder) ?? []) this.enter(code);
  }

  private expect(member: Member): void {
    if (this.holders.has(member.holder)) return this.enter(member.code);
    const others = this.waiting.get(member.holder);
    if (others) others.push(member);
    else this.waiting.set(member.holder, [member]);
  }

  private enter(root: Node): void {
    const region = this.regionAt(root);
    region.entered = this.id;
    this.add(region);
  }

  private add(region: Region): void {
    if (region.walk === this.id) return;
    if (!region.walk) this.scan(region);
    region.walk = this.id;
    this.reached.push(region);
  }
}
