// What only an application's code holds: its words, its addresses and its screens.
import { Kind, type Node } from '../syntax/kinds.ts';
import { callOf, methodName, propertyValue } from '../syntax/shapes.ts';
import type { Tree } from '../syntax/tree.ts';

/** `firm` marks a sign that shows there is an app at all. */
export type AddSign = (node: Node, weight: number, firm?: boolean) => void;

const SHOWN = new Set(
  'children label title placeholder description text tooltip subtitle helperText header heading content'.split(' '),
);
const TRANSLATORS = new Set('t $t tc $tc instant translate formatMessage _'.split(' '));
const SCREEN_KEYS = ['component', 'element', 'Component', 'loadChildren', 'loadComponent', 'redirect', 'redirectTo'];
const WORDS = /^\s?\p{Lu}[\p{Ll}'’]+(?:[ ,.:!?]+[\p{L}'’-]+)+/u;
const WORD = /^\s?\p{Lu}\p{Ll}{2,}[ .:!?…]*$/u;
const QUOTED_WORDS = /[:[]"\p{Lu}\p{Ll}+ \p{L}/gu;
const PATH = /^(?:\/[a-z][a-zA-Z\d_-]{2,}|(?:\/|\.\/)?api\/[a-z]*)(?:[/?][\w/:?=&.{}-]*)?$/;
const KEY = /^[a-zA-Z][\w-]+(?:[.:][a-zA-Z][\w-]*)+$/;
const CLASSES = /(?:^| )(?:[mp][trblxy]?-\d|d-flex|flex|text-[a-z]+|[wh]-(?:\d|full)|btn|col-\w+|gap-\d)(?: |$)/;

/** The node that uses a string, past the templates, sums and choices that it is part of. */
function holderOf(tree: Tree, string: Node): Node {
  let holder = tree.parent(string);
  for (;;) {
    const kind = tree.kind(holder);
    const passes = kind === Kind.Template || kind === Kind.Sum || kind === Kind.Conditional || kind === Kind.Logical;
    if (!passes && kind !== Kind.Array && kind !== Kind.Member && methodName(tree, holder) !== 'concat') return holder;
    holder = tree.parent(holder);
  }
}

/** `h("p",null,"Words")`, `vm._v("Words")`, Vue's `text(" Words ")` and Angular's `text(3,"Words")` */
function isMarkupText(tree: Tree, string: Node, holder: Node): boolean {
  if (tree.kind(holder) === Kind.Property) return SHOWN.has(tree.text(holder));
  if (tree.kind(holder) !== Kind.Call) return false;
  if (['createElement', '_v'].includes(methodName(tree, holder))) return true;
  const first = tree.next(holder + 1);
  if (first === string)
    return tree.kind(tree.parent(holder)) === Kind.Assign && tree.kind(tree.parent(holder) + 1) === Kind.Index;
  return (
    tree.kind(first) === Kind.Number ||
    (tree.kind(first) === Kind.String && /^(?:[a-z]{1,6}|h\d)$/.test(tree.text(first)) && tree.next(first) !== string)
  );
}

function readString(tree: Tree, string: Node, add: AddSign): void {
  const text = tree.text(string);
  if (text.length < 3) return;
  if (/^[[{]["{]/.test(text)) add(string, 6 * (text.match(QUOTED_WORDS)?.length ?? 0));
  else if (WORDS.test(text)) {
    const holder = holderOf(tree, string);
    if (isMarkupText(tree, string, holder)) add(string, 60, true);
    else if (tree.kind(holder) !== Kind.New && tree.kind(tree.parent(holder)) !== Kind.Throw) add(string, 6);
  } else if (WORD.test(text)) {
    if (isMarkupText(tree, string, holderOf(tree, string))) add(string, 25);
  } else if (PATH.test(text)) {
    const sent = tree.kind(holderOf(tree, string)) === Kind.Call;
    add(string, sent || text.includes('api/') ? 100 : 40, sent);
  } else if (KEY.test(text)) {
    const holder = holderOf(tree, string);
    const translated = TRANSLATORS.has(methodName(tree, holder));
    add(string, translated ? 60 : 6, translated);
  } else if (text.startsWith('data-v-')) add(string, 80);
  else if (text.length < 300 && CLASSES.test(text) && text.includes(' ')) add(string, 30);
}

export function readAppSigns(tree: Tree, add: AddSign): void {
  for (const string of tree.all(Kind.String)) readString(tree, string, add);
  for (const path of tree.named('path', Kind.Property)) {
    const route = tree.parent(path);
    if (tree.kind(path + 1) !== Kind.String) continue;
    if (SCREEN_KEYS.some((key) => propertyValue(tree, route, key))) add(path, 200, true);
  }
  for (const selectors of tree.named('selectors', Kind.Property)) {
    if (tree.text(selectors + 3).startsWith('app-')) add(selectors, 400, true);
  }
  for (const name of ['mount', '$mount', 'getElementById']) {
    for (const member of tree.named(name, Kind.Member)) {
      if (/^#?(?:app|root)$/.test(tree.text(tree.child(callOf(tree, member), 1)))) add(member, 200, true);
    }
  }
  for (const name of ['data-testid', 'data-test-id', 'data-test', 'data-cy']) {
    for (const property of tree.named(name, Kind.Property))
      if (tree.kind(property + 1) === Kind.String) add(property, 30);
  }
}
