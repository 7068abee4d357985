// What the steps of a builder say about one field.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { BUILDER_TYPES, ENUM_STEPS, OPTIONAL_STEPS, STEP_RULES, STEP_WORDS } from '../../models/schemas.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, propertyValue } from '../../syntax/shapes.ts';
import { asNumber, patternAt, scalarAt, scalarsAt } from '../../flow/literals.ts';
import { valueUnder } from '../../flow/subtrees.ts';
import type { Step } from './builders.ts';
import type { Check, SchemaField } from './schema.ts';

/** A message is given bare, or among options. */
export function messageIn({ tree }: Evaluator, given: Node = 0): Node {
  if (tree.kind(given) !== Kind.Object) return given;
  return valueUnder(tree, given, ['message', 'error', 'required_error']);
}

function boundChecks(ev: Evaluator, { name, args, site }: Step, hasLength: boolean): Check[] {
  const value = asNumber(scalarAt(ev, args[0] ?? 0));
  if (value === undefined) return [];
  const isLength = hasLength || /length|size/.test(name);
  const message = messageIn(ev, args[name === 'size' ? 2 : 1]);
  const least: Check =
    isLength && value === 1
      ? { rule: 'required', site, message }
      : { rule: isLength ? 'minLength' : 'min', value, site, message };
  const most: Check = { rule: isLength ? 'maxLength' : 'max', value, site, message };
  if (name === 'length') return [least, most];
  if (name === 'size') return [least, { ...most, value: asNumber(scalarAt(ev, args[1] ?? 0)) ?? value }];
  if (STEP_RULES.get(name)?.startsWith('max')) return [most];
  return isLength && value === 0 ? [] : [least];
}

/** yup's `oneOf([ref("password")])` and Joi's `valid(ref("password"))`. */
function referenceIn(ev: Evaluator, given: Node): string | undefined {
  const { tree } = ev;
  const call = tree.kind(given) === Kind.Array ? given + 1 : given;
  const key = tree.kind(call) === Kind.Call ? argument(tree, call, 0) : 0;
  return tree.kind(key) === Kind.String ? tree.text(key) : undefined;
}

function valuesOf(ev: Evaluator, { name, args }: Step): SchemaField['values'] {
  const values = name === 'valid' ? args.flatMap((one) => scalarAt(ev, one) ?? []) : scalarsAt(ev, args[0] ?? 0);
  return values.length ? values : undefined;
}

function checksOf(ev: Evaluator, step: Step, type: SchemaField['type']): Check[] {
  const { tree } = ev;
  const { name, args, site } = step;
  const [first = 0, second = 0] = args;
  const rule = STEP_RULES.get(name);
  if (ENUM_STEPS.has(name)) {
    const other = referenceIn(ev, first);
    const value = other ?? valuesOf(ev, step);
    // Joi's `valid` takes each value as an argument, and no message.
    const message = name === 'valid' ? undefined : messageIn(ev, second);
    return value ? [{ rule: other ? 'matches' : 'oneOf', value, site, message }] : [];
  }
  if (name === 'length' || name === 'size' || /^m(?:in|ax)/.test(rule ?? ''))
    return type === 'date' ? [] : boundChecks(ev, step, type === 'string' || type === 'array');
  if (name === 'nonnegative') return [{ rule: 'min', value: 0, site, message: messageIn(ev, first) }];
  if (rule === 'pattern') {
    // What Joi's `pattern` takes next is a name for the pattern.
    const message = name === 'pattern' ? undefined : messageIn(ev, second);
    return [{ rule, value: patternAt(ev, first), site, message }];
  }
  if (rule === 'custom') {
    // yup puts the function last: `test("name","message",fn)`.
    const test = tree.kind(first) === Kind.String ? args.at(-1) : propertyValue(tree, first, 'test') || first;
    return [{ rule, site, test, message: messageIn(ev, tree.kind(first) === Kind.Object ? first : second) }];
  }
  if (rule) return [{ rule, site, message: messageIn(ev, first) }];
  const words = STEP_WORDS.get(name);
  if (!words?.includes('{}'))
    return words ? [{ rule: 'custom', value: words, site, message: messageIn(ev, first) }] : [];
  const given = scalarAt(ev, first);
  if (given === undefined) return [];
  return [{ rule: 'custom', value: words.split('{}').join(String(given)), site, message: messageIn(ev, second) }];
}

export function builtField(ev: Evaluator, property: Node, steps: readonly Step[]): SchemaField {
  const type = BUILDER_TYPES.get(steps[0]?.name ?? '');
  const checks = steps.flatMap((step) => checksOf(ev, step, type));
  const listed = checks.find((check) => check.rule === 'oneOf')?.value;
  // `z.number("Choose a customer")` words what a user sees when nothing was entered.
  const whenAbsent = /^(?:string|number|date)$/.test(steps[0]?.name ?? '') ? messageIn(ev, steps[0]!.args[0]) : 0;
  if (whenAbsent) checks.push({ rule: 'required', site: steps[0]!.site, message: whenAbsent });
  return {
    name: ev.tree.text(property),
    site: property,
    ...(type && { type }),
    ...(steps.some((step) => OPTIONAL_STEPS.has(step.name)) && { optional: true }),
    ...(Array.isArray(listed) && { values: listed }),
    checks,
  };
}
