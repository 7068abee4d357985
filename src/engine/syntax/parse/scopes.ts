import type { BindingKind } from '../kinds.ts';
import type { Word } from '../words.ts';

export interface Scope {
  readonly parent: Scope | undefined;
  /** The function or program that holds this scope. */
  readonly owner: number;
  /** Whether `var` declares here. */
  readonly holdsVars: boolean;
  /** The first node within it. */
  readonly start: number;
  /** The count of bindings when it was opened. */
  readonly firstBinding: number;
  /** The last binding declared in it, which leads to the others; or -1. */
  lastDeclared: number;
}

const NONE = -1;

/**
 * Binds one script's names. A declaration may follow its uses, so the uses of each word wait in a chain, newest first,
 * and a scope that closes takes from the chains of its words those that stand within it.
 */
export class Scopes {
  /** For each binding in turn: its kind, the node that declares it, and the function or program that holds it. */
  readonly bindings: number[] = [];
  /** By word: its newest unbound use, and the newest binding of that name. */
  private readonly lastUse: Int32Array;
  private readonly lastBinding: Int32Array;
  /** By binding. */
  private readonly words: Word[] = [];
  private readonly homes: (Scope | undefined)[] = [];
  private readonly shadowed: number[] = [];
  private readonly declaredBefore: number[] = [];

  /** `data` is the script's column. It holds a Name's link in the chain, and later its binding. */
  constructor(
    wordCount: number,
    private readonly data: Int32Array,
  ) {
    this.lastUse = new Int32Array(wordCount).fill(NONE);
    this.lastBinding = new Int32Array(wordCount).fill(NONE);
  }

  open(parent: Scope | undefined, start: number, owner: number, holdsVars: boolean): Scope {
    return { parent, owner, holdsVars, start, firstBinding: this.words.length, lastDeclared: NONE };
  }

  use(word: Word, node: number): void {
    this.data[node] = this.lastUse[word]!;
    this.lastUse[word] = node;
  }

  /** Declaring a word again in one scope gives the same binding. */
  declare(word: Word, scope: Scope, kind: BindingKind, node: number): number {
    const newest = this.lastBinding[word]!;
    for (let binding = newest; binding >= scope.firstBinding; binding = this.shadowed[binding]!) {
      if (this.homes[binding] === scope) return binding;
    }
    const binding = this.words.push(word) - 1;
    this.homes.push(scope);
    this.shadowed.push(newest);
    this.declaredBefore.push(scope.lastDeclared);
    this.bindings.push(kind, node, scope.owner);
    return (this.lastBinding[word] = scope.lastDeclared = binding);
  }

  close(scope: Scope): void {
    const { data, lastUse, lastBinding } = this;
    for (let binding = scope.lastDeclared; binding !== NONE; binding = this.declaredBefore[binding]!) {
      const word = this.words[binding]!;
      let node = lastUse[word]!;
      while (node >= scope.start) {
        const earlier = data[node]!;
        data[node] = binding;
        node = earlier;
      }
      lastUse[word] = node;
      if (lastBinding[word] === binding) lastBinding[word] = this.shadowed[binding]!;
      this.homes[binding] = undefined;
    }
  }

  /** When all scopes are closed: the uses that nothing declares, in order. */
  unbound(): { readonly node: number; readonly word: Word }[] {
    const uses: { node: number; word: Word }[] = [];
    this.lastUse.forEach((last, word) => {
      for (let node = last; node !== NONE; node = this.data[node]!) uses.push({ node, word });
    });
    return uses.sort((a, b) => a.node - b.node);
  }
}
