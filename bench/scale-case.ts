import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, writeFolder } from '../scripts/folders.ts';
import { isScript } from './measure.ts';

/**
 * Writes altered copies of an app, each in a folder of its own. Every script gains a statement that no other file has,
 * which also moves all its offsets. Pages are left out: ten `index.html` would read as ten apps to choose from.
 */
export function writeScaleCase(app: string, target: string, copies: number): void {
  const paths = listFiles(app).filter((path) => isScript(path) || path.endsWith('.json'));
  for (let copy = 1; copy <= copies; copy += 1) {
    for (const path of paths) {
      const text = readFileSync(join(app, path), 'utf8');
      // A string alone is a directive, so a "use strict" after it still holds.
      const mark = isScript(path) ? `${JSON.stringify(`${'+'.repeat(copy)} ${path}`)};` : '';
      writeFolder(join(target, `copy-${copy}`), { [path]: mark + text });
    }
  }
}
