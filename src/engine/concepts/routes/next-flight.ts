// What a page of Next.js's app router says about itself in its flight data, `self.__next_f.push([1,"…"])`.
import type { Page } from '../../input/types.ts';
import { uniqueBy } from '../../spec/grouping.ts';

export interface ClientReference {
  readonly module: string;
  /** The export. Empty or `*` for the whole module. */
  readonly name: string;
}

const PUSH = /^\s*self\.__next_f\.push\((\[1,.*\])\);?\s*$/s;
const SEGMENT = /\["([\w-]+)","([^"]*)","(d|c|oc)"[,\]]|\{"n":"([\w-]+)","t":"(d|c|oc)","k":"([^"]*)"/g;
const REFERENCE = /\b[\da-f]+:I\["?([^",]+)"?,(?:\[(?:"[^"]*",?)*\]|"[^"]*"),"([^"]*)"/g;

function pushedBy(script: string): string {
  const pushed = PUSH.exec(script)?.[1];
  try {
    return pushed ? String((JSON.parse(pushed) as unknown[])[1]) : '';
  } catch {
    // A page that was cut short still has its path, and the rest of its data.
    return '';
  }
}

export function flightOf({ elements }: Page): string {
  return elements.map(({ tag, text }) => (tag === 'script' ? pushedBy(text) : '')).join('');
}

/** `orders/1` is `orders/[id]`, given `["id","1","d"]` or `{"n":"id","t":"d","k":"1"}`. */
export function withDynamicFolders(folders: string, flight: string): string {
  const written = [...flight.matchAll(SEGMENT)].map((match) => ({
    name: match[1] ?? match[4]!,
    value: match[2] ?? match[6]!,
    type: match[3] ?? match[5]!,
  }));
  const segments = uniqueBy(written, ({ name }) => name);
  // Where each level is a row of its own (`"$Q7"`), a row comes before those that refer to it.
  const deepestFirst = flight.includes('"c":"$Q') ? segments : segments.toReversed();
  let [before, after] = [`/${folders}/`, ''];
  for (const { name, value, type } of deepestFirst) {
    const plain = value.replace(/(?:%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`v=${escaped}`).get('v')!);
    const found = [value, plain].find((text) => before.includes(`/${text}/`));
    const at = value && found ? before.lastIndexOf(`/${found}/`) : -1;
    if (at < 0) continue;
    after = `[${type === 'd' ? '' : '...'}${name}]${before.slice(at + found!.length + 1)}${after}`;
    before = before.slice(0, at + 1);
  }
  return before + after;
}

/** `15:I[55614,[chunks],"default"]`. A name may stand in a row of its own: `"$d"`, with `d:"Orders"`. */
export function clientReferences(flight: string): ClientReference[] {
  const rows = new Map([...flight.matchAll(/^([\da-f]+):"(.*)"$/gm)].map(([, id, text]) => [`$${id}`, text!]));
  return [...flight.matchAll(REFERENCE)].map(([, module, name]) => ({
    module: module!,
    name: rows.get(name!) ?? name!,
  }));
}
