import type { Part } from './types.ts';

/** Some parts with all that stands in them, in the order of the markup. */
export function allParts(parts: readonly Part[] = []): Part[] {
  return parts.flatMap((part) => [part, ...allParts(part.children)]);
}
