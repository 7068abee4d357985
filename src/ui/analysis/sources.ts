// Where an app's files come from: a drop, a picker, or the sample inside this page.
import type { GivenFile } from '../../worker/protocol.ts';
import { counted } from '../../catalogue/wording.ts';
import { readSlot } from '../slots.ts';
import { droppedOf, filesUnder } from './dropped-files.ts';

export interface Source {
  /** What the user gave, such as a folder's name. */
  readonly label: string;
  readonly sample?: 1 | 2;
  /** A file in a folder has that folder's name at the start of its path. */
  readonly files: (signal: AbortSignal) => Promise<GivenFile[]>;
}

function labelOf(names: readonly string[]): string {
  return names.length > 2 ? `${names[0]} and ${counted(names.length - 1, 'other')}` : names.join(', ');
}

/** As on the command line, one folder is the root, unless a saved page beside it names its scripts through it. */
export function rooted(files: readonly GivenFile[]): GivenFile[] {
  const inFolder = ({ path }: GivenFile): boolean => path.includes('/');
  const folders = new Set(files.filter(inFolder).map(({ path }) => path.slice(0, path.indexOf('/'))));
  const hasPage = files.some((file) => !inFolder(file) && /\.html?$/i.test(file.path));
  const isRoot = folders.size === 1 && !hasPage;
  return files.map((file) => ({
    path: isRoot ? file.path.slice(file.path.indexOf('/') + 1) : file.path,
    blob: file.blob,
    given: !inFolder(file),
  }));
}

/** Several sources as one, as if they had been dropped together. */
export function together(sources: readonly Source[]): Source {
  return {
    label: labelOf([...new Set(sources.map(({ label }) => label))]),
    files: async (signal) => (await Promise.all(sources.map((source) => source.files(signal)))).flat(),
  };
}

/** npm and some archivers give every file one date long past. */
const EARLIEST_BUILD = Date.UTC(2000, 0);

/** When the newest of the app's files was written. */
export function builtAt(files: readonly GivenFile[]): number | undefined {
  const inFolders = files.filter(({ given }) => !given);
  const times = (inFolders.length > 0 ? inFolders : files).map(({ blob }) =>
    blob instanceof File ? blob.lastModified : 0,
  );
  const newest = times.reduce((a, b) => Math.max(a, b), 0);
  return newest > EARLIEST_BUILD ? newest : undefined;
}

export function sampleSource(version: 1 | 2): Source {
  return {
    label: `sample, version ${version}`,
    sample: version,
    async files() {
      const texts = await readSlot<Record<string, string>>(`sample-${version}`);
      return Object.entries(texts).map(([path, text]) => ({ path: `sample/${path}`, blob: new Blob([text]) }));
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
  return { label, files: () => Promise.resolve(all.filter(isWanted)) };
}

/** Must be called while the drop's event lasts: its items are emptied afterwards. */
export function droppedSource(transfer: DataTransfer): Source | undefined {
  const items = [...transfer.items].filter(({ kind }) => kind === 'file').map(droppedOf);
  if (items.length === 0) return undefined;
  return {
    label: labelOf([...transfer.files].map(({ name }) => name)),
    async files(signal) {
      try {
        const dropped = (await Promise.all(items)).flat();
        return (await Promise.all(dropped.map((each) => filesUnder(each, signal)))).flat();
      } catch (cause) {
        throw new Error('The browser would not list the dropped folder. Use “Choose a folder”, or drop a zip of it.', {
          cause,
        });
      }
    },
  };
}
