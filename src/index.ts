// The library. docs/library.md describes it.
export { diff } from './diff/diff.ts';
export { diffToMarkdown, diffToText } from './diff/print.ts';
export type { Change, Changed, Lone, PointDiff, SpecDiff, Unknown } from './diff/types.ts';
export { InputError } from './engine/input/input-error.ts';
export type * from './engine/spec/types.ts';
export { POINT_TITLES, POINTS } from './engine/spec/vocabulary.ts';
export { toJson } from './export/json.ts';
export { toMarkdown } from './export/markdown/markdown.ts';
export { toOpenApi } from './export/openapi/openapi.ts';
export { parseSpec } from './export/parse-spec.ts';
export { selectPart, type PartOptions } from './export/select-part.ts';
export { SpecError } from './export/spec-error.ts';
export { toTypes } from './export/typescript/typescript.ts';
export { analysePaths as analyse, type AnalyseOptions } from './node/analyse-paths.ts';
export { applyReview } from './review/apply-review.ts';
export { parseReview, ReviewError } from './review/parse-review.ts';
export type { Review } from './review/review.ts';
