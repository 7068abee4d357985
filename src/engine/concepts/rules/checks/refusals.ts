// Rules that are written as plain conditions. What shows them to be rules is what follows when they fail.
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { isExtension } from '../../../evaluate/extensions.ts';
import { COMPLAINT, QUANTITY, REQUEST } from '../../../lexicon/validation.ts';
import { endsEarly } from '../../../syntax/guards.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { argument, mentions } from '../../../syntax/shapes.ts';
import type { Tree } from '../../../syntax/tree.ts';
import { appTexts, inCodeOrder, namedInApp } from '../../../flow/app-code.ts';
import { homeOf } from '../../views/homes.ts';
import { wordsOf } from '../../entities/names.ts';
import { translationOf } from '../../messages/catalogue.ts';
import { messageAt } from '../../messages/message-at.ts';
import type { Reading } from '../../../flow/reading.ts';
import type { Check } from '../../schemas/schema.ts';
import { type Branch, branchTo } from '../conditions/branches.ts';
import type { Demand } from '../conditions/comparisons.ts';
import { demandsOf } from '../conditions/demands.ts';
import { nameOfSubject } from '../forms/field-names.ts';
import type { Fields } from '../forms/fields.ts';
import type { FieldCheck } from '../rule.ts';
import { type Destination, destinationOf } from './destinations.ts';
import { checkFrom, inputChecks } from './from-demands.ts';
import { fieldInWords, ruleInWords } from './wording.ts';

/** A message that is given only when a condition comes out one way. */
interface Refusal {
  readonly message: Node;
  /** The piece of it that was found, translated. */
  readonly words: string;
  readonly branch: Branch;
}

const isComplaint = (text: string): boolean => COMPLAINT.test(text) || REQUEST.test(text);

/** The whole text that a string is part of, or the translation that it is the key of. */
function wholeMessage({ tree }: Evaluator, string: Node, isKey: boolean): Node {
  const parent = tree.parent(string);
  if (isKey) {
    const isTranslation = tree.kind(parent) === Kind.Call && tree.size(parent + 1) < 5;
    return isTranslation && argument(tree, parent, 0) === string ? parent : string;
  }
  if (tree.kind(parent) === Kind.Template || tree.kind(parent) === Kind.Sum) return parent;
  let whole = string;
  while (tree.is(whole - 1, Kind.Member, 'concat')) whole -= 2;
  return whole;
}

/** `setErrors(e=>({...e,name:"…"}))` is decided outside the function that holds the message. */
function decisionFor({ tree }: Evaluator, message: Node): Branch | undefined {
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

function spokenChecks(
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
    const isSaid = own && (demand.subject.isElement || wordsOf(own).some((word) => said.has(word)));
    if (demand.rule === 'required' && demand.subject.name && !isSaid && !blamed) return [];
    const isFileSize = demand.subject.name === 'size' && demand.rule === 'max' && Number(demand.value) > 1000;
    const inWords = isFileSize ? 'file size' : isOne ? fieldInWords(text) : undefined;
    const field = blamed ?? (isSaid ? own : inWords) ?? (demand.rule === 'required' ? undefined : own);
    const rule = demand.rule === 'max' && ruleInWords(text)?.rule === 'maxLength' ? 'maxLength' : demand.rule;
    return field ? checkFrom(ev, { ...demand, rule }).map((check) => ({ ...check, field })) : [];
  });
}

/** The rule that a message states, where its condition could not be read. */
function wordedCheck(
  tree: Tree,
  test: Node,
  text: string,
  destination: Destination,
  isInForm: boolean,
): (Check & { field: string })[] {
  const worded = ruleInWords(text);
  const field = destination.field ?? fieldInWords(text);
  if (!worded || !field || text.length >= 120) return [];
  const isFromServer = tree.kind(test) === Kind.Try || /status|code|error|message/i.test(tree.source(test));
  const isBlamed = destination.as !== 'shown' && destination.field && text.includes(' ');
  const isSure = worded.rule === 'matches' || (isInForm && (worded.rule !== 'required' || isBlamed));
  return isSure && !isFromServer ? [{ ...worded, field, site: test }] : [];
}

function refuses({ as, field }: Destination, words: string): boolean {
  if (as === 'other') return false;
  const isPassedRequest = as === 'passed' && REQUEST.test(words) && (/^please|\.$/i.test(words) || Boolean(field));
  return as === 'error' || COMPLAINT.test(words) || isPassedRequest;
}

/** Of all that a condition demands, what its message is about. */
function demandsTold(all: readonly Demand[], text: string, destination: Destination): Demand[] {
  const demands = all.filter(({ rule }) => rule !== 'absent');
  const worded = ruleInWords(text);
  const agreeing = demands.filter(({ rule }) => rule === worded?.rule);
  if (agreeing.length) return agreeing;
  return demands.filter(
    (demand) => (demand.rule !== 'required' || !worded) && (destination.as !== 'shown' || isWorded(demand, text)),
  );
}

/** Best is a demand on a known input; then one that the message speaks of; then the message's words alone. */
function messageChecks(reading: Reading, fields: Fields, { message, words, branch }: Refusal): FieldCheck[] {
  const { ev } = reading;
  const destination = destinationOf(ev, message);
  if (!refuses(destination, words)) return [];
  const demands = demandsOf(ev, branch.test, !branch.holds);
  const text = messageAt(reading, message)?.text ?? '';
  const told = demandsTold(demands, text, destination);
  const onInputs = inputChecks(ev, fields, told, branch.test, message);
  if (onInputs.length || destination.as === 'thrown' || !isComplaint(text)) return onInputs;

  const home = homeOf(ev, message);
  const isInForm = destination.field !== undefined || fields.byHome.has(home) || mentions(ev.tree, home, 'onSubmit');
  // That something is absent is the commonest condition of all, so it must be near a form or be called an error.
  const mayRequire = destination.as !== 'shown' && (isInForm || destination.as === 'error');
  const likely = told.filter(({ rule }) => rule !== 'required' || mayRequire);
  const spoken = spokenChecks(ev, likely, text, destination);
  const checks = spoken.length ? spoken : wordedCheck(ev.tree, branch.test, text, destination, isInForm);
  return checks.map((check) => ({ ...check, home, message, usedAt: message, inferred: true }));
}

/** A Backbone model's `validate(attributes)` refuses with whatever it says. */
function isInModelValidator(ev: Evaluator, string: Node): boolean {
  const { tree } = ev;
  const entry = tree.parent(tree.enclosing(string, Kind.Function));
  return tree.is(entry, Kind.Property, 'validate') && isExtension(ev, tree.parent(tree.parent(entry)));
}

/** Where the place alone shows a refusal, in whatever language. With `ofElements`, only the values of inputs count. */
function placedChecks(ev: Evaluator, message: Node, { test, holds }: Branch, ofElements = false): FieldCheck[] {
  return demandsOf(ev, test, !holds)
    .filter(({ rule, subject }) => rule !== 'absent' && (ofElements ? subject.isElement : subject.name))
    .flatMap((demand) => checkFrom(ev, demand, message).map((check) => ({ ...check, field: demand.subject.name })))
    .map((check) => ({ ...check, home: homeOf(ev, message), usedAt: message }));
}

/** Several words, in any script, written out or behind a translation key. */
function mayBeMessage(reading: Reading, written: string): boolean {
  if (written.length < 5 || written.length > 200) return false;
  const text = translationOf(reading, written)?.text ?? written;
  return /[ \u0800-\uffff]/.test(text) || text === 'Required';
}

/** `taken` says which messages belong to validators that were read already. */
export function refusalChecks(reading: Reading, fields: Fields, taken: ReadonlySet<Node | undefined>): FieldCheck[] {
  const { ev } = reading;
  const { tree } = ev;
  const texts = appTexts(ev, Kind.String).filter((text) => mayBeMessage(reading, text));
  const strings = namedInApp(ev, texts, Kind.String).filter((string) => tree.enclosing(string, Kind.Function));
  const checks: FieldCheck[] = [];
  const seen = new Set(taken);
  for (const string of inCodeOrder(strings)) {
    const translated = translationOf(reading, tree.text(string))?.text;
    const text = translated ?? tree.text(string);
    const message = wholeMessage(ev, string, translated !== undefined);
    const branch = !seen.has(message) && decisionFor(ev, message);
    if (branch && isInModelValidator(ev, string)) checks.push(...placedChecks(ev, message, branch));
    if (!branch || isInModelValidator(ev, string)) continue;
    if (!isComplaint(text) && !fields.byHome.has(homeOf(ev, string))) {
      if (endsEarly(tree, message)) checks.push(...placedChecks(ev, message, branch, true));
      continue;
    }
    seen.add(message);
    checks.push(...messageChecks(reading, fields, { message, words: text, branch }));
  }
  return checks;
}
