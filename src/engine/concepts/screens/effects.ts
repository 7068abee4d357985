// What running a control's code does, as far as a user can tell.
import { nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator } from '../../evaluate/evaluator.ts';
import { bodyOf } from '../../flow/app-functions.ts';
import { functionsAt } from '../../flow/reach/callees.ts';
import type { Reading } from '../../flow/reading.ts';
import { valueUnder } from '../../flow/subtrees.ts';
import { NAVIGATES, TELLS_USER } from '../../lexicon/views.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions, methodName } from '../../syntax/shapes.ts';
import { messageAt } from '../messages/message-at.ts';
import type { RequestFact } from '../requests/request.ts';
import type { RequestsWithin } from '../requests/within.ts';
import { flagAt } from '../views/conditions.ts';
import { pathAt } from '../views/controls.ts';
import { homeOf } from '../views/homes.ts';
import { openedAt } from '../views/opened.ts';
import { isReadable } from '../views/piece.ts';

export interface Effects {
  readonly requests: readonly RequestFact[];
  readonly confirmation?: string | undefined;
  readonly message?: string | undefined;
  readonly to?: string | undefined;
  /** The state that it turns on. */
  readonly flags: readonly string[];
}

const LARGEST = 1200;
const TEXT_OPTIONS = ['message', 'text', 'content', 'description', 'title'];

function saidAt(reading: Reading, call: Node): string | undefined {
  const { tree } = reading.ev;
  const given = argument(tree, call, 0);
  const node = (tree.kind(given) === Kind.Object && valueUnder(tree, given, TEXT_OPTIONS)) || given;
  const text = node ? messageAt(reading, node)?.text : undefined;
  return text && isReadable({ kind: 'text', site: node, text }) && text.includes(' ') ? text : undefined;
}

function isOnFailure({ tree }: Evaluator, call: Node): boolean {
  const fn = tree.enclosing(call, Kind.Function);
  const isHandler = methodName(tree, tree.parent(fn)) === 'catch' || /error|fail/i.test(tree.text(tree.parent(fn)));
  return (
    isHandler || tree.enclosing(call, Kind.Catch) > fn || ['error', 'danger'].some((word) => mentions(tree, call, word))
  );
}

function flagsSetAt(ev: Evaluator, node: Node): string[] {
  const { tree } = ev;
  const isOn = (value: Node): boolean =>
    value !== 0 && ![Kind.False, Kind.Null, Kind.Undefined].includes(tree.kind(value));
  if (tree.kind(node) === Kind.Assign) return isOn(tree.last(node)) ? [flagAt(ev, node + 1)] : [];
  if (tree.kind(node) !== Kind.Call || !isOn(argument(tree, node, 0))) return [];
  const opened = openedAt(ev, node);
  if (opened.length) return opened.map((code) => `opened ${code}`);
  if (methodName(tree, node) !== 'setState') return [flagAt(ev, node + 1)].filter((flag) => flag.startsWith('['));
  const entries = tree.children(argument(tree, node, 0)).filter((entry) => isOn(entry + 1));
  return entries.map((entry) => `${homeOf(ev, node)}.${tree.text(entry)}`);
}

/** React Router's `navigate` has lost its name, and is what a library's hook gave. */
function navigates(ev: Evaluator, call: Node): boolean {
  const { tree } = ev;
  const made = definitionOf(ev, call + 1);
  const isFromHook =
    tree.kind(made) === Kind.Call && !tree.next(made + 1) && ev.origins.isLibrary(definitionOf(ev, made + 1));
  return isFromHook || NAVIGATES.test(methodName(tree, call) || nameOf(ev, call + 1).replace(/^\$/, ''));
}

function effectsIn(reading: Reading, within: RequestsWithin, code: Node): Effects {
  const { ev } = reading;
  const { tree } = ev;
  const found: { -readonly [Key in keyof Effects]: Effects[Key] } = { requests: within(code), flags: [] };
  for (const root of tree.kind(code) === Kind.Function
    ? new Set([code, bodyOf(ev, code)])
    : [code, ...functionsAt(ev, code)]) {
    for (let node = root; tree.size(root) < LARGEST && node < tree.after(root); node++) {
      const kind = tree.kind(node);
      if (kind !== Kind.Call && kind !== Kind.Assign) continue;
      found.flags = [...found.flags, ...flagsSetAt(ev, node).filter(Boolean)];
      if (kind === Kind.Assign && /^(?:location|href|hash)$/.test(tree.text(node + 1)))
        found.to ??= pathAt(ev, tree.last(node));
      if (kind !== Kind.Call || (tree.enclosing(node, Kind.Function) >= root && isOnFailure(ev, node))) continue;
      const name = methodName(tree, node) || nameOf(ev, node + 1);
      if (/confirm/i.test(name)) found.confirmation ??= saidAt(reading, node);
      else if (TELLS_USER.test(name)) found.message ??= saidAt(reading, node);
      else if (navigates(ev, node)) found.to ??= pathAt(ev, argument(tree, node, 0));
    }
  }
  return found;
}

export function effectReader(reading: Reading, within: RequestsWithin): (code: readonly Node[]) => Effects {
  const known = new Map<Node, Effects>();
  return (code) => {
    for (const one of code) if (!known.has(one)) known.set(one, effectsIn(reading, within, one));
    const all = code.map((one) => known.get(one)!);
    return {
      requests: all.flatMap((one) => one.requests),
      flags: all.flatMap((one) => one.flags),
      confirmation: all.find((one) => one.confirmation)?.confirmation,
      message: all.find((one) => one.message)?.message,
      to: all.find((one) => one.to)?.to,
    };
  };
}
