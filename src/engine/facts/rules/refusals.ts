// Rules that are written as plain conditions. What shows them to be rules is what follows when they fail.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { COMPLAINT, QUANTITY, REQUEST } from '../../models/validation.ts';
import { BindingKind, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions, methodName } from '../../syntax/shapes.ts';
import { wordsOf } from '../entities/names.ts';
import { translationOf } from '../messages/catalogue.ts';
import { messageAt } from '../messages/message-at.ts';
import type { Reading } from '../reading.ts';
import type { Check } from '../schemas/schema.ts';
import { branchTo } from './branches.ts';
import type { Demand } from './comparisons.ts';
import { demandsOf } from './demands.ts';
import { type Destination, destinationOf, fieldOfFlag } from './complaints.ts';
import { nameOfSubject } from './field-names.ts';
import type { Fields } from './fields.ts';
import { homeOf } from './homes.ts';
import type { FieldCheck } from './rule.ts';
import { checkFrom } from './validators.ts';
import { fieldInWords, ruleInWords } from './wording.ts';

/** The checks on values that an input edits. */
export function boundChecks(
  ev: Evaluator,
  fields: Fields,
  demands: readonly Demand[],
  at: Node,
  message?: Node,
): FieldCheck[] {
  const home = homeOf(ev, at);
  return demands.flatMap((demand) => {
    const pair = [demand.subject, demand.other].map((subject) => subject && fields.editing(subject, home));
    const names = pair.map((control) => control && fields.nameOf(control));
    // Of two fields that must match, the rule belongs to the later one.
    const own = pair[1] && pair[1].site > (pair[0]?.site ?? 0) ? 1 : 0;
    const field = names[own];
    if (!field) return [];
    const settled = { ...demand, other: own ? demand.subject : demand.other, value: demand.value ?? names[1 - own] };
    return checkFrom(ev, settled, message).map((check) => ({
      ...check,
      field,
      home: pair[own]!.home,
      input: pair[own]!.site,
      usedAt: at,
      inferred: demand.isConditional,
    }));
  });
}

/** The whole text that a string is part of, or the translation that it is the key of. */
function wholeMessage({ tree }: Evaluator, string: Node, isKey: boolean): Node {
  const parent = tree.parent(string);
  if (isKey)
    return tree.kind(parent) === Kind.Call && tree.size(parent + 1) < 5 && argument(tree, parent, 0) === string
      ? parent
      : string;
  if (tree.kind(parent) === Kind.Template || tree.kind(parent) === Kind.Sum) return parent;
  let whole = string;
  while (tree.is(whole - 1, Kind.Member, 'concat')) whole -= 2;
  return whole;
}

/** `setErrors(e=>({...e,name:"…"}))` is decided outside the function that holds the message. */
function decisionFor({ tree }: Evaluator, message: Node): ReturnType<typeof branchTo> {
  const fn = tree.enclosing(message, Kind.Function);
  const isUpdater =
    tree.kind(tree.parent(fn)) === Kind.Call && tree.kind(message - 1) === Kind.Property && tree.size(fn) < 30;
  return branchTo(tree, message) ?? (isUpdater ? branchTo(tree, fn) : undefined);
}

/** With no input to go by, a demand counts only if the message speaks of the same thing. */
function isWorded({ rule, value }: Demand, text: string): boolean {
  const worded = ruleInWords(text)?.rule;
  // One branch of a chain of tests, such as `/\s/`, is not the pattern that the whole value must have.
  if (rule === 'pattern' && !/[$^]/.test(String(value))) return false;
  if (rule === worded) return true;
  if (rule === 'required') return !worded && REQUEST.test(text);
  if (/^m(?:in|ax)/.test(rule) || rule === 'integer' || /than|number/.test(String(value)))
    return QUANTITY.test(text) && !(rule === 'max' && value === 0);
  return (rule === 'pattern' || rule === 'custom') && !String(value).startsWith('none of') && worded !== 'required';
}

function unboundChecks(
  ev: Evaluator,
  demands: readonly Demand[],
  text: string,
  { field: blamed }: Destination,
): (Check & { field: string })[] {
  const fitting = demands.filter((demand) => isWorded(demand, text));
  const isOne = new Set(fitting.map((demand) => demand.subject.key)).size === 1;
  const said = new Set(wordsOf(text));
  return fitting.flatMap((demand) => {
    const own = nameOfSubject(ev, demand.subject);
    const isSaid = own && wordsOf(own).some((word) => said.has(word));
    if (demand.rule === 'required' && demand.subject.name && !isSaid && !blamed) return [];
    const isFileSize = demand.subject.name === 'size' && demand.rule === 'max' && Number(demand.value) > 1000;
    const field =
      blamed ??
      (isSaid ? own : undefined) ??
      (isFileSize ? 'file size' : isOne ? fieldInWords(text) : undefined) ??
      (demand.rule === 'required' ? undefined : own);
    const rule = demand.rule === 'max' && ruleInWords(text)?.rule === 'maxLength' ? 'maxLength' : demand.rule;
    return field ? checkFrom(ev, { ...demand, rule }).map((check) => ({ ...check, field })) : [];
  });
}

function messageChecks(reading: Reading, fields: Fields, message: Node, words: string): FieldCheck[] {
  const { ev } = reading;
  const branch = decisionFor(ev, message);
  const destination = branch && destinationOf(ev, message);
  if (!branch || !destination || destination.as === 'other') return [];
  const isPassedRequest =
    destination.as === 'passed' && REQUEST.test(words) && (/^please|\.$/i.test(words) || destination.field);
  if (destination.as !== 'error' && !COMPLAINT.test(words) && !isPassedRequest) return [];
  const demands = demandsOf(ev, branch.test, !branch.holds).filter((demand) => demand.rule !== 'absent');
  const text = messageAt(reading, message)?.text ?? '';
  const worded = ruleInWords(text);
  const agreeing = demands.filter((demand) => demand.rule === worded?.rule);
  const telling = agreeing.length
    ? agreeing
    : demands.filter(
        (demand) => (demand.rule !== 'required' || !worded) && (destination.as !== 'shown' || isWorded(demand, text)),
      );
  const bound = boundChecks(ev, fields, telling, branch.test, message);
  if (bound.length || destination.as === 'thrown' || !(COMPLAINT.test(text) || REQUEST.test(text))) return bound;

  const home = homeOf(ev, message);
  const placed = { home, message, usedAt: message, inferred: true };
  const isInForm = destination.field !== undefined || fields.byHome.has(home) || mentions(ev.tree, home, 'onSubmit');
  // That something is absent is the commonest condition of all, so it must be near a form or be called an error.
  const likely = telling.filter(
    ({ rule }) => rule !== 'required' || (destination.as !== 'shown' && (isInForm || destination.as === 'error')),
  );
  const checks = unboundChecks(ev, likely, text, destination);
  if (checks.length) return checks.map((check) => ({ ...check, ...placed }));

  const field = destination.field ?? fieldInWords(text);
  const isFromServer =
    ev.tree.kind(branch.test) === Kind.Try || /status|code|error|message/i.test(ev.tree.source(branch.test));
  const isSure =
    worded?.rule === 'matches' ||
    (isInForm &&
      (worded?.rule !== 'required' || (destination.as !== 'shown' && destination.field && text.includes(' '))));
  return worded && field && isSure && !isFromServer && text.length < 120
    ? [{ ...worded, ...placed, field, site: branch.test }]
    : [];
}

/** `if(port<1025)this.portInvalid=!0` */
function flagChecks(ev: Evaluator, flag: Node): FieldCheck[] {
  const { tree } = ev;
  const setter = tree.is(flag - 1, Kind.Member, 'set') || tree.is(flag - 1, Kind.Member, 'value') ? flag - 1 : flag;
  const isSet =
    tree.kind(setter - 1) === Kind.Assign ||
    methodName(tree, setter - 1) === 'set' ||
    tree.kind(flag) === Kind.Property;
  const branch =
    isSet &&
    tree.kind(tree.kind(flag) === Kind.Property ? flag + 1 : tree.next(setter)) === Kind.True &&
    branchTo(tree, flag);
  const field = fieldOfFlag(tree.text(flag));
  const demands = branch && field ? demandsOf(ev, branch.test, !branch.holds) : [];
  if (new Set(demands.map((demand) => demand.subject.key)).size !== 1) return [];
  // What is worked out from the field, such as a count of its parts, is not the field.
  if (ev.bindings.kind(demands[0]!.subject.binding ?? 0) === BindingKind.Variable) return [];
  return demands
    .filter(
      (demand) => demand.rule !== 'matches' && (demand.rule !== 'required' || tree.text(flag).endsWith('Invalid')),
    )
    .flatMap((demand) => checkFrom(ev, demand))
    .map((check) => ({ ...check, field: field!, home: homeOf(ev, flag), usedAt: flag, inferred: true }));
}

/** `taken` says which messages belong to validators that were read already. */
export function refusalChecks(reading: Reading, fields: Fields, taken: ReadonlySet<Node | undefined>): FieldCheck[] {
  const { ev } = reading;
  const { tree, origins } = ev;
  const checks: FieldCheck[] = [];
  const seen = new Set(taken);
  for (const string of tree.all(Kind.String)) {
    const written = tree.text(string);
    if (
      written.length < 5 ||
      written.length > 200 ||
      origins.isLibrary(string) ||
      !tree.enclosing(string, Kind.Function)
    )
      continue;
    const translated = translationOf(reading, written)?.text;
    const text = translated ?? written;
    if (!/[ \u0800-\uffff]/.test(text) && text !== 'Required') continue;
    const complains = COMPLAINT.test(text) || REQUEST.test(text);
    const message = wholeMessage(ev, string, translated !== undefined);
    if (seen.has(message) || (!complains && !fields.byHome.has(homeOf(ev, string)))) continue;
    seen.add(message);
    checks.push(...messageChecks(reading, fields, message, text));
  }
  for (const flag of tree.texts
    .filter((text) => text.length < 50 && /(?:Invalid|Error)$/.test(text))
    .flatMap((text) => tree.named(text))) {
    if (tree.kind(flag) >= Kind.Member && !origins.isLibrary(flag)) checks.push(...flagChecks(ev, flag));
  }
  return checks;
}
