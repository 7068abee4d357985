// What code written for any caller holds, and an application's seldom does.
// The weights follow how much more often each sign stands in libraries than in apps.
import { OWN_NAMES, WIDGET_NAME } from '../models/libraries.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { propertyValue } from '../syntax/shapes.ts';
import type { Tree } from '../syntax/tree.ts';

const WORDS: readonly (readonly [weight: number, words: string])[] = [
  // Reflection and feature tests
  [
    20,
    `prototype __proto__ enumerable configurable writable getOwnPropertyDescriptor getOwnPropertyDescriptors
    getOwnPropertySymbols getOwnPropertyNames defineProperties getPrototypeOf setPrototypeOf propertyIsEnumerable
    toPrimitive asyncIterator captureStackTrace $$typeof Reflect WeakSet TypeError RangeError SyntaxError
    ReferenceError amd __esModule bigint`,
  ],
  [8, 'defineProperty hasOwnProperty Symbol WeakMap Proxy function symbol iterator globalThis exec'],
  // Bytes, characters and geometry
  [
    15,
    `charCodeAt codePointAt fromCharCode fromCodePoint byteLength byteOffset subarray ArrayBuffer DataView Uint16Array
    Uint32Array Int32Array Float32Array Float64Array sin cos atan2 sqrt lineTo`,
  ],
  // The DOM below what a framework hides
  [
    15,
    `nodeType nodeName nodeValue ownerDocument defaultView parentNode nextSibling previousSibling firstChild lastChild
    childNodes insertBefore createTextNode hasAttribute removeAttribute compareDocumentPosition composedPath
    shadowRoot getRootNode defaultPrevented`,
  ],
  // Components made to be configured by strangers
  [
    15,
    `ownerState overridesResolver slotProps prefixCls data-disabled data-orientation data-state aria-activedescendant
    aria-orientation aria-valuetext aria-owns aria-multiselectable`,
  ],
  // Svelte's runtime, whose smallest helpers stand among the app's components
  [60, 'on_destroy on_mount before_update after_update'],
  [6, 'displayName forwardRef useLayoutEffect useImperativeHandle useSyncExternalStore cloneElement isValidElement'],
  [2, 'current getBoundingClientRect removeEventListener'],
];

const OPERATORS = new Map([
  ...['^', '<<', '>>', '>>>', '|=', '&=', '^=', '<<=', '>>=', '>>>='].map((operator) => [operator, 12] as const),
  ...['|', '-=', '*=', '/=', '~'].map((operator) => [operator, 6] as const),
  ...['instanceof', '+=', 'typeof', '<=', 'in'].map((operator) => [operator, 3] as const),
  ...['=', '-', '*', '<'].map((operator) => [operator, 1] as const),
]);

/** Algorithms loop, count and throw; screens build objects and wait for replies. */
const KINDS = [
  [Kind.Loop, 8],
  [Kind.Update, 5],
  [Kind.Throw, 5],
  [Kind.Super, 3],
  [Kind.Index, 1],
  [Kind.If, 1],
] as const;

/** Messages for the programmer who calls the code, the compilers' own among them. */
const FOR_PROGRAMMERS =
  /\b(?:(?:be|not|as|is) an? (?:function|constructor|instance)|(?:be|not) (?:null|undefined|iterable|implemented)|non-iterable|super\(\)|argument (?:must|of|to)|(?:[Ii]nvalid|Illegal|required) arguments?|private (?:member|field|method)|(?:be|was) (?:used|called) (?:within|inside|outside|only)|dynamic import|only in the context|Generator is|Invalid (?:time value|hook))\b/;

const SHORTEST_MESSAGE = 18;
/** A longer string of code is a whole program, kept as text for a worker or a sandbox. */
const LONGEST_SNIPPET = 20_000;
const PROGRAM_TEXT = /function\b|=>/;

/** Each of Babel's, TypeScript's and SWC's larger helpers holds one of these. */
const HELPER_WORDS = `toPrimitive writable getOwnPropertySymbols setPrototypeOf _invoke @@iterator Arguments symbol
  TypeError ReferenceError __esModule`;

export function helperMarks(tree: Tree): Node[] {
  return HELPER_WORDS.split(/\s+/).flatMap((word) => tree.named(word));
}

type Add = (node: Node, weight: number) => void;

const OWN_NAME = 150;

/** A library prefixes what it names, to keep clear of the app's names. */
function readPrefixes(tree: Tree, add: Add): void {
  for (const text of tree.texts) {
    if (OWN_NAMES.test(text)) for (const node of tree.named(text)) add(node, OWN_NAME);
  }
  for (const name of tree.named('name', Kind.Property)) {
    if (tree.kind(name + 1) !== Kind.String || !WIDGET_NAME.test(tree.text(name + 1))) continue;
    if (['props', 'setup', 'mixins'].some((key) => propertyValue(tree, tree.parent(name), key))) add(name, OWN_NAME);
  }
}

/** A way of writing, with every place that shows it. */
export interface Habit {
  readonly weight: number;
  readonly nodes: ArrayLike<Node> & Iterable<Node>;
}

/** What libraries do more often than apps. An old app, or a compiler, may have any of these habits too. */
export function libraryHabits(tree: Tree): Habit[] {
  const byOperator = new Map([...OPERATORS.keys()].map((operator): [string, Node[]] => [operator, []]));
  for (const kind of [Kind.Binary, Kind.Unary, Kind.Assign] as const) {
    for (const node of tree.all(kind)) byOperator.get(tree.text(node))?.push(node);
  }
  return [
    ...WORDS.flatMap(([weight, words]) => words.split(/\s+/).map((word) => ({ weight, nodes: tree.named(word) }))),
    ...[...OPERATORS].map(([operator, weight]) => ({ weight, nodes: byOperator.get(operator)! })),
    ...KINDS.map(([kind, weight]) => ({ weight, nodes: tree.all(kind) })),
  ];
}

/** What a library says, however it is written. */
export function readLibrarySigns(tree: Tree, add: Add): void {
  readPrefixes(tree, add);
  for (const string of tree.all(Kind.String)) {
    const text = tree.text(string);
    if (text.length > LONGEST_SNIPPET && PROGRAM_TEXT.test(text.slice(0, 500))) add(string, 600);
    const isEntry = tree.kind(tree.parent(string)) === Kind.Property || tree.kind(tree.parent(string)) === Kind.Array;
    if (text.length >= SHORTEST_MESSAGE && !isEntry && FOR_PROGRAMMERS.test(text.slice(0, 200))) add(string, 60);
  }
}
