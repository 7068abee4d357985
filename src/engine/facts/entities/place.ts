import type { Node } from '../../syntax/kinds.ts';
import type { RequestFact } from '../requests/request.ts';

export type PlaceKind =
  | 'reply'
  | 'parameter'
  | 'literal'
  /** What a call gives, where we do not look into the function. */
  | 'result'
  /** The `this` of a class or a component. */
  | 'self'
  | 'variable'
  /** Anything of a library's. One place stands for it all, and is never joined. */
  | 'foreign'
  | 'member'
  | 'element';

/** Something that holds data, such as `reply.items[]`. All the expressions that stand for it share one place. */
export class Place {
  members: Map<string, Place> | undefined;
  element: Place | undefined;
  /** The Members and pattern entries that read from it. */
  reads: Node[] | undefined;
  /** The object literals that it is given. */
  literals: Node[] | undefined;
  /** The keys that it is kept or passed under. */
  names: string[] | undefined;
  /** The requests whose reply it is. */
  requests: readonly RequestFact[] | undefined;
  /** The places that flow into it, where there are several and so it is none of them. */
  sources: Place[] | undefined;
  /** For a literal that a call gave: the function that made it. */
  madeIn: Node = 0;
  private joined: Place | undefined;

  constructor(
    readonly kind: PlaceKind,
    readonly node: Node,
    readonly owner?: Place,
    readonly key: string = '',
  ) {}

  /** The place that stands for this one and all that were joined with it. */
  get self(): Place {
    if (!this.joined) return this;
    let leader = this.joined;
    while (leader.joined) leader = leader.joined;
    return (this.joined = leader);
  }

  /** What it was read from, in the end. */
  get root(): Place {
    return this.owner ? this.owner.root : this;
  }

  addName(name: string): void {
    if (this.kind === 'foreign') return;
    if (!this.names) this.names = [name];
    else if (this.names.length < MOST_NAMES && !this.names.includes(name)) this.names.push(name);
  }

  /** Hands all that is known of this place to another, but for its members and element. */
  moveInto(other: Place): void {
    this.joined = other;
    if (this.reads) for (const read of this.reads) (other.reads ??= []).push(read);
    if (this.literals) other.literals = [...new Set([...(other.literals ?? []), ...this.literals])];
    if (this.sources) other.sources = [...(other.sources ?? []), ...this.sources];
    other.requests ??= this.requests;
    for (const name of this.names ?? []) other.addName(name);
  }
}

const MOST_NAMES = 12;
