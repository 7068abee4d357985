// Rules that show no message: a disabled button, a test of the whole form, a request that is not sent.
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { FORM_TEST, NOT_SUBMITTING } from '../../../lexicon/validation.ts';
import { guardsOf } from '../../../syntax/guards.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { methodCalls, propertyValue } from '../../../syntax/shapes.ts';
import { matchingInApp } from '../../../flow/app-code.ts';
import { homeOf } from '../../views/homes.ts';
import { textShownBy } from '../../views/labels.ts';
import type { Reading } from '../../../flow/reading.ts';
import type { RequestFact } from '../../requests/request.ts';
import type { Demand } from '../conditions/comparisons.ts';
import { demandsOf, resultDemands } from '../conditions/demands.ts';
import { NO_SCOPE } from '../conditions/subjects.ts';
import type { Fields } from '../forms/fields.ts';
import type { FieldCheck } from '../rule.ts';
import { inputChecks } from './from-demands.ts';

type Barrier = readonly [at: Node, demands: readonly Demand[]];

function buttonBarrier(reading: Reading, fields: Fields, entry: Node): Barrier[] {
  const { ev } = reading;
  const { tree } = ev;
  const element = tree.enclosing(entry, Kind.Call);
  if (fields.byHome.get(homeOf(ev, entry))!.some((control) => control.site === element)) return [];
  const demands = demandsOf(ev, entry + 1, false);
  if (!demands.some(({ subject }) => fields.editing(subject, homeOf(ev, entry)))) return [];
  // A menu's entry has its label beside `disabled`.
  const label = textShownBy(reading, tree.parent(entry)) ?? textShownBy(reading, element);
  return NOT_SUBMITTING.test(label ?? '') ? [] : [[entry, demands]];
}

function testBarrier(ev: Evaluator, key: Node): Barrier[] {
  const { tree } = ev;
  // Babel writes a method as `{key:"valid",value:function(){…}}`.
  const isDescribed = tree.kind(key) === Kind.String && tree.is(key - 1, Kind.Property, 'key');
  const method = tree.kind(key) === Kind.Property ? key + 1 : 0;
  const fn = isDescribed ? propertyValue(tree, tree.parent(key - 1), 'value') : method;
  return tree.kind(fn) === Kind.Function ? [[key, resultDemands(ev, fn, true, NO_SCOPE)]] : [];
}

/** The conditions that a write request waits for. One with an `else` only chooses between two ways to send. */
function sendingBarriers(ev: Evaluator, site: Node): Barrier[] {
  const { tree } = ev;
  return guardsOf(tree, site).flatMap(({ test, holds, equals }): Barrier[] => {
    const isPartOfTest = (node: Node): boolean =>
      tree.kind(node) === Kind.Unary || (tree.kind(node) === Kind.Logical && !tree.contains(node, site));
    let decision = tree.parent(test);
    while (isPartOfTest(decision)) decision = tree.parent(decision);
    const chooses =
      tree.kind(decision) === Kind.Conditional || (tree.kind(decision) === Kind.If && tree.child(decision, 2) !== 0);
    const isStep = tree.contains(decision, site) && tree.next(decision) !== 0;
    return equals || chooses || isStep ? [] : [[test, demandsOf(ev, test, holds)]];
  });
}

export function barrierChecks(reading: Reading, fields: Fields, requests: readonly RequestFact[]): FieldCheck[] {
  const { ev } = reading;
  const { tree } = ev;
  const inForm = (node: Node): boolean => fields.byHome.has(homeOf(ev, node));
  const sends = new Set(requests.filter(({ method }) => method !== 'GET').flatMap(({ chain }) => chain));
  // What a submit handler does last is to send, whether or not we could follow it.
  for (const call of methodCalls(tree, 'preventDefault').filter(inForm)) {
    const body = tree.last(tree.enclosing(call, Kind.Function));
    const isSubmit = !/\.(?:key|keyCode|code|which|dataTransfer|clipboardData)\b/.test(tree.source(body));
    if (isSubmit && tree.kind(body) === Kind.Block) sends.add(tree.after(body) - 1);
  }
  const barriers = [
    ...['disabled', 'isDisabled']
      .flatMap((key) => tree.named(key, Kind.Property))
      .filter(inForm)
      .flatMap((entry) => buttonBarrier(reading, fields, entry)),
    ...matchingInApp(ev, FORM_TEST, 14)
      .filter(inForm)
      .flatMap((key) => testBarrier(ev, key)),
    ...[...sends].filter(inForm).flatMap((site) => sendingBarriers(ev, site)),
  ];
  return barriers
    .flatMap(([at, demands]) => inputChecks(ev, fields, demands, at))
    .filter(({ value }) => !String(value).startsWith('none of'));
}
