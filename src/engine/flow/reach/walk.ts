// One pass over the regions, from a screen's roots to all that they lead to.
import { addTo } from '../../spec/grouping.ts';
import type { Node } from '../../syntax/kinds.ts';
import type { Place } from './current-route.ts';
import type { Graph } from './graph.ts';
import type { Region } from './region.ts';

export class Walk {
  private readonly reached: Region[] = [];
  private readonly holders = new Set<Node>();
  /** Members that may be read, by the holder that is yet to be reached. */
  private readonly waiting = new Map<Node, Node[]>();
  private readonly unasked: Region[] = [];
  private readonly shut: Region[] = [];

  constructor(
    readonly id: number,
    readonly place: Place,
    private readonly graph: Graph,
  ) {}

  spreadFrom(roots: readonly Node[]): Region[] {
    for (const root of roots) this.enter(root, undefined);
    const { reached } = this;
    for (let followed = 0; followed < reached.length;) {
      while (followed < reached.length) this.follow(reached[followed++]!);
      // A gate is asked only once all else is reached, so that it knows its owner's users.
      this.ask(this.unasked);
      if (followed === reached.length) this.ask(this.shut);
    }
    return reached;
  }

  private ask(branches: Region[]): void {
    for (const branch of branches.splice(0)) {
      if (this.graph.gates.letRun(branch, this)) this.add(branch, branch.via);
      else this.shut.push(branch);
    }
  }

  private follow(region: Region): void {
    const { uses, branches, holders, possible } = region;
    for (let at = 0; at < uses.length; at++) if (uses[at]!.walk !== this.id) this.add(uses[at]!, region);
    if (branches) for (const branch of branches) this.meet(branch, region);
    if (holders) for (const holder of holders) this.hold(holder, region);
    if (possible) for (const { holder, to } of possible) this.expect(holder, to, region);
  }

  private meet(branch: Region, from: Region): void {
    if (branch.walk === this.id) return;
    branch.via = from;
    this.unasked.push(branch);
  }

  private hold(holder: Node, from: Region): void {
    if (this.holders.has(holder)) return;
    this.holders.add(holder);
    for (const code of this.waiting.get(holder) ?? []) this.enter(code, from);
  }

  private expect(holder: Node, code: Node, from: Region): void {
    if (this.holders.has(holder)) this.enter(code, from);
    else addTo(this.waiting, holder, code);
  }

  private enter(root: Node, from: Region | undefined): void {
    const region = this.graph.regionAt(root);
    region.entered = this.id;
    this.add(region, from);
  }

  private add(region: Region, from: Region | undefined): void {
    if (region.walk === this.id) return;
    if (!region.walk) this.graph.scan(region);
    region.walk = this.id;
    region.via = from;
    this.reached.push(region);
  }
}
