// What a framework adds to the language: injection by name, classes made by `extend`, members that are looked up.

import type { Node } from '../syntax/kinds.ts';
import type { Template } from '../templates/templates.ts';
import type { Frame, Instance, List, Value } from '../values/value.ts';
import type { Evaluator } from './evaluator.ts';

/** Each question is asked before the evaluator's own reading, and very often. Undefined leaves it to the evaluator. */
export interface Semantics {
  readonly name: string;
  /** The result of a Call or a New. */
  resultAt?(ev: Evaluator, call: Node, frame: Frame | undefined): Value | undefined;
  /** Whether `Base.extend({…})` makes a class. */
  readonly extendsClasses?: true;
  /** What an instance gets from the framework's own classes, where the app's lack the member. */
  inherited?(ev: Evaluator, self: Instance, name: string): Value | undefined;
  memberOf?(ev: Evaluator, owner: Value, name: string, node: Node): Value | undefined;
  /** What the framework passes to a function that no code of the app calls. */
  argumentsOf?(ev: Evaluator, fn: Node, outer: Frame | undefined): List | undefined;
  /** What `this` is in a function that no class or object holds. */
  thisAt?(ev: Evaluator, node: Node): Value | undefined;
  /** Whether all of a class runs when it is used, as a component's code does. */
  runsWhole?(ev: Evaluator, made: Node): boolean;
  /** The code whose members a template's scope has. */
  ownersOf?(ev: Evaluator, template: Template): readonly Node[];
  /** For each node that names code, such as `controller: "Slip"`, that code. Using the first runs the second. */
  namedCode?(ev: Evaluator): ReadonlyMap<Node, readonly Node[]>;
}

export function firstAnswer<Answer>(
  ev: Evaluator,
  ask: (framework: Semantics) => Answer | undefined,
): Answer | undefined {
  for (const framework of ev.frameworks) {
    const answer = ask(framework);
    if (answer) return answer;
  }
  return undefined;
}
