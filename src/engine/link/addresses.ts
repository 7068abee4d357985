import { baseName } from '../input/names.ts';
import { addTo } from '../spec/grouping.ts';

export function sharedPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export function joinPath(from: string, relative: string): string {
  const segments = relative.startsWith('/') ? [] : from.split('/').slice(0, -1);
  for (const segment of relative.split('/')) {
    if (segment === '..') segments.pop();
    else if (segment && segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}

/** Finds the file that a specifier means, also when the user's copy has another folder layout than the server. */
export class Addresses<T> {
  private readonly exact = new Map<string, T>();
  private readonly byName = new Map<string, string[]>();

  add(address: string, target: T): void {
    if (this.exact.has(address)) return;
    this.exact.set(address, target);
    const name = baseName(address);
    addTo(this.byName, name, address);
  }

  resolve(specifier: string, from: string): T | undefined {
    const path = joinPath(from, specifier.replace(/[?#].*/s, ''));
    const found = this.exact.get(path) ?? this.exact.get(`${path}.js`);
    if (found) return found;
    const namesakes = this.byName.get(baseName(path)) ?? [];
    const [nearest] = namesakes.toSorted((a, b) => sharedPrefix(b, from) - sharedPrefix(a, from));
    return nearest === undefined ? undefined : this.exact.get(nearest);
  }
}
