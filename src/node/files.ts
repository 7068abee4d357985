import { lstatSync, openAsBlob, readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { InputError } from '../engine/input/input-error.ts';
import { LIMITS, tooManyFiles } from '../engine/input/limits.ts';
import { isClutter } from '../engine/input/names.ts';
import type { InputFile, ReadOptions } from '../engine/input/types.ts';

/** What Node adds to `readInput`: `readInput(await filesAt(paths), { ...nodeReadOptions, onProgress })`. */
export const nodeReadOptions: ReadOptions = {
  brotli: (packed, limit) => brotliDecompressSync(packed, { maxOutputLength: Math.max(1, limit) }),
};

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
}

function orRefuse<Result>(location: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const code = codeOf(error);
    if (code === 'ENOENT' || code === 'ENOTDIR') throw new InputError(`${location} does not exist. Check the path.`);
    const cause = code === 'EACCES' || code === 'EPERM' ? 'permission denied' : code;
    throw new InputError(`${location} cannot be read: ${cause}.`);
  }
}

function fileAt(location: string, path: string, size: number): InputFile {
  return {
    path,
    size,
    open: async () => orRefuse(location, () => openAsBlob(location)),
    // For hundreds of small files the thread pool costs more than the reading.
    bytes: async () => orRefuse(location, () => readFileSync(location)),
  };
}

/** Where a link leads, unless it is broken, loops or leaves the root. */
function targetOf(link: string, root: string): string | undefined {
  try {
    const target = realpathSync(link);
    return target.startsWith(root.endsWith(sep) ? root : root + sep) ? target : undefined;
  } catch {
    return undefined;
  }
}

function addFolder(files: InputFile[], folder: string, prefix: string): void {
  const root = realpathSync(folder);
  const entered = new Set<string>();
  const folders: [location: string, path: string][] = [[root, prefix]];
  // Linked folders wait until the real ones are done, so that a file keeps its own name.
  const linked: typeof folders = [];
  for (let next = folders.pop(); next; next = folders.pop() ?? linked.pop()) {
    const [parent, parentPath] = next;
    if (entered.has(parent)) continue;
    entered.add(parent);
    for (const entry of orRefuse(parent, () => readdirSync(parent, { withFileTypes: true }))) {
      const path = parentPath + entry.name;
      if (isClutter(path)) continue;
      const location = entry.isSymbolicLink() ? targetOf(join(parent, entry.name), root) : join(parent, entry.name);
      if (location === undefined) continue;
      const stats = orRefuse(location, () => statSync(location, { throwIfNoEntry: false }));
      if (stats?.isDirectory()) (entry.isSymbolicLink() ? linked : folders).push([location, `${path}/`]);
      else if (stats?.isFile()) files.push(fileAt(location, path, stats.size));
      if (files.length > LIMITS.files) throw tooManyFiles(LIMITS.files);
    }
  }
}

function commonFolder(locations: readonly string[]): string {
  let folder = dirname(locations[0] ?? '');
  const holds = (location: string): boolean => !relative(folder, location).startsWith(`..${sep}`);
  while (!locations.every(holds) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/**
 * Lists the files at some paths. One folder is the root, and files given beside it lie at that root.
 * Otherwise paths start at the folder that holds all that was given.
 */
export async function filesAt(paths: readonly string[]): Promise<InputFile[]> {
  const given = new Map<string, Stats>();
  for (const path of paths) {
    const stats = orRefuse(path, () => statSync(path));
    if (!stats.isDirectory() && !stats.isFile()) throw new InputError(`${path} is neither a file nor a folder.`);
    given.set(resolve(path), stats);
    // "Save page as" puts the scripts of Shop.html in Shop_files.
    const saved = resolve(path).replace(/\.html?$/i, '_files');
    const savedStats = lstatSync(saved, { throwIfNoEntry: false });
    if (stats.isFile() && savedStats?.isDirectory()) given.set(saved, savedStats);
  }
  const folders = [...given].filter(([, stats]) => stats.isDirectory()).map(([location]) => location);
  // A page names its scripts through their folder, so beside a page the folder keeps its name.
  const isRoot = folders.length === 1 && ![...given.keys()].some((location) => /\.html?$/i.test(location));
  const base = commonFolder([...given.keys()]);
  const files: InputFile[] = [];
  for (const [location, stats] of given) {
    const path = isRoot ? basename(location) : relative(base, location).replaceAll(sep, '/');
    if (stats.isFile()) files.push({ ...fileAt(location, path, stats.size), given: true });
    else addFolder(files, location, isRoot ? '' : `${path}/`);
  }
  return files;
}
