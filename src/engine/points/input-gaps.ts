import type { Reading } from '../flow/reading.ts';
import { uniqueBy } from '../spec/grouping.ts';
import type { Gap } from '../spec/types.ts';

const QUOTED_AT_FAULT = 60;

/** What is wrong with the input itself: scripts that did not parse, and chunks that are referred to and absent. */
export function inputGaps({ ev: { program }, quote }: Reading): Gap[] {
  const unparsed = program.scripts.flatMap(({ script, problem }): Gap[] => {
    if (!problem) return [];
    const start = script.start + Math.max(0, Math.min(problem.offset, script.end - script.start - 1));
    const evidence = quote({ file: script.file, start, end: Math.min(script.end, start + QUOTED_AT_FAULT) });
    const outcome = problem.recovered ? 'The code around the fault was read.' : 'Nothing of it was read.';
    return [
      {
        point: null,
        cause: 'parse-error',
        reason: `${script.file.path} does not parse: ${problem.message.replace(/\.$/, '')}. ${outcome}`,
        remedy: 'Fetch the file again, whole, as the server sends it.',
        evidence: [evidence],
      },
    ];
  });
  const missing = uniqueBy(program.modules.missing, ({ name }) => name.replace(/^.*\//, '')).map(
    ({ name, span }): Gap => ({
      point: null,
      cause: 'missing-chunk',
      reason: `The code loads ${name}, which is not in the input.`,
      remedy: 'Add the whole build folder, or record a HAR while you visit every screen.',
      evidence: [quote(span)],
    }),
  );
  return [...program.input.gaps, ...unparsed, ...missing];
}
