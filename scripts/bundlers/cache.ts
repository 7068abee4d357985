import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '../folders.ts';
import { CACHE, ROOT } from '../paths.ts';

const FOLDER = join(CACHE, 'builds');

const hash = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex');

/** The versions of the tools and libraries, and our settings for them. */
const TOOLS = hash([readFileSync(join(ROOT, 'package-lock.json'), 'utf8'), readFolder(join(ROOT, 'scripts/bundlers'))]);

/** Keeps a result on disk under all that decides it. Several processes may fill the cache at once. */
export async function cached<Result>(key: unknown, make: () => Promise<Result>): Promise<Result> {
  const path = join(FOLDER, `${hash([TOOLS, key])}.json`);
  if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8')) as Result;
  const result = await make();
  const partial = `${path}.${randomUUID()}`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(partial, JSON.stringify(result));
  renameSync(partial, path);
  return result;
}
