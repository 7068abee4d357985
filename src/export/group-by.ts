export { groupBy } from '../engine/spec/grouping.ts';
