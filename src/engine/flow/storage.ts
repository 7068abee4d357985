// What the app keeps in the browser's storage, by key.
import { tabled } from '../evaluate/evaluator.ts';
import { plainValuesAt } from '../evaluate/readers.ts';
import type { Node } from '../syntax/kinds.ts';
import { argument, methodCalls } from '../syntax/shapes.ts';
import { globalPath } from '../values/terms.ts';
import { wholeString } from '../values/text.ts';

export interface StorageUse {
  readonly call: Node;
  readonly place: 'localStorage' | 'sessionStorage';
  readonly key: string;
}

/** The calls of `getItem`, `setItem` or `removeItem` whose storage and key are known. */
export const storageUses = tabled((ev, method: 'getItem' | 'setItem' | 'removeItem'): StorageUse[] => {
  const { tree } = ev;
  return methodCalls(tree, method).flatMap((call): StorageUse[] => {
    const places = ev.origins.isLibrary(call) ? [] : plainValuesAt(ev, call + 2).map(globalPath);
    const place = places.find((name) => name === 'localStorage' || name === 'sessionStorage');
    const keys = place ? plainValuesAt(ev, argument(tree, call, 0)).flatMap((key) => wholeString(key) || []) : [];
    return keys.map((key) => ({ call, place: place!, key }));
  });
});
