import type { Evaluator } from '../../evaluate/evaluator.ts';
import { BUNDLERS } from '../../models/libraries.ts';
import type { RecognisedLibrary } from '../../origin/origins.ts';
import { uniqueBy } from '../../spec/grouping.ts';

/** The libraries that were recognised, frameworks first, and then the bundlers. */
export function stackOf({ tree, program, origins }: Evaluator): RecognisedLibrary[] {
  const linked = [...program.modules.formats].map(([name, node]) => ({ name, node }));
  const marked = BUNDLERS.flatMap(({ name, mark }) =>
    tree
      .named(mark)
      .slice(0, 1)
      .map((node) => ({ name, node })),
  );
  return uniqueBy([...origins.libraries, ...linked, ...marked], ({ name }) => name);
}
