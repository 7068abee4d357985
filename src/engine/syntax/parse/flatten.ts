import type { FlatScript } from '../flat-script.ts';
import { BindingKind, carriesText, Flag, Kind } from '../kinds.ts';
import { RangeWriter } from '../ranges.ts';
import { type Draft, type Part, Scoping } from './draft.ts';
import { type Scope, Scopes } from './scopes.ts';
import { fixedWord } from './tokens.ts';
import type { Word } from '../words.ts';

const UNDEFINED = fixedWord('undefined');
/** What a target does that is only assigned to. */
const ASSIGNS = BindingKind.None;

/** The finished form of a draft: its nodes in pre-order, with patterns told from literals and names bound. */
export function flatten(draft: Draft, program: Part): FlatScript {
  return new Flattener(draft).finish(program);
}

class Flattener {
  private count = 0;
  private readonly kinds: Uint8Array<ArrayBuffer>;
  private readonly flags: Uint8Array<ArrayBuffer>;
  private readonly sizes: Int32Array<ArrayBuffer>;
  private readonly data: Int32Array<ArrayBuffer>;
  private readonly ranges: RangeWriter;
  private readonly strings: string[] = [''];
  private readonly keys: number[] = [0];
  /** By word: its place in `strings`, which leaves out the names of variables. */
  private readonly places: Int32Array;
  private readonly scopes: Scopes;

  constructor(private readonly draft: Draft) {
    const room = draft.count;
    this.kinds = new Uint8Array(room);
    this.flags = new Uint8Array(room);
    this.sizes = new Int32Array(room);
    this.data = new Int32Array(room);
    this.ranges = new RangeWriter(room);
    this.places = new Int32Array(draft.words.texts.length);
    this.scopes = new Scopes(draft.words.texts.length, this.data);
  }

  finish(program: Part): FlatScript {
    const { draft, scopes } = this;
    const root = this.open(program, Kind.Program);
    const scope = scopes.open(undefined, root, root, true);
    const imports = draft.module.imports.map((entry) => ({
      ...entry,
      binding: scopes.declare(entry.binding, scope, BindingKind.Import, root),
    }));
    const nodes = new Map<Part, number>();
    for (let part = draft.first(program); part; part = draft.next(part)) {
      nodes.set(part, this.count);
      this.write(part, scope);
    }
    this.close(root);
    scopes.close(scope);
    for (const { node, word } of scopes.unbound()) {
      this.kinds[node] = word === UNDEFINED ? Kind.Undefined : Kind.Global;
      this.data[node] = this.placeOf(word);
    }
    const { count } = this;
    return {
      ...draft.module,
      imports,
      exports: draft.module.exports.map((entry) =>
        'node' in entry ? { ...entry, node: nodes.get(entry.node)! } : entry,
      ),
      kinds: this.kinds.subarray(0, count),
      flags: this.flags.subarray(0, count),
      sizes: this.sizes.subarray(0, count),
      data: this.data.subarray(0, count),
      ranges: this.ranges.finish(count),
      strings: this.strings,
      keys: new Int32Array(this.keys),
      bindings: new Int32Array(scopes.bindings),
    };
  }

  private placeOf(word: Word): number {
    if (word && !this.places[word]) {
      const { texts, keys } = this.draft.words;
      this.places[word] = this.strings.push(texts[word]!) - 1;
      this.keys.push(keys[word]!);
    }
    return this.places[word]!;
  }

  private open(part: Part, kind: Kind): number {
    const { draft } = this;
    const node = this.count++;
    const flags = draft.flags(part);
    this.kinds[node] = kind;
    this.flags[node] = flags;
    this.ranges.add(node, draft.start(part), draft.end(part));
    if (carriesText(kind, flags)) this.data[node] = this.placeOf(draft.data(part));
    else if (kind === Kind.Number) this.data[node] = draft.data(part);
    return node;
  }

  private close(node: number): void {
    this.sizes[node] = this.count - node;
  }

  /** Writes a part and those that follow it. */
  private writeFrom(first: Part, scope: Scope): void {
    for (let part = first; part; part = this.draft.next(part)) this.write(part, scope);
  }

  private write(part: Part, outer: Scope): void {
    const { draft, scopes } = this;
    const kind = draft.kind(part);
    const node = this.open(part, kind);
    const first = draft.first(part);
    const flags = draft.flags(part);
    if (kind === Kind.Name) scopes.use(draft.data(part), node);
    else if (kind === Kind.Function || kind === Kind.Class) this.writeCallable(part, node, outer);
    else if (kind === Kind.Switch) this.writeSwitch(first, outer);
    else if (first) {
      const opens = (flags & Scoping.Opens) !== 0;
      const scope = opens ? scopes.open(outer, node, outer.owner, (flags & Scoping.HoldsVars) !== 0) : outer;
      const declares = kind === Kind.Declarator || kind === Kind.Catch || (flags & Scoping.Declares) !== 0;
      if (declares) this.writeTarget(first, scope, BindingKind.Variable, flags & Scoping.Var ? varsOf(scope) : scope);
      else if (kind === Kind.Assign || kind === Kind.Update || kind === Kind.ForEach) {
        this.writeTarget(first, scope, ASSIGNS, scope);
      } else this.write(first, scope);
      this.writeFrom(draft.next(first), scope);
      if (opens) scopes.close(scope);
    }
    this.close(node);
  }

  /** The children of a function or a class, whose data in the draft is the name that it has inside itself. */
  private writeCallable(part: Part, node: number, outer: Scope): void {
    const { draft, scopes } = this;
    const ownName = draft.data(part);
    const named = ownName ? scopes.open(outer, node, outer.owner, false) : outer;
    if (ownName) scopes.declare(ownName, named, BindingKind.Self, node);
    let child = draft.first(part);
    if (draft.kind(part) === Kind.Class) this.writeFrom(child, named);
    else {
      const scope = scopes.open(named, node, node, true);
      for (; draft.next(child); child = draft.next(child)) this.writeTarget(child, scope, BindingKind.Parameter, scope);
      this.write(child, scope);
      scopes.close(scope);
    }
    if (ownName) scopes.close(named);
  }

  private writeSwitch(discriminant: Part, outer: Scope): void {
    this.write(discriminant, outer);
    const scope = this.scopes.open(outer, this.count, outer.owner, false);
    this.writeFrom(this.draft.next(discriminant), scope);
    this.scopes.close(scope);
  }

  /** Writes what is assigned to, or declared in `home`: a name, a member or a pattern. */
  private writeTarget(part: Part, scope: Scope, declares: BindingKind, home: Scope): void {
    const { draft } = this;
    const kind = patternKind(draft.kind(part));
    if (kind === Kind.Empty) return this.write(part, scope);
    const node = this.open(part, kind);
    const first = draft.first(part);
    if (kind === Kind.Name) {
      this.flags[node] = Flag.Target;
      this.scopes.use(draft.data(part), node);
      if (declares !== ASSIGNS) this.scopes.declare(draft.data(part), home, declares, node);
    } else if (kind === Kind.Default || kind === Kind.Property) {
      this.writeTarget(first, scope, declares, home);
      this.writeFrom(draft.next(first), scope);
    } else for (let child = first; child; child = draft.next(child)) this.writeTarget(child, scope, declares, home);
    this.close(node);
  }
}

function varsOf(innermost: Scope): Scope {
  let scope = innermost;
  while (!scope.holdsVars && scope.parent) scope = scope.parent;
  return scope;
}

/** What a node is where it stands as a target; Empty if it is an expression there too. */
function patternKind(kind: Kind): Kind {
  if (kind === Kind.Name || kind === Kind.Property || kind === Kind.Spread) return kind;
  if (kind === Kind.Object) return Kind.ObjectPattern;
  if (kind === Kind.Array) return Kind.ArrayPattern;
  return kind === Kind.Assign ? Kind.Default : Kind.Empty;
}
