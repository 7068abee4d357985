// What only an application's code holds: its words, its addresses and its screens.
import { BASE_OPTIONS } from '../models/functions.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { argument, callOf, methodCalls, methodName, propertyValue } from '../syntax/shapes.ts';
import type { Tree } from '../syntax/tree.ts';
import { shapeOfText, type TextShape } from './text-shapes.ts';

type Add = (node: Node, weight: number) => void;

export interface AppSigns {
  /** Also found in libraries' tables, in great numbers. */
  readonly hint: Add;
  readonly sign: Add;
  /** Shows that there is an app at all. */
  readonly proof: Add;
  /** A proof that is a finding in itself: a path that is sent, a route, an operation. */
  readonly lead: Add;
}

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));
const SHOWN = setOf('children placeholder tooltip subtitle helperText heading');
const NAMED = setOf('label title description text header content');
const TRANSLATORS = setOf('t $t tc $tc instant translate formatMessage _');
const VERBS = setOf('get post put patch delete request');
const SEARCHES = setOf('startsWith endsWith includes indexOf replace');
const SCREEN_KEYS = ['component', 'element', 'Component', 'loadChildren', 'loadComponent', 'redirect', 'redirectTo'];
/** Libraries wrap a few elements in much logic; apps lay out many. */
const LAYOUT_TAGS =
  'div span p h1 h2 h3 h4 h5 a ul li form table thead tbody tr th td section header strong img button';
const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy'];

const TAG = /^(?:[a-z]{1,6}|h\d)$/;

/** The node that uses a string, past the templates, sums and choices that it is part of. */
function holderOf(tree: Tree, string: Node): Node {
  let holder = tree.parent(string);
  for (;;) {
    const kind = tree.kind(holder);
    const joins = kind === Kind.Template || kind === Kind.Sum || methodName(tree, holder) === 'concat';
    const chooses = kind === Kind.Conditional || kind === Kind.Logical;
    if (!joins && !chooses && kind !== Kind.Array && kind !== Kind.Member) return holder;
    holder = tree.parent(holder);
  }
}

/** Svelte makes its texts in a fragment's `c`: `node.textContent="Words"` and `text("Words")`. */
function isSvelteText(tree: Tree, string: Node, holder: Node): boolean {
  const isText =
    tree.kind(holder) === Kind.Assign
      ? tree.is(holder + 1, Kind.Member, 'textContent')
      : tree.kind(holder) === Kind.Call && string === holder + 2 && !tree.next(string);
  return isText && tree.is(tree.parent(tree.enclosing(holder, Kind.Function)), Kind.Property, 'c');
}

/** JSX's `children`, `h("p",null,"Words")`, `vm._v("Words")`, Vue's `cache[0]=text("Words")`, Angular's `text(3,"Words")` */
function isMarkupText(tree: Tree, string: Node, holder: Node): boolean {
  if (tree.kind(holder) === Kind.Property) return SHOWN.has(tree.text(holder));
  if (isSvelteText(tree, string, holder)) return true;
  if (tree.kind(holder) !== Kind.Call) return false;
  const method = methodName(tree, holder);
  if (method === 'createElement' || method === '_v') return true;
  const first = argument(tree, holder, 0);
  const second = tree.next(first);
  if (first === string) return tree.kind(second) === Kind.Number && tree.number(second) === -1;
  if (tree.kind(first) === Kind.Number) return second === string && tree.last(holder) === string && !method;
  return tree.kind(first) === Kind.String && TAG.test(tree.text(first)) && tree.next(second) === string;
}

function readWords(tree: Tree, string: Node, isPhrase: boolean, signs: AppSigns): void {
  const holder = holderOf(tree, string);
  if (isMarkupText(tree, string, holder)) {
    if (isPhrase) signs.proof(string, 80);
    else signs.sign(string, 30);
  } else if (tree.kind(holder) === Kind.Property && NAMED.has(tree.text(holder))) {
    signs.hint(string, isPhrase ? 25 : 10);
  } else if (tree.kind(holder) === Kind.Property && shapeOfText(tree.text(holder)) === 'key') {
    signs.sign(string, 10);
  } else if (isPhrase && tree.kind(holder) !== Kind.New && tree.kind(tree.parent(holder)) !== Kind.Throw) {
    signs.hint(string, 8);
  }
}

function readPath(tree: Tree, string: Node, signs: AppSigns): void {
  const holder = holderOf(tree, string);
  const method = methodName(tree, holder);
  const isSent = VERBS.has(method) || tree.is(holder + 1, Kind.Global, 'fetch');
  const isBase = tree.kind(holder) === Kind.Property && BASE_OPTIONS.includes(tree.text(holder));
  if (isSent || isBase || tree.text(string).includes('api/')) signs.lead(string, 600);
  else if (tree.kind(holder) === Kind.Call && !SEARCHES.has(method)) signs.proof(string, 150);
  else signs.sign(string, 60);
}

function readKey(tree: Tree, string: Node, signs: AppSigns): void {
  const holder = holderOf(tree, string);
  const method = methodName(tree, holder);
  const isFirstArgument = tree.kind(holder) === Kind.Call && argument(tree, holder, 0) === string;
  if (TRANSLATORS.has(method)) signs.sign(string, 60);
  else if (isFirstArgument && !method) signs.sign(string, 25);
  else signs.hint(string, 8);
}

function readString(tree: Tree, string: Node, shape: TextShape, signs: AppSigns): void {
  if (shape === 'phrase' || shape === 'word') readWords(tree, string, shape === 'phrase', signs);
  else if (shape === 'path') readPath(tree, string, signs);
  else if (shape === 'key') readKey(tree, string, signs);
  else if (shape === 'operation') signs.lead(string, 600);
  else if (shape === 'api url') signs.sign(string, 60);
  else if (shape === 'markup') signs.sign(string, 25);
  else if (shape === 'catalogue') signs.hint(string, tree.text(string).length >> 4);
  else if (shape === 'scoped class') signs.hint(string, 15);
  else if (shape === 'scope id') signs.sign(string, 100);
  else if (shape === 'utility classes') signs.sign(string, 30);
}

function readScreens(tree: Tree, signs: AppSigns): void {
  for (const path of tree.named('path', Kind.Property)) {
    if (tree.kind(path + 1) !== Kind.String) continue;
    if (SCREEN_KEYS.some((key) => propertyValue(tree, tree.parent(path), key))) signs.lead(path, 300);
  }
  // `selectors:[["app-orders"]]`
  for (const selectors of tree.named('selectors', Kind.Property)) {
    if (tree.text(selectors + 3).startsWith('app-')) signs.proof(selectors, 600);
  }
  for (const member of ['mount', '$mount', 'getElementById'].flatMap((name) => tree.named(name, Kind.Member))) {
    if (/^#?(?:app|root)$/.test(tree.text(argument(tree, callOf(tree, member), 0)))) signs.proof(member, 300);
  }
  for (const tag of LAYOUT_TAGS.split(' ').flatMap((name) => tree.named(name, Kind.String))) {
    const call = tree.parent(tag);
    if (tree.kind(call) === Kind.Call && tree.next(tag)) signs.sign(tag, 10);
  }
  for (const name of ['children', 'onClick', 'onSubmit']) {
    for (const property of tree.named(name, Kind.Property)) {
      if (tree.kind(tree.parent(property)) === Kind.Object) signs.sign(property, 4);
    }
  }
  for (const property of TEST_IDS.flatMap((name) => tree.named(name, Kind.Property))) {
    if (tree.kind(property + 1) === Kind.String) signs.sign(property, 30);
  }
}

/** Backbone's `Model.extend({url})` and `Router.extend({routes})`. A plugin leaves these for the app to give. */
function readExtensions(tree: Tree, signs: AppSigns): void {
  for (const key of ['url', 'urlRoot', 'routes'].flatMap((name) => tree.named(name, Kind.Property))) {
    const call = tree.parent(tree.parent(key));
    const isClass =
      methodName(tree, call) === 'extend' &&
      tree.position(tree.parent(key)) === 1 &&
      /^[A-Z]|^$/.test(tree.text(call + 2));
    const isGiven = tree.size(key) > 2 || tree.text(key + 1).length > 1;
    if (isClass && isGiven && (tree.text(call + 2) || !tree.next(tree.parent(key)))) signs.lead(key, 300);
  }
}

export function readAppSigns(tree: Tree, signs: AppSigns): void {
  const shapes = tree.texts.map((): TextShape | undefined => undefined);
  for (const string of tree.all(Kind.String)) {
    readString(tree, string, (shapes[tree.textIndex(string)] ??= shapeOfText(tree.text(string))), signs);
  }
  readScreens(tree, signs);
  readExtensions(tree, signs);
  // A client with a base takes paths without their first slash: `api.post("orders/open")`.
  for (const verb of ['get', 'post', 'put', 'patch', 'delete'].flatMap((name) => tree.named(name, Kind.Member))) {
    const url = argument(tree, callOf(tree, verb), 0);
    const start = tree.kind(url) === Kind.Template ? url + 1 : url;
    if (tree.kind(start) === Kind.String && /^[a-z][\w-]+\/[a-z]*$/.test(tree.text(start))) signs.lead(url, 300);
  }
  // Svelte's compiled markup, whose loops look like a library's.
  for (const mount of tree.named('m', Kind.Property)) {
    const isFragment = ['c', 'd'].every(
      (key) => tree.kind(propertyValue(tree, tree.parent(mount), key)) === Kind.Function,
    );
    if (isFragment && tree.kind(mount + 1) === Kind.Function && tree.size(mount) > 8) signs.hint(mount, 30);
  }
  // A hosted database's table: `db.from("orders").select()`.
  for (const from of methodCalls(tree, 'from')) {
    const isAsked = /^(?:select|insert|upsert|update|delete)$/.test(tree.text(tree.parent(from)));
    if (isAsked && tree.kind(argument(tree, from, 0)) === Kind.String) signs.lead(argument(tree, from, 0), 600);
  }
  // A GraphQL operation that was parsed at build time.
  for (const kind of tree.named('OperationDefinition', Kind.String)) {
    const selections = propertyValue(tree, tree.parent(tree.parent(kind)), 'selectionSet');
    if (tree.kind(selections) === Kind.Object) signs.lead(kind, 600);
  }
  // A library is given its storage key; an app writes its own.
  for (const write of tree.named('setItem', Kind.Member)) {
    const key = argument(tree, callOf(tree, write), 0);
    if (tree.kind(key) === Kind.String && tree.is(write + 1, Kind.Global, 'localStorage')) signs.sign(key, 60);
  }
  for (const translator of tree.named('$t', Kind.Member)) signs.sign(translator, 20);
  for (const change of tree.named('setState', Kind.Member)) signs.hint(change, 8);
  for (const wait of tree.all(Kind.Await)) signs.hint(wait, 5);
  for (const storage of tree.named('localStorage', Kind.Global)) signs.hint(storage, 20);
}
