import { InputError } from '../engine/input/input-error.ts';
import { maskSpec } from '../engine/input/mask-spec.ts';
import { someOf } from '../engine/input/names.ts';
import { readRecordingsAlone } from '../engine/input/read-input.ts';
import type { InputFile, ReadOptions } from '../engine/input/types.ts';
import { uniqueBy } from '../engine/spec/grouping.ts';
import { gapId } from '../engine/spec/ids.ts';
import type { Spec } from '../engine/spec/types.ts';
import { withTraffic } from '../engine/traffic/with-traffic.ts';

/** Adds recorded requests to a specification that was made earlier. `name` is what the user knows it as. */
export async function withRecordings(
  spec: Spec,
  name: string,
  files: readonly InputFile[],
  options: ReadOptions = {},
): Promise<Spec> {
  const input = await readRecordingsAlone(files, { ...options, ownTexts: [JSON.stringify(spec)] });
  if (!input) {
    throw new InputError(
      `${name} is a saved specification, so give it alone, or with a recording or a review: ${someOf(
        files.map(({ path }) => path),
        1,
      )} cannot be added to it. To compare it with an app, use diff.`,
    );
  }
  const note = `Requests were added to ${name} from a recording, whose scripts were not read.`;
  const notes = [...new Set([...spec.input.notes, ...input.notes, note])];
  // What the recording lacks of the app's files is no loss here.
  const faults = input.gaps.filter(({ cause }) => cause === 'unreadable' || cause === 'budget');
  const gaps = uniqueBy([...spec.gaps, ...faults.map((gap) => ({ id: gapId(gap), ...gap }))], (gap) => gap.id ?? gap);
  return maskSpec(withTraffic({ ...spec, input: { ...spec.input, notes }, gaps }, input));
}
