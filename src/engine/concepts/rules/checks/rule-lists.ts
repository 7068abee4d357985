// What is given to a field as its rules: rule objects, and lists or strings of rules.
import { nameOf } from '../../../evaluate/behaviours.ts';
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { RULES_BY_NAME } from '../../../lexicon/validation.ts';
import type { RuleName } from '../../../spec/types.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { argument, methodName, parametersOf } from '../../../syntax/shapes.ts';
import { alternativesOf } from '../../../values/choice.ts';
import { wholeString } from '../../../values/text.ts';
import type { FunctionValue, Value } from '../../../values/value.ts';
import { Entries, flatten } from '../../../flow/entries.ts';
import { asNumber, scalarOf } from '../../../flow/literals.ts';
import { messageAt } from '../../messages/message-at.ts';
import type { Reading } from '../../../flow/reading.ts';
import type { Check } from '../../schemas/schema.ts';
import { resultsOf } from '../conditions/branches.ts';
import { patternRule } from '../conditions/comparisons.ts';
import type { Scope } from '../conditions/subjects.ts';
import { functionChecks } from './validators.ts';
import { ruleInWords } from './wording.ts';

const VALIDATOR_KEY = /^(?:validat(?:or|e)|asyncValidator|isValid|test|check|rules)$/;
const NO_VALIDATOR_KEY = /^(?:message|transform|setValueAs|on[A-Z]\w*)$/;

const ruleNamed = (name: string): RuleName | undefined =>
  RULES_BY_NAME.get(name.toLowerCase().replace(/[^a-z]/g, '')) ??
  (/unique|duplicate/i.test(name) ? 'unique' : undefined);

/** The places where a validator says no: a message or an error object that it returns, throws or calls back with. */
export function complaintsIn(reading: Reading, fn: Node): Node[] {
  const { tree } = reading.ev;
  const complaints = resultsOf(tree, fn).flatMap((result) => {
    const end = tree.kind(result) === Kind.Logical ? tree.last(result) : result;
    const isError = tree.kind(end) === Kind.Object && tree.size(end) > 1 && tree.kind(end + 2) !== Kind.Null;
    return tree.kind(end) !== Kind.Name && (isError || messageAt(reading, end)) ? [end] : [];
  });
  for (let node = fn; node < tree.after(fn); node++) {
    const isError = tree.is(node + 1, Kind.Global, 'Error') && tree.kind(node) !== Kind.Member;
    const isRejection = methodName(tree, node) === 'reject' && tree.kind(argument(tree, node, 0)) === Kind.String;
    if (isError || isRejection) complaints.push(argument(tree, node, 0));
  }
  return complaints;
}

/** A factory's arguments: `max=n=>v=>v.length<=n||"…"`. */
function closedOver({ tree, bindings }: Evaluator, { frame }: FunctionValue): Scope {
  if (!frame?.site) return new Map();
  return new Map(
    parametersOf(tree, frame.fn).map((parameter, index) => [bindings.of(parameter), argument(tree, frame.site, index)]),
  );
}

function stated(rule: RuleName, given: Value | undefined, site: Node, message?: Node): Check[] {
  const scalar = given && scalarOf(given);
  if (rule === 'pattern') {
    const value = given?.kind === 'regex' ? given.source : scalar;
    if (typeof value !== 'string') return [];
    return [{ rule: patternRule(value), ...(patternRule(value) === rule && { value }), site, message }];
  }
  if (/^m(?:in|ax)/.test(rule)) {
    const value = asNumber(scalar);
    return value === undefined ? [] : [{ rule, value, site, message }];
  }
  if (rule === 'oneOf') {
    if (given?.kind !== 'list') return [];
    return [{ rule, value: flatten(given).flatMap((one) => scalarOf(one) ?? []), site, message }];
  }
  const isOff = given !== undefined && given.kind !== 'function' && (scalar === false || scalar === undefined);
  return isOff ? [] : [{ rule, site, message }];
}

/** `{name:"MAX_LENGTH",config:{maximum:40}}` */
function namedChecks(entries: Entries, rule: RuleName, site: Node): Check[] {
  const options = entries.within(entries.names.find((name) => /^(?:config|options|params|args)$/.test(name)) ?? '');
  const source = options.names.length ? options : entries;
  const key = source.names.find((name) => !/^(?:name|rule|type|message)$/.test(name));
  const given = key && /^m(?:in|ax)|^pattern/.test(rule) ? source.value(key) : undefined;
  return stated(rule, given, site, source.code(['message'])[0]);
}

/** One of Vuelidate's validators, ready or made from a bound: `required`, `minLength(3)`. */
function validatorChecks(ev: Evaluator, rule: RuleName, validator: Node, site: Node, message?: Node): Check[] {
  const takesBound = ev.tree.kind(validator) === Kind.Call && rule !== 'matches' && rule !== 'required';
  return stated(rule, takesBound ? ev.valueOf(argument(ev.tree, validator, 0)) : undefined, site, message);
}

/** `validations:{name:{required:lib.required}}`. Elsewhere, an entry of that shape passes on a prop. */
function isImportedValidator(ev: Evaluator, entry: Node): boolean {
  const { tree } = ev;
  if (nameOf(ev, entry + 1) !== tree.text(entry)) return false;
  return tree.named('validations', Kind.Property).some((table) => tree.contains(table, entry));
}

/** An entry that leaves the checking to a function or to further rules: `{validator:fn,message:"…"}`. */
function delegatedChecks(
  reading: Reading,
  entries: Entries,
  key: string,
  message: Node | undefined,
  depth: number,
): Check[] {
  const site = entries.site(key);
  const mayCheck = ruleNamed(key) || VALIDATOR_KEY.test(key) || reading.ev.tree.kind(site + 1) === Kind.Function;
  const found = mayCheck && !NO_VALIDATOR_KEY.test(key) ? checksIn(reading, entries.value(key), depth + 1) : [];
  if (!found.length) return message && /^validat|^isValid/.test(key) ? [{ rule: 'custom', site, message }] : [];
  const checks = found.map((check) => ({ ...check, message: check.message ?? message }));
  // The message may name what the function leaves to a library.
  const worded = message ? ruleInWords(messageAt(reading, message)?.text ?? '') : undefined;
  return worded && !checks.some(({ rule }) => rule === worded.rule)
    ? [...checks, { ...worded, site, message }]
    : checks;
}

/** async-validator's `{min:3,message}`, react-hook-form's `{min:{value,message}}` and Vuelidate's `{min:min(3)}`. */
function objectChecks(reading: Reading, object: Value, depth: number): Check[] {
  const { ev } = reading;
  const { tree } = ev;
  const entries = new Entries(ev, object);
  const named = ruleNamed(entries.text('name') ?? entries.text('rule') ?? '');
  if (named) return namedChecks(entries, named, object.node);
  const [shared] = entries.code(['message', 'error', 'errorMessage', 'msg']);
  const type = entries.text('type') ?? '';
  const countsLength =
    (shared !== undefined || entries.has('trigger') || tree.kind(tree.parent(object.node)) === Kind.Array) &&
    !/number|integer|float/.test(type);
  return entries.names.flatMap((key): Check[] => {
    const site = entries.site(key);
    if (key === 'type')
      return /^(?:email|url|integer)$/.test(type) ? stated(ruleNamed(type)!, undefined, site, shared) : [];
    if (key === 'len')
      return (['minLength', 'maxLength'] as const).flatMap((rule) => stated(rule, entries.value(key), site, shared));
    const rule = ruleNamed(countsLength && /^m(?:in|ax)$/.test(key) ? `${key}Length` : key);
    if (!rule || rule === 'unique') return delegatedChecks(reading, entries, key, shared, depth);
    if (methodName(tree, site + 1) === 'withMessage') {
      return validatorChecks(ev, rule, argument(tree, site + 1, 1), site, argument(tree, site + 1, 0));
    }
    const isMade = tree.kind(site + 1) === Kind.Call && rule !== 'required';
    if (isMade || isImportedValidator(ev, site)) return validatorChecks(ev, rule, site + 1, site);
    const inner = entries.within(key);
    if (inner.has('$validator')) return stated(rule, undefined, site);
    if (inner.has('value')) return stated(rule, inner.value('value'), site, inner.code(['message'])[0]);
    const isWorded = rule === 'required' && messageAt(reading, site + 1);
    return isWorded ? stated(rule, undefined, site, site + 1) : stated(rule, entries.value(key), site, shared);
  });
}

/** vee-validate's and FormKit's `"required|min:3"`. */
function listedChecks(text: string, site: Node): Check[] {
  return text.split('|').flatMap((part) => {
    const [name = '', given] = part.split(/:(.*)/);
    const rule = ruleNamed(/^m(?:in|ax)$/.test(name) ? `${name}Length` : name);
    if (rule === 'oneOf' && given) return [{ rule, value: given.split(','), site }];
    const takes = given !== undefined && rule !== 'matches';
    return rule ? stated(rule, takes ? { kind: 'literal', value: given, node: site } : undefined, site) : [];
  });
}

export function checksIn(reading: Reading, rules: Value, depth = 0): Check[] {
  const { ev } = reading;
  return (depth > 3 ? [] : flatten(rules)).flatMap((one): Check[] => {
    if (one.kind === 'function')
      return ev.origins.isLibrary(one.node) ? [] : functionChecks(reading, one.node, closedOver(ev, one));
    if (one.kind === 'object' || one.kind === 'merged') return objectChecks(reading, one, depth);
    const rule = one.kind === 'application' ? ruleNamed(nameOf(ev, one.node + 1)) : undefined;
    if (rule && one.kind === 'application')
      return stated(rule, rule === 'required' ? undefined : one.args.items[0]?.(), one.node);
    return alternativesOf(one).flatMap((text) => listedChecks(wholeString(text) ?? '', one.node));
  });
}
