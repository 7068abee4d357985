// What the code does with a text, as far as that tells whether a user sees it as an error.
import { readsAfter } from '../../evaluate/aliases.ts';
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import {
  CALM_TONE,
  ERROR_NAME,
  ERROR_THING,
  ERROR_TONE,
  LABEL_NAME,
  LOGGER_NAME,
  NOTIFIER_NAME,
  SUCCESS_FLAGS,
  TEXT_NAME,
  TONE_OPTIONS,
  UNSEEN_CALLS,
} from '../../lexicon/errors.ts';
import { type Binding, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, mentions, methodName, propertyValue } from '../../syntax/shapes.ts';
import { findIn, withoutRef } from '../../flow/subtrees.ts';
import { triedAround } from './causes.ts';

/** From the most telling to the least. */
const SETTINGS = [
  /** Given to something that is named for errors, or that looks like one. */
  'error',
  /** Given to a toast or an alert. */
  'notice',
  'thrown',
  /** Returned or given to a function whose name is gone, as a rule or a state's setter is. */
  'passed',
  /** Written on the screen. */
  'shown',
  /** Kept in a table under a name that says nothing. */
  'stored',
  /** Logged, compared, or used as a label. */
  'unseen',
] as const;

export type Setting = (typeof SETTINGS)[number];

const DEEPEST = 8;
const MOST_READS = 6;
const MOST_CALLS = 30;

function strongest(settings: readonly Setting[]): Setting {
  return SETTINGS.find((setting) => settings.includes(setting)) ?? 'unseen';
}

/** `{type:"error"}`, `{valid:!1}`, `{className:"text-danger"}` */
function toneOf(ev: Evaluator, object: Node): 'error' | 'calm' | undefined {
  const { tree } = ev;
  if (tree.kind(object) !== Kind.Object || tree.size(object) > 400) return undefined;
  for (const entry of tree.children(object)) {
    const [name, value] = [tree.text(entry), tree.text(entry + 1)];
    if (TONE_OPTIONS.includes(name) && tree.kind(entry + 1) <= Kind.Member) {
      if (ERROR_TONE.test(value.toLowerCase())) return propertyValue(tree, object, 'onClick') ? undefined : 'error';
      if (CALM_TONE.test(value.toLowerCase())) return 'calm';
    }
    if (SUCCESS_FLAGS.has(name) && tree.kind(entry + 1) === Kind.False) return 'error';
  }
  return undefined;
}

/** A small function that does nothing with its text but log it. */
const isLogging = tabled(({ tree }, fn: Node): boolean => {
  return tree.kind(fn) === Kind.Function && tree.size(fn) < 40 && mentions(tree, fn, 'console');
});

/** `(value,text)=>{if(!value)throw Error(text)}` */
const isAssertion = tabled(({ tree }, fn: Node): boolean => {
  if (tree.kind(fn) !== Kind.Function || tree.size(fn) > 40) return false;
  return findIn(tree, fn, (node) => tree.kind(node) === Kind.Throw) !== 0;
});

/** A state's setter has lost its name, and is told by being given a failure's message somewhere: `set(e.message)`. */
const isGivenFailures = tabled((ev, binding: Binding): boolean => {
  const { tree, bindings } = ev;
  const reads = binding ? bindings.reads(binding) : [];
  return (
    reads.length <= MOST_CALLS &&
    reads.some((read) => {
      const given = argument(tree, callOf(tree, read), 0);
      const first = tree.kind(given) === Kind.Logical ? given + 1 : given;
      return (
        tree.is(first, Kind.Member, 'error') ||
        (tree.is(first, Kind.Member, 'message') && triedAround(ev, read).length > 0)
      );
    })
  );
});

function inCall(ev: Evaluator, call: Node, given: Node, depth: number): Setting {
  const { tree } = ev;
  const name = methodName(tree, call) || nameOf(ev, call + 1);
  const owner = tree.kind(call + 1) === Kind.Member ? nameOf(ev, call + 2) : '';
  const isBuilt = tree.kind(call) === Kind.New || tree.kind(call + 1) === Kind.Global;
  if (/^(?:Type|Range|Syntax|Reference)Error$/.test(name)) return 'unseen';
  // A kind of failure that the app defines, with its own fixed message.
  if (tree.kind(call + 1) === Kind.Super && /.Error$/.test(nameOf(ev, tree.enclosing(call, Kind.Class) + 1)))
    return 'error';
  if (tree.kind(tree.parent(call)) === Kind.Throw) return 'thrown';
  if (isBuilt && name.endsWith('Error')) {
    const outer = settingOf(ev, call, depth + 1);
    return outer === 'passed' ? 'thrown' : outer;
  }
  if (name === 'reject' || isAssertion(ev, definitionOf(ev, call + 1))) return 'thrown';
  if (LOGGER_NAME.test(owner) || UNSEEN_CALLS.test(name) || isLogging(ev, definitionOf(ev, call + 1))) return 'unseen';
  // `logger.error("Could not send:",e)`
  if (name === 'error' && tree.text(given).trimEnd().endsWith(':') && tree.next(given)) return 'unseen';
  if (ERROR_NAME.test(name) || ((name === 'push' || name === 'set') && ERROR_NAME.test(owner))) return 'error';
  const others = tree.children(call, 1).filter((one) => one !== given);
  if (behaviourAt(ev, call) === 'element') {
    const tone = toneOf(ev, argument(tree, call, 1));
    return tone === 'error' && !/button/i.test(tree.text(call + 2)) ? 'notice' : 'shown';
  }
  const tones = others.map((one) =>
    tree.kind(one) === Kind.String && ERROR_TONE.test(tree.text(one)) ? 'error' : toneOf(ev, one),
  );
  if (tones.includes('error')) return 'error';
  if (NOTIFIER_NAME.test(name) || NOTIFIER_NAME.test(owner)) return tones.includes('calm') ? 'unseen' : 'notice';
  if (isGivenFailures(ev, ev.bindings.of(call + 1))) return 'notice';
  // Angular's `text(3,"…")`, Vue's `_v("…")`, and `createTextVNode("…",-1)` or `toDisplayString(…)` among children
  const first = argument(tree, call, 0);
  const isText = tree.kind(first) === Kind.Number || tree.is(first, Kind.String, 'translate') || /^_[sv]$/.test(name);
  return isText || isAmongChildren(ev, call) ? 'shown' : 'passed';
}

function isAmongChildren(ev: Evaluator, call: Node): boolean {
  const { tree } = ev;
  let node = tree.parent(call);
  for (let hops = 0; hops < 5; hops++, node = tree.parent(node)) {
    const kind = tree.kind(node);
    if (kind === Kind.Array || behaviourAt(ev, node) === 'element') return true;
    if (kind !== Kind.Sum && kind !== Kind.Call && kind !== Kind.Assign && kind !== Kind.Logical) break;
  }
  return false;
}

function underName(ev: Evaluator, name: string, holder: Node, depth: number): Setting {
  const { tree } = ev;
  if (LABEL_NAME.test(name) && !TEXT_NAME.test(name)) return 'unseen';
  if (ERROR_NAME.test(name)) return name.includes('/') || ERROR_THING.test(name) ? 'stored' : 'error';
  const isText = TEXT_NAME.test(name);
  if (tree.kind(holder) !== Kind.Object) return isText ? 'passed' : 'stored';
  const tone = toneOf(ev, holder);
  const isElement = behaviourAt(ev, tree.parent(holder)) === 'element';
  if (tone === 'calm') return 'unseen';
  if (isElement && isText) return tone || name === 'message' ? 'notice' : 'shown';
  if (isElement) return tone && name === 'description' ? 'notice' : 'stored';
  if (tone && (isText || name === 'description')) return 'error';
  const outer = tree.size(holder) < 400 ? settingOf(ev, holder, depth + 2) : 'stored';
  if (outer === 'error' || outer === 'notice' || outer === 'thrown')
    return isText || tree.kind(tree.parent(holder)) === Kind.Property ? outer : 'stored';
  if (outer === 'unseen' && tree.kind(tree.parent(holder)) === Kind.Call) return 'unseen';
  if (name === 'description') return 'unseen';
  return /message|msg/i.test(name) ? 'passed' : isText ? 'shown' : 'stored';
}

/** For a text that an assignment, a declaration or a default value keeps. */
function inStore(ev: Evaluator, store: Node, depth: number): Setting {
  const { tree } = ev;
  const target = withoutRef(tree, store + 1);
  if (tree.kind(target) === Kind.Member && !ev.bindings.of(target)) {
    const name = tree.text(target);
    if (ERROR_NAME.test(nameOf(ev, target + 1))) return 'error';
    return strongest([underName(ev, name, 0, depth), LABEL_NAME.test(name) ? 'unseen' : 'passed']);
  }
  if (target !== store + 1 || tree.kind(target) === Kind.Index) return isAmongChildren(ev, store) ? 'shown' : 'passed';
  const reads = readsAfter(ev, target).slice(0, MOST_READS);
  return strongest(reads.map((read) => settingOf(ev, read, depth + 3)));
}

export function settingOf(ev: Evaluator, node: Node, depth = 0): Setting {
  const { tree } = ev;
  const parent = tree.parent(node);
  const isFirst = node === parent + 1;
  if (depth > DEEPEST) return 'stored';
  switch (tree.kind(parent)) {
    case Kind.Conditional:
      return isFirst ? 'unseen' : settingOf(ev, parent, depth);
    case Kind.Logical:
      // `error.message || "Could not save"` stands in for an error, and `valid || "Required"` is a rule.
      if (!isFirst && tree.text(parent) !== '&&' && tree.is(parent + 1, Kind.Member, 'error')) {
        const outer = settingOf(ev, parent, depth);
        return outer === 'unseen' || outer === 'thrown' ? outer : 'error';
      }
      return settingOf(ev, parent, depth);
    case Kind.Sequence:
      return tree.next(node) ? 'unseen' : settingOf(ev, parent, depth);
    case Kind.Array:
    case Kind.Sum:
    case Kind.Template:
      return settingOf(ev, parent, depth + 1);
    case Kind.Call:
    case Kind.New:
      return isFirst ? 'unseen' : inCall(ev, parent, node, depth);
    case Kind.Property:
      return isFirst ? underName(ev, tree.text(parent), tree.parent(parent), depth) : 'unseen';
    case Kind.Throw:
      return 'thrown';
    case Kind.Return:
    case Kind.Function:
      return 'passed';
    case Kind.Assign:
    case Kind.Declarator:
    case Kind.Default:
      return inStore(ev, parent, depth);
    default:
      return 'unseen';
  }
}
