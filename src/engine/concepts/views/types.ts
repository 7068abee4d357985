// What an element's type is: the app's component, or a library's that is known by its name.
import { changesTo } from '../../evaluate/aliases.ts';
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { componentsAt, componentsOf } from '../../flow/components.ts';
import { namedCode } from '../../flow/reach/leads.ts';
import { angularDefinitions } from '../../flow/reach/selves.ts';
import { renderOf } from '../../flow/reach/templates.ts';
import { findIn, hasAnyKey } from '../../flow/subtrees.ts';
import { fragmentOf, svelteComponent } from '../../flow/svelte-components.ts';
import { templateAround } from '../../flow/templates.ts';
import { isReadableName } from '../../link/modules.ts';
import { LIBRARY_COMPONENT } from '../../models/components.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions, methodName } from '../../syntax/shapes.ts';
import { ownMembers } from './own-members.ts';
import { Resolver } from './resolver.ts';
import { type Ref, refTo, type View } from './scope.ts';

/** Which kind of function makes an element at a call, if any does. */
export function makerAt(ev: Evaluator, call: Node): 'vue2' | 'other' | undefined {
  const { tree } = ev;
  if (tree.kind(call) !== Kind.Call || !tree.next(call + 1)) return undefined;
  if (behaviourAt(ev, call) === 'element') return 'other';
  const callee = definitionOf(ev, call + 1);
  const member = tree.kind(callee) === Kind.Logical ? callee + 1 : callee;
  if (tree.kind(member) === Kind.Member) return /^(?:_c|\$createElement)$/.test(tree.text(member)) ? 'vue2' : undefined;
  return ev.bindings.of(call + 1) && makesNodes(ev, callee) ? 'other' : undefined;
}

/** Vue 3's `createBlock` and `h`, and Emotion's `jsx`, pass their first argument on to a function that makes an element. */
const makesNodes = tabled((ev, fn: Node): boolean => {
  const { tree, bindings } = ev;
  if (tree.kind(fn) !== Kind.Function || tree.size(fn) > 160 || !ev.origins.isLibrary(fn)) return false;
  const passes = (node: Node): boolean =>
    tree.kind(node) === Kind.Call &&
    bindings.of(argument(tree, node, 0)) === bindings.of(fn + 1) &&
    !!makerAt(ev, node);
  return bindings.of(fn + 1) !== 0 && findIn(tree, fn, passes) > 0;
}, false);

/** Whether some code makes elements. */
export const draws = tabled((ev, code: Node): boolean => {
  const { tree } = ev;
  return fragmentOf(ev, code) > 0 || findIn(tree, code, (node) => makerAt(ev, node) !== undefined) > 0;
});

export function isComponent(ev: Evaluator, made: Node): boolean {
  const { tree } = ev;
  if (tree.kind(made) === Kind.Object) return renderOf(ev, made) > 0 || hasAnyKey(tree, made, ['setup', 'template']);
  if (angularDefinitions(ev, undefined).has(made) || svelteComponent(ev, made)) return true;
  const passesChildren = tree.size(made) < 200 && mentions(tree, made, 'children');
  return draws(ev, made) || passesChildren || ownMembers(ev, made, 'render').length > 0;
}

/** A library names its components for its own messages and themes: `displayName`, `{name:"MuiButton"}`. */
const statedName = tabled((ev, made: Node): string => {
  const { tree } = ev;
  const [written] = changesTo(ev, made).writes.get('displayName') ?? [];
  if (written) return tree.text(tree.next(written));
  const isName = (node: Node): boolean =>
    tree.kind(node) === Kind.Property &&
    /^(?:name|__name|displayName)$/.test(tree.text(node)) &&
    /^[A-Z][a-z\d]*[A-Z]?\w+$/.test(tree.text(node + 1)) &&
    (tree.parent(node) < made + 8 || LIBRARY_COMPONENT.test(tree.text(node + 1)));
  const named = tree.size(made) < 3000 ? findIn(tree, made, isName) : 0;
  return named ? tree.text(named + 1) : '';
});

export interface Type extends Pick<View, 'name' | 'code'> {
  /** Whether something stands around the component that may give it more props. */
  readonly isWrapped: boolean;
}

/** The `X` of `styled(X)(…)`, of that with a template, and the tag of `styled.h1(…)`. */
function styledBase({ tree }: Evaluator, made: Node): Node {
  if (tree.kind(made) !== Kind.Call && tree.kind(made) !== Kind.Tagged) return 0;
  const maker = methodName(tree, made + 1) === 'withConfig' ? made + 3 : made + 1;
  if (tree.kind(maker) === Kind.Call) return argument(tree, maker, 0);
  return tree.kind(maker) === Kind.Member && (maker !== made + 1 || tree.kind(made) === Kind.Tagged) ? maker : 0;
}

const typeOfNode = tabled(
  (ev, node: Node): Type => {
    const { tree } = ev;
    const made = definitionOf(ev, node);
    if (tree.kind(made) === Kind.String) return { name: tree.text(made), code: [], isWrapped: false };
    const label = nameOf(ev, node);
    const code = componentsAt(ev, node).filter((one) => isComponent(ev, one));
    // A library's component that was not told from the app's code still has its name.
    const foreign = code.map((one) => statedName(ev, one)).find((name) => LIBRARY_COMPONENT.test(name));
    if (foreign) return { name: foreign, code: [], isWrapped: false };
    const base = code.length ? 0 : styledBase(ev, made);
    if (base && !statedName(ev, made)) return typeOfNode(ev, base);
    const wrapped = !code.length && tree.kind(made) === Kind.Call ? argument(tree, made, 0) : 0;
    const inner = ev.bindings.of(wrapped) ? typeOfNode(ev, wrapped).name : '';
    return {
      code,
      name: statedName(ev, code[0] ?? made) || inner || (isReadableName(label) ? label.replace(/\$\w*$/, '') : ''),
      isWrapped:
        tree.kind(made) === Kind.Call &&
        behaviourAt(ev, made) !== 'identity' &&
        tree.kind(code[0] ?? 0) !== Kind.Object &&
        tree.kind(made + 1) !== Kind.Function,
    };
  },
  { name: '', code: [], isWrapped: false },
);

export function typeAt(resolver: Resolver, type: Ref, element: Node = 0): Type {
  const { ev } = resolver;
  const { tree } = ev;
  const written = behaviourAt(ev, type.node) === 'unwrap' ? argument(tree, type.node, 0) : type.node;
  const made = definitionOf(ev, written);
  // Vue 3: `resolveComponent("Card")`
  const tag =
    tree.kind(made) === Kind.Call && tree.size(made) < 6 && tree.kind(tree.last(made)) === Kind.String
      ? tree.last(made)
      : made;
  if (tree.kind(tag) === Kind.String) {
    const code = templateAround(ev, element)
      ? namedOn(ev, element)
      : /-|^[A-Z]/.test(tree.text(tag))
        ? componentsOf(ev, element, tree.text(tag))
        : [];
    return { name: tree.text(tag), code, isWrapped: templateAround(ev, element) !== undefined };
  }
  const own = typeOfNode(ev, written);
  if (own.code.length || ev.origins.isLibrary(made)) return own;
  // A type that is a prop, or is chosen at run time.
  const chosen =
    tree.kind(made) === Kind.Call && tree.size(made) < 20 ? refTo(argument(tree, made, 0), type.scope) : type;
  const others = resolver
    .sources(chosen, 'show')
    .flatMap(({ node, props }) => (props || !node ? [] : typeOfNode(ev, node)));
  const code = [...new Set(others.flatMap((one) => one.code))];
  return { name: own.name || (others[0]?.name ?? ''), code, isWrapped: others.some((one) => one.isWrapped) };
}

/** The code that a template's element names by its tag or its attributes. */
function namedOn(ev: Evaluator, element: Node): Node[] {
  const { tree } = ev;
  const attributes = tree.children(argument(tree, element, 1)).filter((entry) => tree.text(entry) !== 'children');
  const sites = [argument(tree, element, 0), ...attributes.flatMap((entry) => [entry, entry + 1])];
  return sites.flatMap((site) => namedCode(ev, undefined).get(site) ?? []);
}
