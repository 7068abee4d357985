// Says so when what was given together looks like more than one app.
import { compareText } from '../spec/ids.ts';
import type { Parts } from './assemble.ts';
import { isSameSite } from './hosts.ts';
import { baseName, folderOf, kindOfName, someOf } from './names.ts';
import type { Reading } from './reading.ts';

const GIVE_ONE = 'They were read as one, so their findings are mixed. Give one at a time, or compare them with diff.';

/** A folder with an index page and scripts of its own is an app, unless it is a part of another such folder. */
export function noteSeveralApps({ pages, scripts }: Parts, reading: Reading): void {
  const folders = pages
    .map(({ file }) => file.path)
    .filter((path) => /^index\./i.test(baseName(path)))
    .map(folderOf);
  // A second archive is unpacked under its own name, beside the files of the first.
  const isArchive = (folder: string): boolean => kindOfName(folder.slice(0, -1)) === 'archive';
  const sites = new Set(folders);
  const isWithinSite = (folder: string): boolean => {
    const parent = folderOf(folder.slice(0, -1));
    return folder !== '' && (sites.has(parent) || isWithinSite(parent));
  };
  const apps = [...sites]
    .filter((folder) => isArchive(folder) || !isWithinSite(folder))
    .filter((folder) => scripts.some(({ file }) => file.path.startsWith(folder)))
    .map((folder) => folder || 'the top folder');
  if (apps.length > 1)
    reading.notes.push(`The input seems to hold ${apps.length} apps: ${someOf(apps.sort(compareText))}. ${GIVE_ONE}`);
}

export function noteSeveralSites(recordings: readonly { path: string; origin: string }[], reading: Reading): void {
  const distinct = recordings.filter((one) => one === recordings.find(({ origin }) => isSameSite(origin, one.origin)));
  if (distinct.length < 2) return;
  reading.notes.push(
    `The recordings are of ${distinct.length} sites: ${someOf(distinct.map(({ path }) => path))}. ${GIVE_ONE}`,
  );
}
