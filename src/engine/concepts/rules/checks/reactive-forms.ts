// Angular's `name:new FormControl("",[Validators.required])`. The validators are static members, so their names survive.
import { nameOf } from '../../../evaluate/behaviours.ts';
import { definitionOf } from '../../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../../evaluate/evaluator.ts';
import { RULES_BY_NAME } from '../../../lexicon/validation.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { argument, callOf, mentions, methodCalls, methodName, propertyValue } from '../../../syntax/shapes.ts';
import { namedInApp } from '../../../flow/app-code.ts';
import { homeOf } from '../../views/homes.ts';
import { patternAt, scalarAt } from '../../../flow/literals.ts';
import type { Reading } from '../../../flow/reading.ts';
import type { Check } from '../../schemas/schema.ts';
import { functionAt } from '../conditions/demands.ts';
import { subjectAt } from '../conditions/subjects.ts';
import { isFieldName, withoutWidget } from '../forms/field-names.ts';
import type { FieldCheck } from '../rule.ts';
import { attributeRule } from './attributes.ts';
import { functionChecks } from './validators.ts';

const BUILT_IN = ['required', 'requiredTrue', 'minLength', 'maxLength', 'min', 'max', 'pattern', 'email'];
const SETTERS = ['setValidators', 'addValidators'];

const isValidators = tabled(
  (ev, definition: Node): boolean =>
    nameOf(ev, definition) === 'Validators' ||
    (ev.tree.size(definition) < 2000 && mentions(ev.tree, definition, 'nullValidator')),
);

/** The place that gives a validator to a control: an entry of a group, a field of a class, or a call to a setter. */
function holderOf({ tree }: Evaluator, validator: Node): Node {
  for (let node = tree.parent(validator); node && tree.kind(node) !== Kind.Function; node = tree.parent(node)) {
    const isEntry = tree.kind(node) === Kind.Property && !/validators$/i.test(tree.text(node));
    const isSetter = /^(?:add|set)(?:Validators|Control)$/.test(methodName(tree, node));
    if (isEntry || isSetter || tree.kind(node) === Kind.Assign) return node;
  }
  return 0;
}

function fieldOf(ev: Evaluator, holder: Node): string {
  const { tree } = ev;
  if (tree.kind(holder) === Kind.Property) return tree.text(holder);
  if (methodName(tree, holder).endsWith('Control')) return tree.text(argument(tree, holder, 0));
  return subjectAt(ev, tree.kind(holder) === Kind.Assign ? holder + 1 : holder + 2)?.name ?? '';
}

function builtInCheck(ev: Evaluator, member: Node): Check[] {
  const name = ev.tree.text(member);
  const call = callOf(ev.tree, member);
  if (!call) return [{ rule: RULES_BY_NAME.get(name.toLowerCase())!, site: member }];
  const given = argument(ev.tree, call, 0);
  const rule = attributeRule(name, name === 'pattern' ? patternAt(ev, given) : scalarAt(ev, given), undefined);
  return rule ? [{ ...rule, site: call }] : [];
}

function ownChecks(reading: Reading, given: Node): Check[] {
  const { ev } = reading;
  const { tree } = ev;
  if (tree.kind(given) === Kind.Array) return tree.children(given).flatMap((one) => ownChecks(reading, one));
  if (tree.kind(given) === Kind.Object)
    return ownChecks(reading, propertyValue(tree, given, 'validators') || propertyValue(tree, given, 'validator'));
  const fn = given && (functionAt(ev, given) || ev.valueOf(given).node);
  return tree.kind(fn) === Kind.Function && !ev.origins.isLibrary(fn) ? functionChecks(reading, fn) : [];
}

/** A group's validator sees every field. Its rule goes to the one that repeats another. */
function groupChecks(reading: Reading, fields: Node): FieldCheck[] {
  const { ev } = reading;
  const { tree } = ev;
  const names = tree.children(fields).map((entry) => tree.text(entry));
  const field = names.find((name) => /confirm|repeat|verify|again|2$/i.test(name));
  const checks = field && tree.kind(tree.parent(fields)) !== Kind.Property ? ownChecks(reading, tree.next(fields)) : [];
  return checks
    .filter((check) => check.rule === 'matches')
    .map((check) => ({
      ...check,
      value: check.value === field ? undefined : check.value,
      field: field!,
      home: homeOf(ev, fields),
      usedAt: fields,
    }));
}

export function reactiveChecks(reading: Reading): FieldCheck[] {
  const { ev } = reading;
  const { tree, origins } = ev;
  if (!tree.named('nullValidator').length && !tree.named('Validators').length) return [];
  const members = namedInApp(ev, BUILT_IN, Kind.Member).filter((member) =>
    isValidators(ev, definitionOf(ev, member + 1)),
  );
  const placed = (checks: readonly Check[], at: Node): FieldCheck[] => {
    const holder = holderOf(ev, at);
    const field = withoutWidget(fieldOf(ev, holder));
    return isFieldName(field) ? checks.map((check) => ({ ...check, field, home: homeOf(ev, at), usedAt: holder })) : [];
  };
  const lists = new Set(
    members
      .map((member) => tree.parent(callOf(tree, member) || member))
      .filter((list) => tree.kind(list) === Kind.Array && holderOf(ev, list) !== list - 1),
  );
  const set = SETTERS.flatMap((name) => methodCalls(tree, name)).filter((call) => !origins.isLibrary(call));
  const groups = new Set(
    members.map((member) => tree.parent(holderOf(ev, member))).filter((group) => tree.kind(group) === Kind.Object),
  );
  return [
    ...members.flatMap((member) => placed(builtInCheck(ev, member), member)),
    ...[...lists, ...set.map((call) => argument(tree, call, 0))].flatMap((given) =>
      placed(ownChecks(reading, given), given),
    ),
    ...[...groups].flatMap((group) => groupChecks(reading, group)),
  ];
}
