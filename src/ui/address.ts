import type { Point } from '../engine/spec/types.ts';
import { POINTS } from '../engine/spec/vocabulary.ts';

const VIEWS = ['overview', ...POINTS, 'screen', 'gaps', 'review', 'compare'] as const;
const PARAMETERS = ['work', 'screen', 'against', 'old', 'finding', 'q', 'only', 'sort'] as const;

export type View = (typeof VIEWS)[number];

/** Where the user is. It lives in the URL's fragment, which also works from disk. */
export type Address = { readonly view: View } & { readonly [Name in (typeof PARAMETERS)[number]]?: string };

export function parseAddress(hash: string): Address {
  const [, name, query] = /^#\/([^?]*)\??(.*)$/.exec(hash) ?? [];
  const values = new URLSearchParams(query);
  return {
    ...Object.fromEntries(PARAMETERS.map((key) => [key, values.get(key) ?? undefined])),
    view: VIEWS.find((view) => view === name) ?? 'overview',
  };
}

export function formatAddress(address: Address): string {
  const values = new URLSearchParams(PARAMETERS.flatMap((key) => (address[key] ? [[key, address[key]]] : [])));
  const query = values.toString().replaceAll('%2F', '/').replaceAll('%3A', ':');
  if (!query && address.view === 'overview') return '#/';
  return `#/${address.view}${query && `?${query}`}`;
}

export function isPoint(name: string | undefined): name is Point {
  return POINTS.some((point) => point === name);
}
