import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Job } from './types.ts';

const ENTRY_TAG = /<script type="module" src="\.?\/?([^"]+)"><\/script>/;

export function entryOfPage(page: string): string | undefined {
  return ENTRY_TAG.exec(page)?.[1];
}

/** Writes the job's page, if it has one, with the built scripts' tags in place of the entry's. */
export function writePage({ page, outDir }: Job, tags: readonly string[]): void {
  if (page === undefined) return;
  const built = ENTRY_TAG.test(page) ? page.replace(ENTRY_TAG, tags.join('')) : page + tags.join('');
  writeFileSync(join(outDir, 'index.html'), built);
}
