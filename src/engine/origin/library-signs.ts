// What code written for any caller holds, and an application's seldom does.
import { Kind, type Node } from '../syntax/kinds.ts';
import type { Tree } from '../syntax/tree.ts';

const WORDS = `prototype hasOwnProperty defineProperty getPrototypeOf setPrototypeOf getOwnPropertyDescriptor
getOwnPropertySymbols getOwnPropertyNames Symbol WeakMap WeakSet Reflect Proxy TypeError RangeError SyntaxError
charCodeAt fromCharCode nodeType ownerDocument defaultView parentNode nextSibling firstChild nodeName
Uint16Array Uint32Array Int32Array Float32Array Float64Array ArrayBuffer DataView __esModule exports`.split(/\s+/);
const BIT_OPERATORS = new Set(['&', '|', '^', '<<', '>>', '>>>']);

export function readLibrarySigns(tree: Tree, add: (node: Node, weight: number) => void): void {
  for (const word of WORDS) for (const node of tree.named(word)) add(node, 15);
  for (const node of tree.all(Kind.Binary)) {
    if (BIT_OPERATORS.has(tree.text(node))) add(node, 8);
  }
  for (const node of tree.all(Kind.Loop)) add(node, 10);
  for (const node of tree.all(Kind.Throw)) add(node, 4);
  for (const node of tree.named('function', Kind.String)) add(node, 12);
}
