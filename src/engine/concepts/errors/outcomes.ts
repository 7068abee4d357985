// HTTP statuses and error codes that the code tells apart.
import { aliasesOf, readsAfter } from '../../evaluate/aliases.ts';
import { nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { writesOf } from '../../evaluate/variables.ts';
import { CODE_MEMBERS, ERROR_NAME, STATUS_MEMBERS, STATUS_NAMES } from '../../lexicon/errors.ts';
import type { Guard } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName } from '../../syntax/shapes.ts';
import { numberOf, stringOf } from '../../values/value.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { triedAround } from './causes.ts';

export interface Outcome {
  readonly status?: number;
  readonly code?: string;
}

/** A place that compares a failure's status or code with a fixed one. */
export interface OutcomeTest extends Outcome {
  /** The comparison, or the `case` label. */
  readonly site: Node;
  /** What is compared. */
  readonly subject: Node;
}

/** `out_of_stock`, `DENIED`, `4012` */
const CODE = /^(?:[A-Za-z][A-Za-z\d]*(?:[_./-][A-Za-z\d]+)+|[A-Z]{4,}|[1-9]\d{2,})$/;
const FAILURE_CODE = /INVALID|NOT_|_ERROR|FAIL|EXCEED|DENIED|EXPIRED|REQUIRED/;

/** Codes of the platform, of axios and of keyboards, which no server of the app sends. */
const FOREIGN_CODE =
  /^(?:ERR_(?:NETWORK|CANCELED|BAD_\w+|FR_\w+|INVALID_URL|NOT_SUPPORT|DEPRECATED)|E[A-Z]{4,}|MODULE_NOT_FOUND|[A-Z]+_ERR|(?:Key|Digit|Arrow|Numpad|Shift|Control|Alt|Meta|Page)[A-Z\d]\w*)$/;

/** Each `[site, other side]` at which a value is compared for equality. */
function comparisonsOf(ev: Evaluator, read: Node): [site: Node, other: Node][] {
  const { tree } = ev;
  const parent = tree.parent(read);
  if (tree.kind(parent) === Kind.Binary && /^[=!]==?$/.test(tree.text(parent))) {
    return [[parent, read === parent + 1 ? tree.last(parent) : parent + 1]];
  }
  if (tree.kind(parent) === Kind.Switch) return tree.children(parent, 1).map((branch) => [branch + 1, branch + 1]);
  const list =
    methodName(tree, parent) === 'includes' && argument(tree, parent, 0) === read ? definitionOf(ev, parent + 2) : 0;
  return tree.kind(list) === Kind.Array ? tree.children(list).map((item) => [parent, item]) : [];
}

function readsOf(ev: Evaluator, name: string): [origin: Node, read: Node][] {
  const { tree } = ev;
  return namedInApp(ev, [name]).flatMap((node): [Node, Node][] => {
    const isEntry = tree.kind(node) === Kind.Property && tree.kind(tree.parent(node)) === Kind.ObjectPattern;
    if ((!isEntry && tree.kind(node) !== Kind.Member) || callOf(tree, node)) return [];
    return (isEntry ? readsAfter(ev, node + 1) : aliasesOf(ev, node)).map((read) => [node, read]);
  });
}

/** Whether a `code` is read from a failure, and not from a key press, a country or a coupon. */
function isOfFailure(ev: Evaluator, member: Node): boolean {
  const { tree } = ev;
  const isRead = (node: Node): boolean => tree.kind(node) === Kind.Member || tree.kind(node) === Kind.Index;
  for (let owner = member; owner; owner = isRead(owner) ? owner + 1 : 0) {
    if (ERROR_NAME.test(nameOf(ev, owner)) || /^(?:response|extensions)$/.test(nameOf(ev, owner))) return true;
    // Babel's `e.response?.data` is `(a=e.response)&&a.data`.
    if (writesOf(ev, ev.bindings.of(owner)).some((write) => tree.is(tree.next(write), Kind.Member, 'response')))
      return true;
  }
  return triedAround(ev, member).length > 0;
}

function literalAt(ev: Evaluator, node: Node): string | number | undefined {
  const kind = ev.tree.kind(node);
  if (kind !== Kind.String && kind !== Kind.Number && kind !== Kind.Member && kind !== Kind.Name) return undefined;
  const value = ev.valueOf(node);
  return stringOf(value) ?? numberOf(value);
}

/** What it says of a failure that the member read at `origin` equals a value. */
function outcomeFrom(ev: Evaluator, origin: Node, value: string | number, isStatus: boolean): Outcome | undefined {
  if (typeof value === 'number' && STATUS_NAMES.has(value)) {
    return isStatus || isOfFailure(ev, origin) ? { status: value } : undefined;
  }
  const code = String(value);
  if (isStatus || FOREIGN_CODE.test(code) || !CODE.test(code)) return undefined;
  const namesFailure = /^[A-Z]+(?:_[A-Z\d]+)+$/.test(code) && FAILURE_CODE.test(code);
  return namesFailure || isOfFailure(ev, origin) ? { code } : undefined;
}

export function findOutcomeTests(ev: Evaluator): OutcomeTest[] {
  const tests: OutcomeTest[] = [];
  for (const name of [...STATUS_MEMBERS, ...CODE_MEMBERS]) {
    const isStatus = STATUS_MEMBERS.includes(name);
    for (const [origin, subject] of readsOf(ev, name)) {
      for (const [site, other] of comparisonsOf(ev, subject)) {
        const value = isStatus && ev.tree.kind(other) === Kind.String ? undefined : literalAt(ev, other);
        const outcome = value !== undefined && outcomeFrom(ev, origin, value, isStatus);
        if (outcome) tests.push({ site, subject, ...outcome });
      }
    }
  }
  return tests;
}

/** The test that a guard says has come out equal. */
export function testOf(
  ev: Evaluator,
  tests: ReadonlyMap<Node, readonly OutcomeTest[]>,
  guard: Guard,
): OutcomeTest | undefined {
  const { tree } = ev;
  // `const taken = e instanceof ApiError && e.status === 422`
  let site = guard.equals ?? definitionOf(ev, guard.test);
  if (guard.holds && tree.is(site, Kind.Logical, '&&')) site = tree.last(site);
  const [only, other] = tests.get(site) ?? [];
  const isNegated = tree.kind(site) === Kind.Binary && tree.text(site).startsWith('!');
  return guard.holds !== isNegated && !other ? only : undefined;
}
