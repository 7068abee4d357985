// Values that reach their users through a token: React context, Vue's provide, Angular's injector.
import { Kind, type Node } from '../syntax/kinds.ts';
import { argument, methodCalls, propertyValue } from '../syntax/shapes.ts';
import { alternativesOf, either, preferring } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import { wholeString } from '../values/text.ts';
import { isNullish, listOf, type Value } from '../values/value.ts';
import { aliasesOf, changesTo, memberAliases } from './aliases.ts';
import { behaviourAt } from './behaviours.ts';
import { invoke } from './calls.ts';
import { shapeOf } from './classes.ts';
import { type Evaluator, tabled } from './evaluator.ts';
import { instantiate } from './instances.ts';
import { memberOf } from './members.ts';

function anyOf(values: readonly Value[]): Value | undefined {
  return values.length ? preferring(either(values.slice(0, LIMITS.writes)), (value) => !isNullish(value)) : undefined;
}

/** The props of each `<Context.Provider>` and `<Context>`. */
const providerProps = tabled((ev, context: Node): Node[] => {
  const { tree } = ev;
  const aliases = aliasesOf(ev, context);
  return [...aliases, ...memberAliases(ev, aliases, 'Provider')]
    .filter((type) => tree.position(type) === 1 && behaviourAt(ev, tree.parent(type)) === 'element')
    .map((type) => tree.next(type));
});

export function contextValue(ev: Evaluator, token: Value): Value | undefined {
  if (token.kind !== 'application') return undefined;
  const provided = providerProps(ev, token.node).map((props) => memberOf(ev, ev.valueOf(props), 'value', props));
  return anyOf(provided);
}

/** Vue: what follows the key in `provide(key, value)`. */
export function injectedValue(ev: Evaluator, key: Value, node: Node): Value | undefined {
  const { tree, bindings } = ev;
  const name = wholeString(key);
  const uses = name ? tree.named(name, Kind.String) : bindings.reads(bindings.of(argument(tree, node, 0)));
  const provided = uses.filter((use) => {
    const call = tree.parent(use);
    const isPair = tree.kind(call) === Kind.Call && tree.position(use) === 1 && tree.next(use) === tree.last(call);
    return (
      isPair &&
      behaviourAt(ev, call) !== 'inject' &&
      (!name || bindings.of(call + 1) || tree.text(call + 1) === 'provide')
    );
  });
  return anyOf(provided.map((use) => ev.valueOf(tree.next(use))));
}

const usesAngular = tabled(
  ({ tree }, _: undefined): boolean => tree.named('ɵprov').length + tree.named('ngInjectableDef').length > 0,
);

/** `{provide:TOKEN,useValue:…}` */
function providedFor(ev: Evaluator, token: Node): Value | undefined {
  const { tree, bindings } = ev;
  const providers = bindings.reads(bindings.of(token)).filter((use) => tree.is(use - 1, Kind.Property, 'provide'));
  const values = providers.flatMap((use): Value[] => {
    const option = (name: string): Node => propertyValue(tree, tree.parent(use - 1), name);
    if (option('useValue')) return [ev.valueOf(option('useValue'))];
    if (option('useFactory')) return [invoke(ev, ev.valueOf(option('useFactory')), listOf([]), use, undefined)];
    const made = ev.valueOf(option('useClass') || option('useExisting'));
    return made.kind === 'function' ? [instantiate(ev, made, undefined, made.node)] : [];
  });
  return anyOf(values);
}

/** Angular's `inject` has no name left, but whatever is called with a service's class gives that service. */
export function angularService(ev: Evaluator, call: Node): Value | undefined {
  const { tree, bindings } = ev;
  const token = argument(tree, call, 0);
  if (
    !bindings.of(token) ||
    !usesAngular(ev, undefined) ||
    tree.kind(tree.parent(bindings.declaration(bindings.of(token)))) === Kind.Function
  )
    return undefined;
  if (tree.kind(call + 1) === Kind.Member && !bindings.of(call + 1) && tree.text(call + 1) !== 'get') return undefined;
  const service = alternativesOf(ev.valueOf(token)).find(
    (value) =>
      value.kind === 'function' &&
      (shapeOf(ev, value.node).statics.has('ɵprov') || changesTo(ev, value.node).writes.has('ɵprov')),
  );
  return service?.kind === 'function' ? instantiate(ev, service, undefined, service.node) : providedFor(ev, token);
}

/** Vue 2's `Vue.prototype.$api=…`, Vue 3's `globalProperties.$api=…`, and Nuxt's `provide("api",…)`. */
export const installations = tabled(({ tree }, name: string): Node[] => {
  const assigned = tree.named(name, Kind.Member).filter((member) => {
    const onShared =
      tree.is(member + 1, Kind.Member, 'prototype') || tree.is(member + 1, Kind.Member, 'globalProperties');
    return onShared && tree.is(member - 1, Kind.Assign, '=');
  });
  const provided = methodCalls(tree, 'provide')
    .map((call) => argument(tree, call, 0))
    .filter((key) => tree.is(key, Kind.String, name.slice(1)));
  const returned = tree
    .named(name.slice(1), Kind.Property)
    .filter((key) => tree.is(tree.parent(tree.parent(key)), Kind.Property, 'provide'));
  return [...[...assigned, ...provided].map((node) => tree.next(node)), ...returned.map((key) => key + 1)];
});
