import type { Script, Span } from '../input/types.ts';
import { Groups, grown, positionsOf } from './columns.ts';
import type { FlatScript } from './flat-script.ts';
import { carriesText, Flag, Kind, type Node } from './kinds.ts';
import { rangeOf, type Ranges } from './ranges.ts';
import { Words } from './words.ts';

/**
 * Every script of the app as one tree, in 17 bytes a node where a parser's objects take 150.
 * A subtree is the run of numbers from `node` up to `after(node)`, and a node's first child is `node + 1`.
 * Asking about node 0 is safe: it is Empty, and its relatives are 0.
 */
export class Tree {
  /** The count of nodes, node 0 included. */
  count = 1;
  /** Each script's Program node, in the order of `scripts`. */
  readonly programs: Node[] = [];
  readonly scripts: Script[] = [];
  private kinds: Uint8Array<ArrayBuffer>;
  private flags: Uint8Array<ArrayBuffer>;
  private sizes: Int32Array<ArrayBuffer>;
  private parents: Int32Array<ArrayBuffer>;
  private data: Int32Array<ArrayBuffer>;
  /** By script. */
  private readonly ranges: Ranges[] = [];
  private readonly words = new Words();
  /** Every distinct text. Testing these and then asking `named` is quicker than testing every node. */
  readonly texts: readonly string[] = this.words.texts;
  private byText: Groups | undefined;
  private readonly byKind: (Int32Array | undefined)[] = [];

  /** Room that is never written costs no memory, so ask for plenty. */
  constructor(room: number) {
    this.kinds = new Uint8Array(room);
    this.flags = new Uint8Array(room);
    this.sizes = new Int32Array(room);
    this.parents = new Int32Array(room);
    this.data = new Int32Array(room);
  }

  /** Adds a script whose bindings are numbered from `firstBinding`, and returns its Program. */
  append(script: Script, flat: FlatScript, firstBinding: number): Node {
    const program = this.count;
    this.count += flat.kinds.length;
    if (this.count > this.kinds.length) this.grow();
    const { kinds, flags, sizes, parents, data } = this;
    kinds.set(flat.kinds, program);
    flags.set(flat.flags, program);
    sizes.set(flat.sizes, program);
    data.set(flat.data, program);
    const texts = flat.strings.map((text, at) => this.words.add(text, flat.keys[at]));
    for (let node = program; node < this.count; node++) {
      const kind = kinds[node]!;
      if (kind === (Kind.Name as number)) data[node]! += firstBinding;
      else if (carriesText(kind, flags[node]!)) data[node] = texts[data[node]!]!;
      for (let child = node + 1, after = node + sizes[node]!; child < after; child += sizes[child]!) {
        parents[child] = node;
      }
    }
    this.byText = undefined;
    this.byKind.length = 0;
    this.programs.push(program);
    this.scripts.push(script);
    this.ranges.push(flat.ranges);
    return program;
  }

  kind(node: Node): Kind {
    return this.kinds[node]!;
  }

  has(node: Node, flag: Flag): boolean {
    return (this.flags[node]! & flag) !== 0;
  }

  mark(node: Node, flag: Flag): void {
    this.flags[node]! |= flag;
  }

  /** A String's value, the name of a Global, Member or Property, a Regex's source or an operator; otherwise ''. */
  text(node: Node): string {
    return carriesText(this.kinds[node]!, this.flags[node]!) ? this.texts[this.data[node]!]! : '';
  }

  /** The place in `texts` of a String's, Global's, Member's or Property's text; otherwise 0. */
  textIndex(node: Node): number {
    return this.kind(node) <= Kind.Property ? this.data[node]! : 0;
  }

  /** The place of a text in `texts`, or 0. */
  placeOfText(text: string): number {
    return this.words.find(text);
  }

  is(node: Node, kind: Kind, text: string): boolean {
    return this.kind(node) === kind && this.text(node) === text;
  }

  number(node: Node): number {
    return this.has(node, Flag.Wide) ? Number(this.text(node)) : this.data[node]!;
  }

  /** A Name's binding within its own script. `Bindings.of` gives the linked one. */
  localBinding(node: Node): number {
    return this.data[node]!;
  }

  parent(node: Node): Node {
    return this.parents[node]!;
  }

  size(node: Node): number {
    return this.sizes[node]!;
  }

  /** The first number past a node's subtree. */
  after(node: Node): Node {
    return node + this.sizes[node]!;
  }

  contains(outer: Node, inner: Node): boolean {
    return inner >= outer && inner < outer + this.sizes[outer]!;
  }

  first(node: Node): Node {
    return this.sizes[node]! > 1 ? node + 1 : 0;
  }

  /** The next sibling. */
  next(node: Node): Node {
    const after = this.after(node);
    return after < this.after(this.parents[node]!) ? after : 0;
  }

  child(node: Node, index: number): Node {
    let child = this.first(node);
    for (let at = 0; at < index && child; at++) child = this.next(child);
    return child;
  }

  last(node: Node): Node {
    if (this.sizes[node]! <= 1) return 0;
    let last = this.after(node) - 1;
    while (this.parents[last] !== node) last = this.parents[last]!;
    return last;
  }

  /** The children, from the one at `from`. For a Call, `children(call, 1)` are the arguments. */
  children(node: Node, from = 0): Node[] {
    const children: Node[] = [];
    const after = this.after(node);
    for (let child = this.child(node, from); child && child < after; child = this.after(child)) children.push(child);
    return children;
  }

  /** Which child of its parent a node is. */
  position(node: Node): number {
    let position = 0;
    for (let child = this.parents[node]! + 1; child < node; child = this.after(child)) position++;
    return position;
  }

  /** The nearest ancestor of a kind. */
  enclosing(node: Node, kind: Kind): Node {
    let ancestor = this.parents[node]!;
    while (ancestor && this.kind(ancestor) !== kind) ancestor = this.parents[ancestor]!;
    return ancestor;
  }

  /** Every String, Global, Member and Property with this text, in order; or only those of one kind. */
  named(text: string, kind?: Kind): Node[] {
    this.byText ??= this.groupByData(this.texts.length, (own) => own <= Kind.Property);
    const nodes = this.byText.list(this.placeOfText(text));
    return kind === undefined ? nodes : nodes.filter((node) => this.kind(node) === kind);
  }

  /** Every node of a kind, in order. Names and Members are too many: see `Bindings` and `named`. */
  all(kind: Exclude<Kind, Kind.Name | Kind.Member | Kind.Empty>): Int32Array {
    return (this.byKind[kind] ??= positionsOf(this.kinds.subarray(0, this.count), kind));
  }

  /** The nodes of some kinds, grouped by their text's or their binding's number. */
  groupByData(keyCount: number, wanted: (kind: Kind) => boolean): Groups {
    return new Groups(this.data.subarray(0, this.count), keyCount, { kinds: this.kinds, wanted });
  }

  /** The index in `scripts` and `programs` of the script that holds a node. */
  scriptIndex(node: Node): number {
    let low = 0;
    for (let high = this.programs.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (this.programs[middle]! <= node) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  script(node: Node): Script {
    return this.scripts[this.scriptIndex(node)]!;
  }

  span(node: Node): Span {
    const index = this.scriptIndex(node);
    const { file, start: offset } = this.scripts[index]!;
    const { start, end } = rangeOf(this.ranges[index]!, node - this.programs[index]!);
    return { file, start: offset + start, end: offset + end };
  }

  /** A node's code as it was shipped. */
  source(node: Node): string {
    const { file, start, end } = this.span(node);
    return file.text.slice(start, end);
  }

  private grow(): void {
    const room = Math.ceil(this.count * 1.5);
    this.kinds = grown(this.kinds, room);
    this.flags = grown(this.flags, room);
    this.sizes = grown(this.sizes, room);
    this.parents = grown(this.parents, room);
    this.data = grown(this.data, room);
  }
}
