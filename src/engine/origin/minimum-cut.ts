/**
 * Splits vertices into two sides at the least cost, by pushing and relabelling.
 * A vertex with a positive weight pays it for lying on the negative side, and the other way round.
 */
export class MinimumCut {
  private readonly firstArc: Int32Array;
  private readonly nextArc: Int32Array;
  /** An arc's reverse is `arc ^ 1`. */
  private readonly heads: Int32Array;
  private readonly room: Int32Array;
  private readonly distance: Int32Array;
  private readonly queue: Int32Array;
  private arcs = 2;

  /** `excess` holds the weights, and is used up. */
  constructor(
    private readonly excess: Int32Array,
    mostTies: number,
  ) {
    this.firstArc = new Int32Array(excess.length);
    this.distance = new Int32Array(excess.length);
    this.queue = new Int32Array(excess.length);
    this.nextArc = new Int32Array(2 * mostTies + 2);
    this.heads = new Int32Array(2 * mostTies + 2);
    this.room = new Int32Array(2 * mostTies + 2);
  }

  /** Parting two vertices costs `forward` if `from` is the positive one, and `backward` if `to` is. */
  tie(from: number, to: number, forward: number, backward: number): void {
    this.addArc(from, to, forward);
    this.addArc(to, from, backward);
  }

  /** 1 for each vertex of the negative side. Where costs are equal, a vertex is positive. */
  negativeSide(): Uint8Array {
    const far = this.excess.length;
    for (let active = this.measure(); active.length; active = this.measure()) {
      // Distances go stale as arcs fill, so they are measured again after as much work as measuring takes.
      for (let at = 0, work = this.arcs; at < active.length && work > 0; at++) {
        work -= this.discharge(active[at]!, active);
      }
    }
    return Uint8Array.from(this.distance, (distance) => Number(distance < far));
  }

  private addArc(from: number, to: number, room: number): void {
    const arc = this.arcs++;
    this.heads[arc] = to;
    this.room[arc] = room;
    this.nextArc[arc] = this.firstArc[from]!;
    this.firstArc[from] = arc;
  }

  /** Sets each vertex's distance to a negative one, and returns those with weight to send, farthest first. */
  private measure(): number[] {
    const { excess, distance, queue, firstArc, nextArc, heads, room } = this;
    const far = excess.length;
    const active: number[] = [];
    let length = 0;
    for (let vertex = 0; vertex < far; vertex++) {
      distance[vertex] = excess[vertex]! < 0 ? 0 : far;
      if (excess[vertex]! < 0) queue[length++] = vertex;
    }
    for (let at = 0; at < length; at++) {
      const vertex = queue[at]!;
      if (excess[vertex]! > 0) active.push(vertex);
      for (let arc = firstArc[vertex]!; arc; arc = nextArc[arc]!) {
        const other = heads[arc]!;
        if (distance[other] !== far || room[arc ^ 1] === 0) continue;
        distance[other] = distance[vertex]! + 1;
        queue[length++] = other;
      }
    }
    return active.toReversed();
  }

  /** Sends a vertex's weight downhill, raises the vertex if some is left, and returns the arcs looked at. */
  private discharge(vertex: number, active: number[]): number {
    const { excess, distance, nextArc, heads, room } = this;
    const far = excess.length;
    let lowest = far;
    let work = 1;
    for (let arc = this.firstArc[vertex]!; arc && excess[vertex]! > 0; arc = nextArc[arc]!, work++) {
      const other = heads[arc]!;
      if (room[arc] === 0) continue;
      if (distance[other]! >= distance[vertex]!) {
        lowest = Math.min(lowest, distance[other]!);
        continue;
      }
      const sent = Math.min(excess[vertex]!, room[arc]!);
      if (excess[other]! <= 0 && excess[other]! + sent > 0) active.push(other);
      room[arc]! -= sent;
      room[arc ^ 1]! += sent;
      excess[vertex]! -= sent;
      excess[other]! += sent;
    }
    if (excess[vertex]! > 0) {
      distance[vertex] = Math.min(far, lowest + 1);
      if (distance[vertex] < far) active.push(vertex);
    }
    return work;
  }
}
