// What a number belongs to, by the nearest name that minifying left.
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { declaredAround, partAround, writtenName } from '../../flow/written-names.ts';
import { isReadableName } from '../../link/modules.ts';
import { PLAIN_METHODS, REPEATED_DEEDS } from '../../lexicon/constants.ts';
import { WIDGET_NAME } from '../../models/libraries.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import { nameAround } from '../../flow/code-names.ts';
import { hasAnyKey } from '../../flow/subtrees.ts';
import { isTelling, spelledOut } from './words.ts';

/** In nodes. A callback says early what it is for. */
const OPENING = 80;
const COMPONENT_OPTIONS = ['setup', 'props', 'methods', 'data', 'computed', 'render'];
const HOOKS =
  /^(?:on[A-Z]\w*|ng[A-Z]\w*|component[A-Z]\w*|(?:before)?(?:[mM]ount|[cC]reate|[dD]estroy|[uU]pdate)(?:ed|d)?|constructor|data|children|template|ref|error|complete|methods|computed|watch|props|init|initialize|content|install|beforeEnter|\w*[hH]andler)$/;

/** A Vue component's `name`, an Angular component's selector. */
function componentAround({ tree }: Evaluator, node: Node): string {
  for (let around = node; around; around = tree.parent(around)) {
    if (tree.kind(around) === Kind.Object && hasAnyKey(tree, around, COMPONENT_OPTIONS)) {
      const name = propertyValue(tree, around, '__name') || propertyValue(tree, around, 'name');
      if (tree.kind(name) === Kind.String && /^[\w-]+$/.test(tree.text(name))) return tree.text(name);
    }
    if (tree.kind(around) !== Kind.Class) continue;
    const selectors = tree.named('selectors', Kind.Property).find((one) => tree.contains(tree.parent(around), one));
    if (selectors && tree.size(tree.parent(around)) < 2 * tree.size(around))
      return tree.text(selectors + 3).replace(/^app-/, '');
  }
  return '';
}

/** The id of the store around a node: `useCart=defineStore("cart",()=>…)`, `persist(set=>…,{name:"cart"})`. */
function storeAround({ tree }: Evaluator, node: Node): string {
  for (let inner = node, call = tree.parent(node); call; inner = call, call = tree.parent(call)) {
    if (tree.kind(call) !== Kind.Call || tree.kind(inner) !== Kind.Function) continue;
    const [first, second] = [argument(tree, call, 0), argument(tree, call, 1)];
    const isDefined = inner === second && tree.kind(tree.parent(call)) === Kind.Declarator;
    const id = isDefined ? first : inner === first ? propertyValue(tree, second, 'name') : 0;
    if (tree.kind(id) === Kind.String && /^[\w-]+$/.test(tree.text(id))) return `${tree.text(id)} store`;
  }
  return '';
}

/** The method that first reads a field of a class, in words. */
export function readerOf(ev: Evaluator, site: Node, field: string): string {
  const { tree } = ev;
  const owner = tree.enclosing(site, Kind.Class);
  const reads = owner ? tree.named(field, Kind.Member) : [];
  const read = reads.find((one) => tree.contains(owner, one) && !tree.contains(site, one));
  return read ? placeOf(ev, read) : '';
}

/** The method, the component or the store around a node, in words. */
export function placeOf(ev: Evaluator, node: Node): string {
  const method = nameAround(ev, node) ?? '';
  const store = storeAround(ev, node);
  const isPlumbing = HOOKS.test(method) || (store !== '' && /^use[A-Z]/.test(method));
  const [own] = [isPlumbing ? '' : method, componentAround(ev, node), store].map(spelledOut).filter(isTelling);
  if (own) return own;
  const written = declaredAround(ev, node).filter((name) => !HOOKS.test(name));
  return [...written, partAround(ev, node)].map(spelledOut).find(isTelling) ?? '';
}

/** "in checkout store", or '' where no place has a name. */
export function inPlace(ev: Evaluator, node: Node): string {
  const place = placeOf(ev, node);
  return place && `in ${place}`;
}

/** What a callback does, by the first telling name that it calls: `reconnect`, `reload`, `hideNote`. */
export function deedOf(ev: Evaluator, callback: Node): string {
  const { tree } = ev;
  const isDeed = (name: string): boolean => isReadableName(name) && !PLAIN_METHODS.test(name);
  const given = methodName(tree, callback) === 'bind' ? argument(tree, callback, 0) : 0;
  const bound = given && (tree.kind(given) === Kind.Member ? given : callback + 2);
  const own = writtenName(ev, bound || callback);
  if (isDeed(own)) return spelledOut(own);
  const code = definitionOf(ev, callback);
  const deeds: string[] = [];
  for (let node = code; node < Math.min(tree.after(code), code + OPENING); node++) {
    if (tree.kind(node) !== Kind.Call || tree.kind(node + 1) === Kind.Global) continue;
    // `autosave.perform()` does what its task is called.
    const name = writtenName(ev, /^(?:perform|run)$/.test(methodName(tree, node)) ? node + 2 : node + 1);
    if (isDeed(name)) deeds.push(spelledOut(name));
  }
  return deeds.find((deed) => REPEATED_DEEDS.test(deed)) ?? deeds[0] ?? '';
}

/** A component library that was taken for the app's own code is still told by its prefix: `v-slider`, `ElDropdown`. */
export function isInWidget(ev: Evaluator, node: Node): boolean {
  return WIDGET_NAME.test(componentAround(ev, node));
}
