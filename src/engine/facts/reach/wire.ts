import type { Node } from '../../syntax/kinds.ts';

/** A use that no variable shows: a dispatched action, a tag in a template, a component's call of its own method. */
export interface Wire {
  readonly site: Node;
  readonly to: Node;
  /** Whether the code runs only through such wires, and not with the code around it. */
  readonly waits: boolean;
}
