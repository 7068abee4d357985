// Rules that only mark an input: `input.toggleClass("error",!ok)`, `if(!ok)valid=!1`, `var validName=/…/.test(…)`.
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { namedInApp } from '../../../flow/app-code.ts';
import { writtenName } from '../../../flow/written-names.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { argument, forEachOwn, methodCalls } from '../../../syntax/shapes.ts';
import { homeOf } from '../../views/homes.ts';
import { branchTo } from '../conditions/branches.ts';
import { demandsOf } from '../conditions/demands.ts';
import type { FieldCheck } from '../rule.ts';
import { checkFrom } from './from-demands.ts';

const ERROR_CLASS = /error|invalid/i;
const VERDICT = /^(?:valid|isValid)(?:$|[A-Z])|[a-z]Valid$/;

/** A condition, and how it comes out for an input that is accepted. */
type Test = readonly [at: Node, test: Node, holds: boolean];

function guarding({ tree }: Evaluator, refusal: Node): Test[] {
  const branch = branchTo(tree, refusal);
  return branch ? [[refusal, branch.test, !branch.holds]] : [];
}

function byClass(ev: Evaluator): Test[] {
  const { tree } = ev;
  return ['addClass', 'toggleClass']
    .flatMap((name) => methodCalls(tree, name))
    .filter((call) => ERROR_CLASS.test(tree.text(argument(tree, call, 0))) && !ev.origins.isLibrary(call))
    .flatMap((call): Test[] =>
      argument(tree, call, 1) ? [[call, argument(tree, call, 1), false]] : guarding(ev, call),
    );
}

function byVerdict(ev: Evaluator): Test[] {
  const { tree } = ev;
  const readers = new Set(namedInApp(ev, ['val'], Kind.Member).map((read) => tree.enclosing(read, Kind.Function)));
  const tests: Test[] = [];
  for (const fn of readers) {
    forEachOwn(tree, fn, (node) => {
      const isStored = tree.kind(node) === Kind.Declarator || tree.is(node, Kind.Assign, '=');
      const value = isStored && VERDICT.test(writtenName(ev, node + 1)) ? tree.next(node + 1) : 0;
      if (tree.kind(value) === Kind.False) tests.push(...guarding(ev, node));
      else if (value) tests.push([node, value, true]);
    });
  }
  return tests;
}

export function markChecks(ev: Evaluator): FieldCheck[] {
  return [...byClass(ev), ...byVerdict(ev)].flatMap(([at, test, holds]) =>
    demandsOf(ev, test, holds)
      .filter(({ subject, value }) => subject.isElement && !String(value).startsWith('none of'))
      .flatMap((demand) => checkFrom(ev, demand).map((check) => ({ ...check, field: demand.subject.name })))
      .map((check) => ({ ...check, home: homeOf(ev, at), usedAt: at, inferred: true })),
  );
}
