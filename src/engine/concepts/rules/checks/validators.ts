// The rules in a function that is given a value and says whether it is good.
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { parametersOf } from '../../../syntax/shapes.ts';
import { messageAt } from '../../messages/message-at.ts';
import type { Reading } from '../../../flow/reading.ts';
import type { Check } from '../../schemas/schema.ts';
import { branchTo, resultsOf } from '../conditions/branches.ts';
import type { Demand } from '../conditions/comparisons.ts';
import { demandsOf } from '../conditions/demands.ts';
import type { Scope } from '../conditions/subjects.ts';
import { checkFrom } from './from-demands.ts';
import { complaintsIn } from './rule-lists.ts';
import { ruleInWords } from './wording.ts';

const LARGEST_VALIDATOR = 400;

/** A function that gives `true` or nothing for a good value; and `false`, a message or an error for a bad one. */
export function functionChecks(reading: Reading, fn: Node, scope: Scope = new Map()): Check[] {
  const { ev } = reading;
  const { tree, bindings } = ev;
  if (tree.size(fn) > LARGEST_VALIDATOR || !tree.child(fn, 1)) return [];
  const own = parametersOf(tree, fn).map((parameter) => `variable${bindings.of(parameter)}`);
  const isOwn = (key = ''): boolean => own.includes(key.split('.')[0]!) || key.startsWith('parameter');
  const about = (demands: readonly Demand[], message?: Node): Check[] =>
    demands.flatMap((demand) => {
      // `x===-1||x>0` is not the rule `x>0`.
      if (demand.isConditional && /^(?:min|max|custom)$/.test(demand.rule)) return [];
      if (isOwn(demand.subject.key)) return checkFrom(ev, demand, message);
      return isOwn(demand.other?.key) ? checkFrom(ev, { ...demand, other: demand.subject }, message) : [];
    });
  const complaints = complaintsIn(reading, fn);
  if (!complaints.length) {
    return resultsOf(tree, fn).flatMap((result) => {
      const branch = tree.kind(result) === Kind.False ? branchTo(tree, result) : { test: result, holds: false };
      return branch ? about(demandsOf(ev, branch.test, !branch.holds, scope)) : [];
    });
  }
  return complaints.flatMap((message): Check[] => {
    const branch = branchTo(tree, message);
    const checks = branch ? about(demandsOf(ev, branch.test, !branch.holds, scope), message) : [];
    const text = checks.length || !branch ? undefined : messageAt(reading, message)?.text;
    return text ? [{ ...(ruleInWords(text) ?? { rule: 'custom' }), site: branch!.test, message }] : checks;
  });
}
