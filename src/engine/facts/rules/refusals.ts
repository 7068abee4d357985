// Rules that are written as plain conditions. What shows them to be rules is what follows when they fail.
import { nameOf } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { COMPLAINT, ERROR_HOLDER } from '../../models/validation.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName } from '../../syntax/shapes.ts';
import { translationOf } from '../messages/catalogue.ts';
import { messageAt } from '../messages/message-at.ts';
import type { Reading } from '../reading.ts';
import { branchTo } from './branches.ts';
import type { Demand } from './comparisons.ts';
import { demandsOf } from './demands.ts';
import { isFieldName, nameOfSubject, withoutWidget } from './field-names.ts';
import type { Fields } from './fields.ts';
import { homeOf } from './homes.ts';
import type { FieldCheck } from './rule.ts';
import { checkFrom } from './validators.ts';
import { fieldInWords, ruleInWords } from './wording.ts';

const FLAG = /^(?:set)?(\w{3,}?)(?:Is)?(?:Invalid|Errors?|Err|ErrorMessage|ErrorText)$/;

/** The checks on values that an input edits. */
export function boundChecks(ev: Evaluator, fields: Fields, demands: readonly Demand[], at: Node, message?: Node): FieldCheck[] {
  const home = homeOf(ev, at);
  return demands.flatMap((demand) => {
    const pair = [demand.subject, demand.other].map((subject) => subject && fields.editing(subject, home));
    const names = pair.map((control) => control && fields.nameOf(control));
    // Of two fields that must match, the rule belongs to the later one.
    const own = pair[1] && pair[1].site > (pair[0]?.site ?? 0) ? 1 : 0;
    const field = names[own];
    if (!field) return [];
    const settled = { ...demand, other: own ? demand.subject : demand.other, value: demand.value ?? names[1 - own] };
    return checkFrom(ev, settled, message).map((check) => ({ ...check, field, home: pair[own]!.home, usedAt: at, inferred: demand.isConditional }));
  });
}

/** The whole text that a string is part of, or the translation that it is the key of. */
function wholeMessage({ tree }: Evaluator, string: Node, isKey: boolean): Node {
  const parent = tree.parent(string);
  if (isKey) return tree.kind(parent) === Kind.Call && tree.size(parent + 1) < 5 && argument(tree, parent, 0) === string ? parent : string;
  if (tree.kind(parent) === Kind.Template || tree.kind(parent) === Kind.Sum) return parent;
  let whole = string;
  while (tree.is(whole - 1, Kind.Member, 'concat')) whole -= 2;
  return whole;
}

/** The names that a message is handed to or stored under, nearest first. */
function holdersOf(ev: Evaluator, message: Node): string[] {
  const { tree } = ev;
  const names: string[] = [];
  for (let node = tree.parent(message); names.length < 4; node = tree.parent(node)) {
    const kind = tree.kind(node);
    if (kind === Kind.Property) names.push(tree.text(node));
    else if (kind === Kind.Assign || kind === Kind.Call || kind === Kind.New) {
      const key = kind === Kind.Call && tree.next(argument(tree, node, 0)) === message ? argument(tree, node, 0) : 0;
      if (tree.kind(key) === Kind.String) names.push(tree.text(key));
      const isPassing = /^(?:set|value|push|error|warn|log|info|debug)$/.test(tree.text(node + 1)) && tree.kind(node + 1) === Kind.Member;
      names.push(isPassing ? `${nameOf(ev, node + 2)}.${tree.text(node + 1)}` : nameOf(ev, node + 1));
    } else if (kind === Kind.Throw) names.push('throw');
    else if (kind !== Kind.Object && kind !== Kind.Array && kind !== Kind.Function) break;
  }
  return names;
}

/** `errors.title=…`, `{...errors,title:…}`, `setError("title",…)` and `setTitleError(…)` all blame `title`. */
function blamedBy(holders: readonly string[]): string | undefined {
  const [first = ''] = holders;
  const flagged = FLAG.exec(first.replace(/\.\w+$/, ''))?.[1];
  const name = flagged?.replace(/^./, (letter) => letter.toLowerCase()) ?? first;
  const isOther = ERROR_HOLDER.test(name) || /^(?:id|title|msg|label|content|body|detail|reason|description|show\w*|set\w*|toast|notif\w*|throw|validation|is|has|on|save|load|fetch|api|server)$|(?:Text|Message|Key)$|\./.test(name);
  return isFieldName(name) && !isOther ? withoutWidget(name) : undefined;
}

/** `setErrors(e=>({...e,name:"…"}))` is decided outside the function that holds the message. */
function decisionFor({ tree }: Evaluator, message: Node): ReturnType<typeof branchTo> {
  const fn = tree.enclosing(message, Kind.Function);
  const isUpdater = tree.kind(tree.parent(fn)) === Kind.Call && tree.kind(message - 1) === Kind.Property && tree.size(fn) < 30;
  return branchTo(tree, message) ?? (isUpdater ? branchTo(tree, fn) : undefined);
}

function messageChecks(reading: Reading, fields: Fields, message: Node, complains: boolean): FieldCheck[] {
  const { ev } = reading;
  const branch = decisionFor(ev, message);
  if (!branch) return [];
  const holders = holdersOf(ev, message);
  const isLogged = holders.some((name) => /^(?:console|logger|log)\./.test(name));
  const isHint = /^(?:placeholder|label|className|class)$/.test(holders[0] ?? '');
  if (isLogged || isHint || (!complains && !holders.some((name) => ERROR_HOLDER.test(name) && name !== 'Error'))) return [];
  const demands = demandsOf(ev, branch.test, !branch.holds).filter((demand) => demand.rule !== 'absent');
  const text = messageAt(reading, message)?.text ?? '';
  const worded = ruleInWords(text);
  const isShownInPlace = holders[0] === 'children' || ev.tree.kind(ev.tree.parent(message)) === Kind.Array;
  const agreeing = demands.filter((demand) => demand.rule === worded?.rule);
  const telling = agreeing.length ? agreeing : demands.filter((demand) => demand.rule !== 'required' || (!worded && !isShownInPlace));
  const bound = boundChecks(ev, fields, telling, branch.test, message);
  if (bound.length || !complains || holders.includes('throw') || holders.includes('Error')) return bound;

  const home = homeOf(ev, message);
  const blamed = blamedBy(holders);
  const placed = { home, usedAt: branch.test, inferred: true };
  const isOne = new Set(telling.map((demand) => demand.subject.key)).size === 1;
  const checks = telling.flatMap((demand) => {
    // That something is absent is the commonest condition of all, so the message must say that it is the user's to give.
    const isAsked = worded?.rule === 'required' || (fields.byHome.has(home) && /^(?:please )?(?:enter|provide|specify|fill)/i.test(text));
    if ((demand.rule === 'required' && !isAsked) || (demand.rule === 'matches' && worded?.rule !== 'matches')) return [];
    if (demand.rule === 'unique' && worded?.rule !== 'unique') return [];
    const field = blamed ?? nameOfSubject(ev, demand.subject) ?? (isOne ? fieldInWords(text) : undefined);
    return field ? checkFrom(ev, demand, message).map((check) => ({ ...check, ...placed, field })) : [];
  });
  const field = blamed ?? fieldInWords(text);
  const isFromServer = ev.tree.kind(branch.test) === Kind.Try || /status|code|error|message/i.test(ev.tree.source(branch.test));
  const isInForm = blamed !== undefined || fields.byHome.has(home) || worded?.rule === 'matches';
  if (checks.length || !worded || !field || isFromServer || !isInForm) return checks;
  return [{ ...worded, ...placed, field, site: branch.test, message }];
}

/** `if(port<1025)this.portInvalid=!0` */
function flagChecks(ev: Evaluator, flag: Node): FieldCheck[] {
  const { tree } = ev;
  const setter = tree.is(flag - 1, Kind.Member, 'set') || tree.is(flag - 1, Kind.Member, 'value') ? flag - 1 : flag;
  const isSet = tree.kind(setter - 1) === Kind.Assign || methodName(tree, setter - 1) === 'set' || tree.kind(flag) === Kind.Property;
  const branch = isSet && tree.kind(tree.kind(flag) === Kind.Property ? flag + 1 : tree.next(setter)) === Kind.True && branchTo(tree, flag);
  const field = blamedBy([tree.text(flag)]);
  const demands = branch && field ? demandsOf(ev, branch.test, !branch.holds) : [];
  if (new Set(demands.map((demand) => demand.subject.key)).size !== 1) return [];
  return demands
    .filter((demand) => demand.rule !== 'matches' && (demand.rule !== 'required' || tree.text(flag).endsWith('Invalid')))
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
    if (written.length < 5 || written.length > 200 || origins.isLibrary(string) || !tree.enclosing(string, Kind.Function)) continue;
    const translated = translationOf(reading, written)?.text;
    const text = translated ?? written;
    if (!/[ \u0800-\uffff]/.test(text) && text !== 'Required') continue;
    const complains = COMPLAINT.test(text);
    const message = wholeMessage(ev, string, translated !== undefined);
    if (seen.has(message) || (!complains && !fields.byHome.has(homeOf(ev, string)))) continue;
    seen.add(message);
    checks.push(...messageChecks(reading, fields, message, complains));
  }
  for (const flag of tree.texts.filter((text) => text.length < 50 && /(?:Invalid|Error)$/.test(text)).flatMap((text) => tree.named(text))) {
    if (tree.kind(flag) >= Kind.Member && !origins.isLibrary(flag)) checks.push(...flagChecks(ev, flag));
  }
  return checks;
}
