import type { Node } from '../../syntax/kinds.ts';
import type { Gate } from './gates.ts';
import type { Wire } from './wire.ts';

/** A piece of code that runs as one: a subtree, less the parts of it that wait to be used. Most lists stay absent. */
export class Region {
  readonly uses: Region[] = [];
  /** The regions that use it, and the node at which each does. */
  readonly users: Region[] = [];
  readonly usedAt: Node[] = [];
  /** The goals that stand in it. */
  goals: Node[] | undefined;
  /** Its branches that run only under some condition. */
  branches: Region[] | undefined;
  /** For such a branch: lists of gates that must each have one open. */
  gates: (readonly Gate[])[] | undefined;
  /** The root of the code that a branch was cut from, otherwise its own. */
  scope: Node;
  possible: Extract<Wire, { kind: 'possible' }>[] | undefined;
  /** The dialogs that it opens by key. */
  dialogs: Node[] | undefined;
  /** The objects and classes that it makes, whose members wait. */
  holders: Node[] | undefined;
  /** The last walk that came here, or 0 before it is scanned. */
  walk = 0;
  /** The last walk that came here other than from a user, and so with any arguments. */
  entered = 0;
  /** The region from which the last walk came here. */
  via: Region | undefined;

  /** Regions are numbered from 0. */
  constructor(
    readonly index: number,
    readonly root: Node,
  ) {
    this.scope = root;
  }
}
