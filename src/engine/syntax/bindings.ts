import { addTo } from '../spec/grouping.ts';
import { type Groups, grown } from './columns.ts';
import { type Binding, BindingKind, Flag, Kind, type Node } from './kinds.ts';
import type { Tree } from './tree.ts';

const KIND = 0;
const DECLARATION = 1;
const OWNER = 2;
const ALIAS = 3;
/** 0 until asked for, and -1 where there is none. */
const DEFINITION = 4;
const WIDTH = 5;

/** The app's variables, and the nodes that refer to each. The linker joins them across modules. */
export class Bindings {
  /** The count of bindings, binding 0 included. */
  count = 1;
  private rows: Int32Array<ArrayBuffer>;
  private local: Groups | undefined;
  private readonly links = new Map<Node, Binding>();
  /** Nodes of other modules that refer to a binding. */
  private readonly remote = new Map<Binding, Node[]>();
  private readonly labels = new Map<Binding, string>();

  constructor(
    private readonly tree: Tree,
    room: number,
  ) {
    this.rows = new Int32Array((room + 1) * WIDTH);
  }

  add(kind: BindingKind, declaration: Node, owner: Node): Binding {
    const binding = this.count++;
    if (this.count * WIDTH > this.rows.length) this.rows = grown(this.rows, this.rows.length * 2);
    const row = binding * WIDTH;
    this.rows[row + KIND] = kind;
    this.rows[row + DECLARATION] = declaration;
    this.rows[row + OWNER] = owner;
    return binding;
  }

  /** The binding that a node refers to: a Name, or what the linker tied, such as webpack's `m.a` or `n(12)`. */
  of(node: Node): Binding {
    if (this.tree.has(node, Flag.Linked)) return this.links.get(node)!;
    if (this.tree.kind(node) !== Kind.Name) return 0;
    const binding = this.tree.localBinding(node);
    return this.rows[binding * WIDTH + ALIAS] || binding;
  }

  kind(binding: Binding): BindingKind {
    return this.rows[binding * WIDTH + KIND]!;
  }

  /** The Name that declares it; the expression of a Self or an Export; the Program or factory of a Namespace. */
  declaration(binding: Binding): Node {
    return this.rows[binding * WIDTH + DECLARATION]!;
  }

  /** The Function or Program that holds it. */
  owner(binding: Binding): Node {
    return this.rows[binding * WIDTH + OWNER]!;
  }

  /** The name that it is exported or imported under, where that was not minified. */
  label(binding: Binding): string | undefined {
    return this.labels.get(binding);
  }

  /** Every node that refers to it, in any module, its declaration included. */
  references(binding: Binding): Node[] {
    this.local ??= this.tree.groupByData(this.count, (kind) => kind === Kind.Name);
    const references = this.local.list(binding);
    const remote = this.remote.get(binding);
    return remote ? references.concat(remote) : references;
  }

  /** The references that read it. */
  reads(binding: Binding): Node[] {
    return this.references(binding).filter((node) => !this.isTarget(node));
  }

  /** The Names that give it a value: a parameter, a declaration with an initial value, an assignment's target. */
  writes(binding: Binding): Node[] {
    const { tree } = this;
    const writes = this.references(binding).filter(
      (node) => this.isTarget(node) && (tree.kind(tree.parent(node)) !== Kind.Declarator || tree.next(node) !== 0),
    );
    // These are kept for most variables, and what `filter` gives has room for seventeen.
    return writes.slice();
  }

  /** The expression that is its only value, if it has just one. */
  definition(binding: Binding): Node {
    const cell = binding * WIDTH + DEFINITION;
    return Math.max(0, (this.rows[cell] ||= this.findDefinition(binding) || -1));
  }

  private findDefinition(binding: Binding): Node {
    const kind = this.kind(binding);
    if (kind === BindingKind.Self || kind === BindingKind.Export) return this.declaration(binding);
    if (kind !== BindingKind.Variable) return 0;
    const writes = this.writes(binding);
    if (writes.length !== 1) return 0;
    const parent = this.tree.parent(writes[0]!);
    const plain = this.tree.kind(parent) === Kind.Declarator || this.tree.is(parent, Kind.Assign, '=');
    return plain ? this.tree.next(writes[0]!) : 0;
  }

  /** Makes an import the same binding as what it imports. */
  alias(binding: Binding, target: Binding): void {
    if (binding === target) return;
    for (const node of this.references(binding)) this.addRemote(target, node);
    this.rows[binding * WIDTH + ALIAS] = target;
  }

  /** Makes a node that is no Name refer to a binding. */
  link(node: Node, target: Binding): void {
    if (this.tree.has(node, Flag.Linked)) return;
    this.tree.mark(node, Flag.Linked);
    this.links.set(node, target);
    this.addRemote(target, node);
  }

  setLabel(binding: Binding, name: string): void {
    if (!this.labels.has(binding)) this.labels.set(binding, name);
  }

  private isTarget(node: Node): boolean {
    return this.tree.kind(node) <= Kind.Name && this.tree.has(node, Flag.Target);
  }

  private addRemote(target: Binding, node: Node): void {
    if (this.isTarget(node)) this.rows[target * WIDTH + DEFINITION] = 0;
    addTo(this.remote, target, node);
  }
}
