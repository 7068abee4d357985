// Lists what was dropped on the page.
import type { GivenFile } from '../../worker/protocol.ts';

/** A dropped file or folder. Browsers have two ways of listing one. */
type Dropped =
  | { readonly name: string; readonly file: () => Promise<File> }
  | { readonly name: string; readonly children: () => Promise<Dropped[]> };

function fromEntry(entry: FileSystemEntry): Dropped {
  const { name } = entry;
  if (entry.isFile)
    return { name, file: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) };
  const children = async (): Promise<Dropped[]> => {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const entries: FileSystemEntry[] = [];
    // A reader gives a hundred entries at a time.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return entries.map(fromEntry);
      entries.push(...batch);
    }
  };
  return { name, children };
}

function fromHandle(handle: FileSystemHandle): Dropped {
  const { name } = handle;
  if (handle.kind === 'file') return { name, file: () => (handle as FileSystemFileHandle).getFile() };
  const children = async (): Promise<Dropped[]> => {
    const found: Dropped[] = [];
    for await (const child of (handle as FileSystemDirectoryHandle).values()) found.push(fromHandle(child));
    return found;
  };
  return { name, children };
}

export async function filesUnder(dropped: Dropped, signal: AbortSignal, folder = ''): Promise<GivenFile[]> {
  signal.throwIfAborted();
  const path = folder + dropped.name;
  if ('file' in dropped) return [{ path, blob: await dropped.file() }];
  const children = await dropped.children();
  const isProject = children.some(({ name }) => name === 'package.json');
  const wanted = children.filter(({ name }) => name !== '.git' && !(isProject && name === 'node_modules'));
  return (await Promise.all(wanted.map((child) => filesUnder(child, signal, `${path}/`)))).flat();
}

type ItemWithHandle = DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> };

export function droppedOf(item: ItemWithHandle): Promise<Dropped[]> {
  const entry = item.webkitGetAsEntry();
  const file = item.getAsFile();
  if (!entry?.isDirectory) return Promise.resolve(file ? [{ name: file.name, file: () => Promise.resolve(file) }] : []);
  // For a page that was opened from disk, Chromium lists a folder only through a handle.
  const handle = location.protocol === 'file:' ? item.getAsFileSystemHandle?.() : undefined;
  return Promise.resolve(handle).then((found) => [found ? fromHandle(found) : fromEntry(entry)]);
}
