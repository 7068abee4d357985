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
  /** What the code calls it, once that was asked. */
  nouns: readonly string[] | undefined;
  /** Most places have a few members, and a Map takes several times the room of a short list. */
  private held: Place[] | Map<string, Place> | undefined;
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

  get members(): Iterable<Place> {
    return this.held?.values() ?? [];
  }

  memberNamed(key: string): Place | undefined {
    const { held } = this;
    return held instanceof Map ? held.get(key) : held?.find((member) => member.key === key);
  }

  addMember(member: Place): void {
    const { held } = this;
    if (held instanceof Map) held.set(member.key, member);
    else if (held?.length === MOST_LISTED) this.held = new Map([...held, member].map((one) => [one.key, one]));
    else this.held = appended(held, member);
  }

  addName(name: string): void {
    if (this.kind === 'foreign') return;
    const { names } = this;
    if (!names || (names.length < MOST_NAMES && !names.includes(name))) this.names = appended(names, name);
  }

  /** Hands all that is known of this place to another, but for its members and element. */
  moveInto(other: Place): void {
    this.joined = other;
    for (const read of this.reads ?? []) other.reads = appended(other.reads, read);
    this.reads = undefined;
    if (this.literals) other.literals = [...new Set([...(other.literals ?? []), ...this.literals])];
    if (this.sources) other.sources = [...(other.sources ?? []), ...this.sources];
    other.requests ??= this.requests;
    for (const name of this.names ?? []) other.addName(name);
  }
}

const MOST_NAMES = 12;
const MOST_LISTED = 16;

/** `push` makes room for sixteen more, and nearly all of these lists stay shorter than four. */
export function appended<Item>(list: Item[] | undefined, item: Item): Item[] {
  if (!list) return [item];
  if (list.length === 1) return [list[0]!, item];
  if (list.length === 2) return [list[0]!, list[1]!, item];
  list.push(item);
  return list;
}
