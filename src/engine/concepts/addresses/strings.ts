// The strings in the code that look like an address, or the start of one.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';

export interface Written {
  /** The whole expression that the strings are joined in. */
  readonly site: Node;
  readonly pieces: readonly Node[];
  /** Without the query. A part that is not written out is `{}`. */
  readonly path: string;
}

const ROOTED = /^\.{0,2}\/[a-z_][\w.:{}$%@~*/-]*(?:[?#].*)?$/i;
const RELATIVE = /^[a-z_][\w-]+\/[\w.:{}$%@~*/-]*(?:\?.*)?$/;
const OF_AN_API =
  /^(?:(?:https?|wss?):\/\/[^\s/]+\/|\.?\/?)(?!application\/)(?:[\w-]+\/)?(?:api|rest|rpc|graphql|v\d)(?:\/\S*)?$/i;
export const SERVER_PAGE =
  /^[\w./-]+\.(?:php|aspx?|ashx|asmx|svc|jsp|cgi)(?:\?.*)?$|^[\w./-]*\/[\w-]+\.(?:do|action)(?:\?.*)?$/;
const ADDRESS_KEY = /(?:url|uri|endpoint)$/i;
const SENDING = /^(?:get|post|put|patch|del|delete|fetch|request|ajax|getJSON|send)$/;
const LONGEST = 200;

/** Whether it says by itself that it is a server's. */
export const namesServer = (text: string): boolean => OF_AN_API.test(text) || SERVER_PAGE.test(text);

function joinedIn(tree: Tree, piece: Node): Node {
  let whole = piece;
  for (;;) {
    const parent = tree.parent(whole);
    const call = tree.is(parent, Kind.Member, 'concat') ? tree.parent(parent) : parent;
    const joins = tree.kind(parent) === Kind.Template || tree.kind(parent) === Kind.Sum;
    if (!joins && methodName(tree, call) !== 'concat') return whole;
    whole = joins ? parent : call;
  }
}

function partsOf(tree: Tree, node: Node): Node[] {
  if (methodName(tree, node) === 'concat')
    return [node + 2, ...tree.children(node, 1)].flatMap((part) => partsOf(tree, part));
  const joins = tree.kind(node) === Kind.Template || tree.kind(node) === Kind.Sum;
  return joins ? tree.children(node).flatMap((part) => partsOf(tree, part)) : [node];
}

/** `a/b` is also a module, an event or an action. Without a leading slash it counts where an address is expected. */
function isExpected(tree: Tree, site: Node): boolean {
  const parent = tree.parent(site);
  if (tree.kind(parent) === Kind.Property) return ADDRESS_KEY.test(tree.text(parent));
  if (tree.kind(parent) === Kind.Assign) return ADDRESS_KEY.test(tree.text(parent + 1));
  return tree.kind(parent) === Kind.Call && argument(tree, parent, 0) === site && SENDING.test(tree.text(parent + 1));
}

export function writtenAddresses({ tree }: Evaluator): Written[] {
  const sites = new Set<Node>();
  for (const text of tree.texts) {
    if (text.length > LONGEST || text.length < 3 || !(text.includes('/') || SERVER_PAGE.test(text))) continue;
    const isPlain = ROOTED.test(text) || namesServer(text);
    if (!isPlain && !RELATIVE.test(text)) continue;
    for (const piece of tree.named(text, Kind.String)) {
      const site = joinedIn(tree, piece);
      if (isPlain || isExpected(tree, site)) sites.add(site);
    }
  }
  return [...sites]
    .sort((a, b) => a - b)
    .map((site) => {
      const parts = partsOf(tree, site);
      const text = parts.map((part) => (tree.kind(part) === Kind.String ? tree.text(part) : '{}')).join('');
      return {
        site,
        pieces: parts.filter((part) => tree.kind(part) === Kind.String),
        path: text.replace(/(?<=\S)(?:\?|#(?!!?\/)).*/s, ''),
      };
    });
}
