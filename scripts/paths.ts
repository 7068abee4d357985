import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const CACHE = join(ROOT, '.cache');
export const CLI = join(ROOT, 'dist', 'cli.js');
export const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
