// What stands between a user and a route, in words that the code itself has.
import { nameOf } from '../../evaluate/behaviours.ts';
import { shapeOf } from '../../evaluate/classes.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { isReadableName } from '../../link/modules.ts';
import { ACCESS_VALUE, ACCESS_WORD, DATA_KEYS, GUARD_KEYS, HOOK_KEYS, PRIVILEGE_WORD } from '../../models/routers.ts';
import { guardsOf } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { wholeString } from '../../values/text.ts';
import type { Value } from '../../values/value.ts';
import { Entries, flatten } from '../../flow/entries.ts';
import { type Element, elementOf } from './elements.ts';
import type { GuardFact } from './route.ts';

const LARGEST_GUARD = 420;
const MOST_WORDS = 3;

const isWord = (name: string): boolean =>
  isReadableName(name) && /^[a-z_$][a-z]/i.test(name) && !/\$\d|^\w{1,3}\$/.test(name);

function textsIn(value: Value): string[] {
  return flatten(value).flatMap((one) =>
    one.kind === 'literal' && typeof one.value === 'number' ? String(one.value) : wholeString(one) || [],
  );
}

/** `requiresAuth:true` and `roles:["admin"]`, at any depth of a route's data. */
function declaredGuards(ev: Evaluator, entries: Entries, isAboutAccess = false, depth = 0): GuardFact[] {
  return entries.names.flatMap((name): GuardFact[] => {
    const matters = isAboutAccess || ACCESS_WORD.test(name);
    const sites = [entries.site(name)];
    if (GUARD_KEYS.includes(name) || name === 'canDeactivate') return [];
    if (name === 'type')
      return ACCESS_VALUE.test(entries.text(name) ?? '') ? [{ label: entries.text(name), sites }] : [];
    if (!matters && !DATA_KEYS.includes(name)) return [];
    const value = entries.value(name);
    if (value.kind === 'literal' && value.value === true) return matters ? [{ label: name, sites }] : [];
    const texts = matters ? textsIn(value) : [];
    if (texts.length) return [{ label: `${name}: ${[...new Set(texts)].join(', ')}`, sites }];
    const isObject = alternativesOf(value).some((one) => one.kind === 'object' || one.kind === 'merged');
    return isObject && depth < 4 ? declaredGuards(ev, new Entries(ev, value), matters, depth + 1) : [];
  });
}

function isTest({ tree }: Evaluator, node: Node): boolean {
  const kind = tree.kind(tree.parent(node));
  return node === tree.parent(node) + 1 && (kind === Kind.If || kind === Kind.Conditional || kind === Kind.Logical);
}

/** The names about access that an expression reads, through the variables that it uses. */
function accessWords(ev: Evaluator, root: Node, depth = 0): string[] {
  const { tree, bindings } = ev;
  const words: string[] = [];
  for (let node = root; node < tree.after(root); node++) {
    const binding = bindings.of(node);
    const isKey = tree.kind(node) === Kind.Member && !binding;
    // In `auth.user.admin` the last name says the most.
    if (isKey && tree.kind(node - 1) === Kind.Member && words.includes(tree.text(node - 1))) continue;
    const name = binding ? nameOf(ev, node) : isKey ? tree.text(node) : '';
    if (isWord(name) && !/^[A-Z][a-z]/.test(name) && (ACCESS_WORD.test(name) || /^(?:current)?user$/i.test(name)))
      words.push(name);
    else if (binding && depth < 1 && tree.size(bindings.definition(binding)) < 30)
      words.push(...accessWords(ev, bindings.definition(binding), depth + 1));
  }
  return words;
}

/** The path in `<Navigate to="/login">`, `next("/login")`, `navigate(["/login"])` or `redirect({to:"/login"})`. */
function isDestination({ tree }: Evaluator, node: Node): boolean {
  if (tree.kind(node) !== Kind.String || !/^\/[\w/-]*$/.test(tree.text(node))) return false;
  const parent = tree.parent(node);
  if (tree.kind(parent) === Kind.Property) {
    // A link has a `to` as well, and something to click on.
    const props = tree.parent(parent);
    const isLink = propertyValue(tree, props, 'children') || (tree.position(props) === 2 && tree.next(props));
    return !isLink && ['to', 'path', 'pathname'].includes(tree.text(parent));
  }
  const call = tree.kind(parent) === Kind.Array ? tree.parent(parent) : parent;
  return (
    tree.kind(call) === Kind.Call &&
    /^(?:|navigate\w*|push|replace|parseUrl|createUrlTree|redirect|\w{1,2})$/.test(methodName(tree, call)) &&
    tree.text(call + 1) !== 'fetch'
  );
}

interface Check {
  readonly words: readonly string[];
  readonly destinations: readonly string[];
}

const checkIn = tabled((ev, code: Node): Check => {
  const { tree } = ev;
  const words: string[] = [];
  const destinations: string[] = [];
  for (let node = code; tree.size(code) <= LARGEST_GUARD && node < tree.after(code); node++) {
    if (isTest(ev, node)) words.push(...accessWords(ev, node));
    if (isDestination(ev, node) && guardsOf(tree, node).length) destinations.push(tree.text(node));
  }
  return {
    words: [...new Set([...words.filter((word) => PRIVILEGE_WORD.test(word)), ...words])].slice(0, MOST_WORDS),
    destinations: [...new Set(destinations)],
  };
});

function describe({ words, destinations }: Check): string | undefined {
  const parts = [
    words.length && `checks ${words.join(', ')}`,
    destinations.length && `may redirect to ${destinations.join(' or ')}`,
  ];
  return parts.filter(Boolean).join('; ') || undefined;
}

/** A guard's function; for a class, the method that the router or React calls. */
function bodyOf(ev: Evaluator, fn: Node): Node {
  const { members } = shapeOf(ev, fn);
  return [...GUARD_KEYS, 'render'].map((name) => members.get(name)?.value).find(Boolean) ?? fn;
}

function functionGuards(ev: Evaluator, entries: Entries, key: string): GuardFact[] {
  const { tree } = ev;
  const written = entries.site(key) + 1;
  return (tree.kind(written) === Kind.Array ? tree.children(written) : [written]).flatMap((site) => {
    const bodies = flatten(ev.valueOf(site)).flatMap((value) =>
      value.kind === 'function' ? [bodyOf(ev, value.node)] : [],
    );
    const check = checkIn(ev, bodies[0] ?? 0);
    const name = nameOf(ev, tree.kind(site) === Kind.Call ? site + 1 : site);
    const given =
      tree.kind(site) === Kind.Call ? tree.children(site, 1).flatMap((node) => textsIn(ev.valueOf(node))) : [];
    const isNamed = isWord(name) && (GUARD_KEYS.includes(key) || ACCESS_WORD.test(name));
    const isGuard =
      GUARD_KEYS.includes(key) || isNamed || (key === 'loader' ? check.destinations.length : check.words.length);
    const label = isNamed ? name : (describe(check) ?? key);
    return isGuard
      ? [{ label: given.length ? `${label} (${given.join(', ')})` : label, sites: [site, ...bodies] }]
      : [];
  });
}

/** A component that decides whether its children, or the route that it stands for, are shown. */
export function componentGuard(ev: Evaluator, type: Value, site: Node): GuardFact[] {
  if (type.kind !== 'function' || ev.origins.isLibrary(type.node)) return [];
  const body = bodyOf(ev, type.node);
  const check = checkIn(ev, body);
  const leavesForEntry = check.destinations.some((path) => /log-?in|sign-?in|auth|40[13]|forbidden|denied/i.test(path));
  const isGuard = leavesForEntry || (check.words.length > 0 && check.destinations.length > 0);
  return isGuard && ev.tree.size(body) < LARGEST_GUARD / 2 ? [{ label: describe(check), sites: [site, body] }] : [];
}

/** `<RequireRole roles={…}><Page/></RequireRole>`, at any depth of wrappers. */
export function wrapperGuards(ev: Evaluator, element: Element, depth = 0): GuardFact[] {
  if (element.type.kind === 'literal' || depth > 4) return [];
  const declared = declaredGuards(ev, element.props).map(({ label, sites }) => ({
    label,
    sites: [...sites, element.site],
  }));
  const inner = element.children().flatMap((child) => elementOf(ev, child) ?? []);
  return [
    ...(declared.length ? declared : componentGuard(ev, element.type, element.site)),
    ...(inner.length === 1 ? wrapperGuards(ev, inner[0]!, depth + 1) : []),
  ];
}

/** `user.isAdmin && <Route…>` */
export function conditionGuards(ev: Evaluator, site: Node): GuardFact[] {
  return guardsOf(ev.tree, site).flatMap(({ test, holds }) => {
    const [word] = accessWords(ev, test);
    const isPlain =
      ev.tree.kind(test) !== Kind.Binary &&
      ev.tree.kind(test) !== Kind.Logical &&
      nameOf(ev, ev.tree.kind(test) === Kind.Call ? test + 1 : test) === word;
    const given = ev.tree.kind(test) === Kind.Call ? textsIn(ev.valueOf(argument(ev.tree, test, 0))) : [];
    const label = isPlain
      ? `only ${holds ? 'if' : 'unless'} ${word}${given.length ? ` (${given.join(', ')})` : ''}`
      : `checks ${word}`;
    return word ? [{ label, sites: [test, definitionOf(ev, test)] }] : [];
  });
}

export function optionGuards(ev: Evaluator, options: Entries): GuardFact[] {
  const keys = [...GUARD_KEYS, ...HOOK_KEYS].filter((key) => options.has(key));
  return [...declaredGuards(ev, options), ...keys.flatMap((key) => functionGuards(ev, options, key))];
}
