// Whether the code that a screen has reached so far lets a branch run.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { leaves } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import type { Region } from './reach.ts';
import { verdictsAt } from './settings.ts';
import { type Condition, conditionsOf } from './switches.ts';

/** A condition, with what has been learnt of the uses of its owner. */
export interface Gate {
  readonly condition: Condition;
  readonly owner: Region;
  /** The regions whose use of the owner can meet it, some only if a gate of their own is open. */
  readonly openers: { readonly user: Region; readonly through?: Gate }[];
  /** How many of the owner's users have been read. */
  read: number;
  isBeingAsked: boolean;
}

export class Gates {
  private readonly byCondition = new Map<string, Gate>();

  constructor(
    private readonly ev: Evaluator,
    private readonly regionAt: (root: Node) => Region,
  ) {}

  /** Calls `add` for each branch that an `if`, a `?:` or an `&&` puts behind a switch. */
  findAt(fork: Node, add: (branch: Node, gates: Gate[]) => void): void {
    const { tree } = this.ev;
    if (tree.is(fork, Kind.Logical, '??')) return;
    const first = tree.next(fork + 1);
    const second = tree.next(first);
    const behind = (branches: readonly Node[], outcome: boolean): void => {
      const worthwhile = branches.filter((branch) => branch && this.canRunCode(branch));
      const conditions = worthwhile.length ? conditionsOf(this.ev, fork + 1, outcome) : [];
      const gates = conditions.map((condition) => this.gateFor(condition));
      if (gates.length) for (const branch of worthwhile) add(branch, gates);
    };
    behind([first], !tree.is(fork, Kind.Logical, '||'));
    const isExit = tree.kind(fork) === Kind.If && tree.kind(tree.parent(fork)) === Kind.Block && leaves(tree, first);
    const otherwise = [second];
    for (let later = isExit ? tree.next(fork) : 0; later; later = tree.next(later)) {
      // A function that is declared there is hoisted, and waits to be used anyway.
      if (tree.kind(later) !== Kind.Declarator || tree.kind(later + 2) !== Kind.Function) otherwise.push(later);
    }
    behind(otherwise, false);
  }

  /** Where it is not known who uses the owner, a gate is open. */
  isOpen(gate: Gate, walk: number): boolean {
    const { owner, openers } = gate;
    if (owner.walk !== walk || owner.entered === walk) return true;
    if (gate.isBeingAsked) return false;
    gate.isBeingAsked = true;
    let isOpen = false;
    for (let at = 0; !isOpen && (at < openers.length || this.readOn(gate)); at++) {
      const { user, through } = openers[at]!;
      isOpen = user.walk === walk && (!through || this.isOpen(through, walk));
    }
    gate.isBeingAsked = false;
    return isOpen;
  }

  /** Reads the owner's uses up to the next one that can meet the condition. */
  private readOn(gate: Gate): boolean {
    const { owner, openers, condition } = gate;
    const known = openers.length;
    for (; openers.length === known && gate.read < owner.users.length; gate.read++) {
      const user = owner.users[gate.read]!;
      for (const verdict of verdictsAt(this.ev, user.root, owner.usedAt[gate.read]!, condition)) {
        if (verdict) openers.push(verdict === true ? { user } : { user, through: this.gateFor(verdict) });
      }
    }
    return openers.length > known;
  }

  private canRunCode(branch: Node): boolean {
    const { tree } = this.ev;
    for (let node = branch, after = tree.after(branch); node < after; node++) {
      if (tree.kind(node) === Kind.Call || tree.kind(node) === Kind.New) return true;
    }
    return false;
  }

  private gateFor(condition: Condition): Gate {
    const { of, holds, equals } = condition;
    const id = `${of.owner} ${of.position} ${of.key} ${of.fallback} ${holds} ${equals === undefined ? '' : `=${equals}`}`;
    let gate = this.byCondition.get(id);
    if (!gate) {
      gate = { condition, owner: this.regionAt(of.owner), openers: [], read: 0, isBeingAsked: false };
      this.byCondition.set(id, gate);
    }
    return gate;
  }
}
