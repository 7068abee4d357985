// Where an app's files come from: a drop, a picker, or the sample inside this page.
import type { GivenFile } from '../../worker/protocol.ts';
import { counted } from '../model/wording.ts';
import { readSlot } from '../slots.ts';

export interface Source {
  /** What the user gave, such as a folder's name. */
  readonly label: string;
  readonly sample?: 1 | 2;
  readonly files: (signal: AbortSignal) => Promise<GivenFile[]>;
}

function labelOf(names: readonly string[]): string {
  return names.length > 2 ? `${names[0]} and ${counted(names.length - 1, 'other')}` : names.join(', ');
}

/** As on the command line, one folder is the root, unless a saved page beside it names its scripts through it. */
function rooted(files: readonly GivenFile[]): GivenFile[] {
  const inFolder = ({ path }: GivenFile): boolean => path.includes('/');
  const folders = new Set(files.filter(inFolder).map(({ path }) => path.slice(0, path.indexOf('/'))));
  const hasPage = files.some((file) => !inFolder(file) && /\.html?$/i.test(file.path));
  if (folders.size !== 1 || hasPage) return [...files];
  return files.map(({ path, blob }) => ({ path: path.slice(path.indexOf('/') + 1), blob }));
}

export function sampleSource(version: 1 | 2): Source {
  return {
    label: `sample, version ${version}`,
    sample: version,
    async files() {
      const texts = await readSlot<Record<string, string>>(`sample-${version}`);
      return Object.entries(texts).map(([path, text]) => ({ path, blob: new Blob([text]) }));
    },
  };
}

export function pickedSource(picked: readonly File[]): Source {
  const all = picked.map((file) => ({ path: file.webkitRelativePath || file.name, blob: file }));
  const paths = new Set(all.map(({ path }) => path));
  const isWanted = ({ path }: GivenFile): boolean => {
    const project = /^(.*?\/)node_modules\//.exec(path)?.[1];
    return !path.includes('/.git/') && !(project && paths.has(`${project}package.json`));
  };
  const label = labelOf([...new Set(all.map(({ path }) => path.split('/', 1)[0] ?? path))]);
  return { label, files: () => Promise.resolve(rooted(all.filter(isWanted))) };
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // A reader gives a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    children.push(...batch);
  }
  const isProject = children.some(({ name }) => name === 'package.json');
  return children.filter(({ name }) => name !== '.git' && !(isProject && name === 'node_modules'));
}

async function filesUnder(entry: FileSystemEntry, signal: AbortSignal): Promise<GivenFile[]> {
  signal.throwIfAborted();
  if (entry.isDirectory) {
    const children = await childrenOf(entry as FileSystemDirectoryEntry);
    return (await Promise.all(children.map((child) => filesUnder(child, signal)))).flat();
  }
  const blob = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
  return [{ path: entry.fullPath.slice(1), blob }];
}

/** Must be called while the drop's event lasts: its items are emptied afterwards. */
export function droppedSource(transfer: DataTransfer): Source | undefined {
  const items = [...transfer.items]
    .filter(({ kind }) => kind === 'file')
    .map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  if (items.length === 0) return undefined;
  return {
    label: labelOf(items.map(({ entry, file }) => entry?.name ?? file?.name ?? '')),
    async files(signal) {
      const lists = items.map(async ({ entry, file }) => {
        if (entry?.isDirectory) return filesUnder(entry, signal).catch(refuseFolder);
        return file ? [{ path: file.name, blob: file }] : [];
      });
      return rooted((await Promise.all(lists)).flat());
    },
  };
}

/** Chromium will not list a dropped folder for a page that was opened from disk. */
function refuseFolder(cause: unknown): never {
  throw new Error('The browser would not list the dropped folder. Use “Choose a folder”, or drop a zip of it.', {
    cause,
  });
}
