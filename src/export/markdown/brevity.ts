// Ways to keep a document short.
import { groupBy } from '../../engine/spec/grouping.ts';

export function inBrief(items: readonly string[], most: number, separator = ', '): string {
  // Naming one more item is as short as saying that there is one more.
  if (items.length <= most + 1) return items.join(separator);
  return `${items.slice(0, most).join(separator)}${separator === ', ' ? ' ' : separator}and ${items.length - most} more`;
}

/** The texts that occur more than so many times, and so are better said once. */
export function repeated(texts: readonly string[], times: number): string[] {
  return [...groupBy(texts, (text) => text)].filter(([, same]) => same.length > times).map(([text]) => text);
}
