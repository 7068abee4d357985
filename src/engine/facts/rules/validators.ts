// What is given to a field as its rules: functions, rule objects, and lists or strings of rules.
import { nameOf } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { RULES_BY_NAME } from '../../models/validation.ts';
import type { RuleName } from '../../spec/types.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, parametersOf } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { wholeString } from '../../values/text.ts';
import type { FunctionValue, Value } from '../../values/value.ts';
import { messageAt } from '../messages/message-at.ts';
import type { Reading } from '../reading.ts';
import { Entries, flatten } from '../routes/entries.ts';
import { asNumber, scalarOf } from '../schemas/literals.ts';
import type { Check } from '../schemas/schema.ts';
import { branchTo, resultsOf } from './branches.ts';
import { type Demand, patternRule } from './comparisons.ts';
import { demandsOf } from './demands.ts';
import { nameOfSubject } from './field-names.ts';
import type { Scope } from './subjects.ts';
import { ruleInWords } from './wording.ts';

const LARGEST_VALIDATOR = 400;

const ruleNamed = (name: string): RuleName | undefined =>
  RULES_BY_NAME.get(name.toLowerCase().replace(/[^a-z]/g, '')) ??
  (/unique|duplicate/i.test(name) ? 'unique' : undefined);

export function checkFrom(ev: Evaluator, { rule, value, site, other }: Demand, message?: Node): Check[] {
  return rule === 'absent' ? [] : [{ rule, value: value ?? nameOfSubject(ev, other), site, message }];
}

/** The places where a validator says no: a message or an error object that it returns, throws or calls back with. */
function complaintsIn(reading: Reading, fn: Node): Node[] {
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

function stated(rule: RuleName, given: Value | undefined, site: Node, message?: Node): Check[] {
  const scalar = given && scalarOf(given);
  if (rule === 'pattern') {
    const value = given?.kind === 'regex' ? given.source : scalar;
    if (typeof value !== 'string') return [];
    return [{ rule: patternRule(value), ...(patternRule(value) === rule && { value }), site, message }];
  }
  if (/^m(?:in|ax)/.test(rule))
    return asNumber(scalar) === undefined ? [] : [{ rule, value: asNumber(scalar), site, message }];
  if (rule === 'oneOf')
    return given?.kind === 'list'
      ? [{ rule, value: flatten(given).flatMap((one) => scalarOf(one) ?? []), site, message }]
      : [];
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
    if (!rule || rule === 'unique') {
      const isFurther =
        rule ||
        /^(?:validat(?:or|e)|asyncValidator|isValid|test|check|rules)$/.test(key) ||
        tree.kind(site + 1) === Kind.Function;
      const further =
        isFurther && !/^(?:message|transform|setValueAs|on[A-Z]\w*)$/.test(key)
          ? checksIn(reading, entries.value(key), depth + 1)
          : [];
      const told = further.map((check) => ({ ...check, message: check.message ?? shared }));
      // The message may name what the function leaves to a library.
      const worded = told.length && shared ? ruleInWords(messageAt(reading, shared)?.text ?? '') : undefined;
      if (worded && !told.some((check) => check.rule === worded.rule)) told.push({ ...worded, site, message: shared });
      return !told.length && shared && /^validat|^isValid/.test(key)
        ? [{ rule: 'custom', site, message: shared }]
        : told;
    }
    if (tree.kind(site + 1) === Kind.Call && rule !== 'required')
      return stated(rule, rule === 'matches' ? undefined : ev.valueOf(argument(tree, site + 1, 0)), site);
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
