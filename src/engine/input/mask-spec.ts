import type { Spec } from '../spec/types.ts';
import { POINTS } from '../spec/vocabulary.ts';
import { maskText } from './mask.ts';

/** Masking can make two ids the same, so later ones are numbered. */
function maskedIds(spec: Spec): Map<string, string> {
  const ids = new Map<string, string>();
  const taken = new Set<string>();
  for (const point of POINTS) {
    for (const { id } of spec.points[point].findings) {
      if (ids.has(id)) continue;
      const masked = maskText(id);
      let unique = masked;
      for (let count = 2; taken.has(unique); count++) unique = `${masked} #${count}`;
      taken.add(unique);
      ids.set(id, unique);
    }
  }
  return ids;
}

function maskStrings(holder: object, mask: (text: string) => string): void {
  for (const [key, value] of Object.entries(holder) as [string, unknown][]) {
    // Evidence was masked where it was quoted, with its surroundings in view, and its file must stay findable.
    if ('file' in holder && key !== 'note') continue;
    if (typeof value === 'string') Reflect.set(holder, key, mask(value));
    else if (typeof value === 'object' && value) {
      const copy = Array.isArray(value) ? value.slice() : { ...value };
      maskStrings(copy, mask);
      Reflect.set(holder, key, copy);
    }
  }
}

/** Masks key-like values in every finding and gap. A link to a masked id follows it. */
export function maskSpec(spec: Spec): Spec {
  const known = maskedIds(spec);
  const masked = { ...spec };
  maskStrings(masked, (text) => {
    const result = known.get(text) ?? maskText(text);
    known.set(text, result);
    return result;
  });
  return masked;
}
