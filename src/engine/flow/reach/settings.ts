// Whether the users of a function or a component set its switches as a branch needs.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, outcomeOf } from '../../syntax/shapes.ts';
import { type Condition, conditionOn, constantText, type Setting } from './conditions.ts';
import { ABSENT, type Given, givenAt, UNKNOWN } from './given.ts';
import { isPlainlyWrapped, type Switch } from './switches.ts';

/** Whether a use can meet a setting; or the condition on the user that decides it. */
export type Verdict = boolean | Condition;

/** Whether a value passes a test. Undefined when that cannot be told. */
function passes(ev: Evaluator, value: Node, { test, of }: Setting): boolean | undefined {
  const kind = value ? ev.tree.kind(value) : Kind.Undefined;
  switch (kind) {
    case Kind.Undefined:
    case Kind.Null:
      // Vue makes a missing Boolean false.
      if (of.style === 'vue' && (test === 'undefined' || test === 'nullish')) return undefined;
      return test === 'nullish' || (test === 'undefined' && kind === Kind.Undefined);
    case Kind.False:
      return false;
    case Kind.Function:
      // A Vue prop's default may be a function that makes it.
      return of.style === 'vue' && value === of.fallback ? undefined : test === 'truth';
    case Kind.True:
    case Kind.Object:
    case Kind.Array:
      return test === 'truth';
    default: {
      const text = constantText(ev, value);
      // An attribute without a value is `""`, which Vue reads as true.
      if (text === undefined || (test === 'truth' && !text && of.style === 'vue')) return undefined;
      return test === 'truth' ? text !== '' : test === `=${text}`;
    }
  }
}

function handedOn(outer: Switch, setting: Setting): Verdict {
  const { fallback } = setting.of;
  if (outer.isAttribute) return { ...setting, of: { ...outer, fallback } };
  // What the user's own users leave out falls to the default here.
  if (!fallback || outer.fallback) return { ...setting, of: outer };
  return outer.style === setting.of.style ? { ...setting, of: { ...outer, fallback } } : true;
}

function meets(ev: Evaluator, given: Given, setting: Setting): Verdict {
  if (typeof given !== 'number') return handedOn(given, setting);
  if (given === UNKNOWN) return true;
  const isMissing = given === ABSENT || ev.tree.kind(given) === Kind.Undefined;
  const outcome = passes(ev, isMissing ? setting.of.fallback : given, setting);
  if (outcome !== undefined) return outcome === setting.holds;
  const outer = isMissing ? undefined : conditionOn(ev, given, setting.test, setting.holds);
  if (outer?.kind === 'setting') return handedOn(outer.of, setting);
  return !outer || setting.of.fallback !== 0 || outer;
}

/** Whether the code at `root` is the owner under another name: `memo(Card)`, `lazy(()=>import(…))`, `Card.exports`. */
function isAlias(ev: Evaluator, root: Node, site: Node, { style }: Switch): boolean {
  const { tree } = ev;
  const value = outcomeOf(tree, root);
  if (site === value) return tree.kind(site) !== Kind.Property;
  if (tree.kind(value) === Kind.Member) return site === value + 1 && tree.text(value) === 'exports';
  if (tree.kind(value) !== Kind.Call || behaviourAt(ev, value) === 'element') return false;
  const first = argument(tree, value, 0);
  const isLoader = ev.program.modules.ofNamespace(ev.bindings.of(site)) && tree.kind(first) === Kind.Function;
  if (isLoader) return style === 'vue' || behaviourAt(ev, value) === 'opaque';
  // Vue 2's `h("Card")` has the shape of `resolveComponent("Card")`, but is no variable's value.
  if (tree.kind(site) === Kind.String && tree.kind(tree.parent(root)) !== Kind.Declarator) return false;
  return site === first && isPlainlyWrapped(ev, site, style === 'vue');
}

/** `site` refers to the switch's owner, and stands in the code at `root`. It is 0 for a use that is not in sight. */
export function verdictsAt(ev: Evaluator, root: Node, site: Node, setting: Setting): Verdict[] {
  const { tree, bindings } = ev;
  const { of } = setting;
  if (site && isAlias(ev, root, site, of)) return [{ ...setting, of: { ...of, owner: root } }];
  // A router gives its views no attributes.
  if (!site || ev.program.modules.ofNamespace(bindings.of(site))) return [!of.isAttribute];
  // `{save}=useOrders()` is used wherever `save` is.
  const taken = tree.kind(site) === Kind.Property ? bindings.of(site + 1) : 0;
  return (taken ? bindings.reads(taken) : [site])
    .flatMap((use) => givenAt(ev, use, of))
    .map((given) => meets(ev, given, setting));
}
