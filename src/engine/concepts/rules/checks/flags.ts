// Rules whose failure only raises a flag: `if(port<1025)this.portInvalid=!0`.
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { BindingKind, Kind, type Node } from '../../../syntax/kinds.ts';
import { methodName } from '../../../syntax/shapes.ts';
import type { Tree } from '../../../syntax/tree.ts';
import { matchingInApp } from '../../../flow/app-code.ts';
import { homeOf } from '../../views/homes.ts';
import { branchTo } from '../conditions/branches.ts';
import { demandsOf } from '../conditions/demands.ts';
import type { FieldCheck } from '../rule.ts';
import { fieldOfFlag } from './destinations.ts';
import { checkFrom } from './from-demands.ts';

/** What `{flag:x}`, `flag=x`, `flag.value=x` or `flag.set(x)` gives a flag, otherwise 0. */
function givenTo(tree: Tree, flag: Node): Node {
  if (tree.kind(flag) === Kind.Property) return flag + 1;
  const setter = tree.is(flag - 1, Kind.Member, 'set') || tree.is(flag - 1, Kind.Member, 'value') ? flag - 1 : flag;
  const isSet = tree.kind(setter - 1) === Kind.Assign || methodName(tree, setter - 1) === 'set';
  return isSet ? tree.next(setter) : 0;
}

function checksBehind(ev: Evaluator, flag: Node): FieldCheck[] {
  const { tree } = ev;
  const branch = tree.kind(givenTo(tree, flag)) === Kind.True && branchTo(tree, flag);
  const field = branch && fieldOfFlag(tree.text(flag));
  if (!branch || !field) return [];
  const demands = demandsOf(ev, branch.test, !branch.holds);
  if (new Set(demands.map((demand) => demand.subject.key)).size !== 1) return [];
  // What is worked out from the field, such as a count of its parts, is not the field.
  if (ev.bindings.kind(demands[0]!.subject.binding ?? 0) === BindingKind.Variable) return [];
  return demands
    .filter(({ rule }) => rule !== 'matches' && (rule !== 'required' || tree.text(flag).endsWith('Invalid')))
    .flatMap((demand) => checkFrom(ev, demand))
    .map((check) => ({ ...check, field, home: homeOf(ev, flag), usedAt: flag, inferred: true }));
}

export function flagChecks(ev: Evaluator): FieldCheck[] {
  return matchingInApp(ev, /(?:Invalid|Error)$/, 50)
    .filter((flag) => ev.tree.kind(flag) >= Kind.Member)
    .flatMap((flag) => checksBehind(ev, flag));
}
