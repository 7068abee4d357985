// The floor: parse every script under a folder on one thread and drop each tree.
// Plain JavaScript, so that no loader's start-up is counted in it.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'meriyah';

const OPTIONS = { next: true, webcompat: true, validateRegex: false };

for (const entry of readdirSync(process.argv[2], { recursive: true, withFileTypes: true })) {
  if (!entry.isFile() || !/\.[cm]?js$/.test(entry.name)) continue;
  const path = join(entry.parentPath, entry.name);
  const text = readFileSync(path, 'utf8');
  try {
    parse(text, { ...OPTIONS, sourceType: 'module' });
  } catch {
    parse(text, { ...OPTIONS, sourceType: 'script' });
  }
}
