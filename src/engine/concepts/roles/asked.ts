// Names that a function of the app is given, and that it looks for among the user's roles or permissions.
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { type Attempt, lift, resultsOf } from '../../evaluate/lift.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { alternativesOf } from '../../values/choice.ts';
import { LIMITS } from '../../values/limits.ts';
import { collectParameters } from '../../values/terms.ts';
import { wholeString } from '../../values/text.ts';
import type { Parameter } from '../../values/value.ts';
import { namesAt, type Named } from './names.ts';

const MOST_LEVELS = 3;

/** The arguments of a call, and the values of the objects among them, as an element's props are. */
function givenAt({ tree }: Evaluator, call: Node): Node[] {
  return tree
    .children(call, 1)
    .flatMap((given) => (tree.kind(given) === Kind.Object ? tree.children(given).map((entry) => entry + 1) : given));
}

/** The names that an expression has from the callers of its function, each where a caller gives it. */
export function namesFromCallers(ev: Evaluator, expression: Node): Named[] {
  const ask = (sites: readonly Node[], level: number): Attempt<Named[]> => {
    const values = ev.within(LIMITS.guardSteps, () => alternativesOf(ev.valueOf(expression)));
    const names = new Set(values.map(wholeString));
    const wants: Parameter[] = [];
    if (level < MOST_LEVELS) for (const value of values) collectParameters(value, wants);
    const result = sites.slice(1).flatMap((site) =>
      givenAt(ev, site).flatMap((given) => {
        const found = namesAt(ev, given).filter(({ name }) => names.has(name));
        if (found.length) askedPlaces(ev, undefined).add(given);
        return found;
      }),
    );
    return { result, needs: [], wants };
  };
  return expression && ev.tree.size(expression) < 4 ? resultsOf(lift(ev, expression, ask)) : [];
}

/** The arguments and props that were found to be such names. It fills as roles are read. */
export const askedPlaces = tabled((_, __: undefined) => new Set<Node>());
