import { contextOf } from '../engine/input/context.ts';
import type { AppInput } from '../engine/input/types.ts';
import type { Spec } from '../engine/spec/types.ts';
import { collectExcerpts, type Excerpts } from './excerpt.ts';

/** About a screenful each way, once laid out. */
const REACH = 450;

/** Cuts out all the code that the views can show, so that the input need not be kept. */
export function makeExcerpts(input: AppInput, spec: Spec): Excerpts {
  return collectExcerpts(spec, (evidence) => contextOf(input, evidence, REACH));
}
