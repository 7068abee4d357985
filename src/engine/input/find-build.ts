// The second stage: in a whole project, find the folder that is shipped.
import type { Opened } from './containers.ts';
import { decodeText } from './decode.ts';
import { unpackedBytes } from './decompress.ts';
import type { Entry } from './entry.ts';
import { InputError } from './input-error.ts';
import { addressOf, baseName, folderOf, kindOfName, resolvePath, someOf } from './names.ts';
import { inputGap, type Reading } from './reading.ts';

const OUTPUT_FOLDER =
  /^(.*?\/)??(\.next\/static|\.output\/public|\.svelte-kit\/output\/client|(dist|build)([-_.][\w.-]+)?|out)\//;
const SOURCE_FOLDER = /(^|\/)src\//;
/** What tools leave in a project, some of it with pages and scripts of its own. */
const TOOL_FILE =
  /(^|\/)(coverage|storybook-static|playwright-report|tests?|e2e|docs|examples?|\.(?!next\/static|output|svelte-kit)[^/]+)\/|(^|\/)([^/]*[.-](config|conf)|\.[^/]*rc|gulpfile|Gruntfile)\.[cm]?js$/;
/** Scripts that run on a server or in a terminal. */
const BACKEND_FILE = /(^|\/)(server|backend|api|bin|tools|migrations|\.next|\.output|\.svelte-kit)(\/|\.[cm]?js$)/;
const SCRIPT_REFERENCE = /<script\b[^<>]{0,500}?\ssrc\s*=\s*["']?([^"'\s>]+)/gi;

function isScript({ path }: Entry): boolean {
  return kindOfName(path) === 'script';
}

function isIndexPage({ path }: Entry): boolean {
  return kindOfName(path) === 'page' && /^index\./i.test(baseName(path));
}

function under(folder: string, files: readonly Entry[]): Entry[] {
  return files.filter(({ path }) => path.startsWith(folder));
}

function outermost(folders: readonly string[]): string[] {
  const distinct = [...new Set(folders)];
  return distinct.filter((folder) => !distinct.some((other) => other !== folder && folder.startsWith(other)));
}

/** The scripts that a page loads and that are there. A source tree's page loads none, or loads from `src/`. */
async function scriptsLoadedBy(page: Entry, files: readonly Entry[], reading: Reading): Promise<Entry[]> {
  const html = decodeText(await unpackedBytes(page, reading));
  const names = new Set(
    [...html.matchAll(SCRIPT_REFERENCE)].map(([, source = '']) => baseName(resolvePath('', source))),
  );
  return under(folderOf(page.path), files).filter(
    (file) => isScript(file) && names.has(baseName(addressOf(file.path))),
  );
}

/** `dist/` can hold `browser/` beside `server/`, or one folder for each app. */
function sitesIn(folder: string, files: readonly Entry[]): string[] {
  const inside = under(folder, files);
  const sites = outermost(inside.filter(isIndexPage).map(({ path }) => folderOf(path)));
  const whole = sites.filter((site) => under(site, inside).some(isScript));
  return whole.length > 0 ? whole : [folder];
}

function outputFolders(files: readonly Entry[]): string[] {
  const named = outermost(files.filter(isScript).flatMap(({ path }) => OUTPUT_FOLDER.exec(path)?.[0] ?? []));
  const folders = named.flatMap((folder) => sitesIn(folder, files));
  // A server or a library is built into a folder of the same name, but has no page.
  const withPage = folders.filter((folder) => under(folder, files).some(isIndexPage));
  return withPage.length > 0 ? withPage : folders;
}

async function otherSites(files: readonly Entry[], reading: Reading): Promise<string[]> {
  const sites: string[] = [];
  for (const page of files.filter(isIndexPage)) {
    if ((await scriptsLoadedBy(page, files, reading)).length > 0) sites.push(folderOf(page.path));
  }
  return outermost(sites);
}

export function neverBuilt(): InputError {
  return new InputError(
    'This is source code that has not been built. Build it (often `npm run build`) and give the output folder, such as dist/.',
  );
}

function severalBuilds(folders: readonly string[]): InputError {
  return new InputError(`The input holds several builds: ${someOf(folders, 8)}. Give one of them.`);
}

async function needsBuilding(files: readonly Entry[], reading: Reading): Promise<boolean> {
  if (files.some(({ path }) => kindOfName(path) === 'source' && !/\.d\.[cm]?ts$/.test(path))) return true;
  const manifest = files.find(({ path }) => baseName(path) === 'package.json');
  return manifest !== undefined && /"build"\s*:/.test(decodeText(await unpackedBytes(manifest, reading)));
}

/** A `src/` deep in a build belongs to a library that was copied in. A project's is at the top, or beside a package.json. */
function holdsSource(files: readonly Entry[]): boolean {
  const packages = new Set(files.flatMap(({ path }) => (baseName(path) === 'package.json' ? [folderOf(path)] : [])));
  return files.some((file) => {
    const parent = /^(|.*?\/)src\//.exec(file.path)?.[1];
    if (parent === undefined || /(^|\/)(assets|static|vendor|libs?|js)\//.test(parent)) return false;
    if (kindOfName(file.path) === 'source') return parent === '' || packages.has(parent);
    return packages.has(parent) && isScript(file);
  });
}

/** The folder to read, where the empty name is all but the source; undefined if this is no project. */
async function buildFolder(files: readonly Entry[], reading: Reading): Promise<string | undefined> {
  const hasManifest = files.some(({ path }) => path === 'package.json');
  const hasSource = holdsSource(files);
  const shipped = files.filter(({ path }) => !SOURCE_FOLDER.test(path) && !TOOL_FILE.test(path));
  const outputs = outputFolders(shipped);
  const isOutput = ({ path }: Entry): boolean => outputs.some((folder) => path.startsWith(folder));
  const hasOtherScripts = shipped.some((file) => isScript(file) && !isOutput(file));
  const rootPage = shipped.find((file) => isIndexPage(file) && !file.path.includes('/'));
  if (!hasManifest && !hasSource) {
    // Anything that is not clearly a project is one app, whatever its folders are called.
    const areSites = outputs.every((folder) => under(folder, shipped).some(isIndexPage));
    if (outputs.length > 1 && areSites && !hasOtherScripts && !rootPage) throw severalBuilds(outputs);
    return undefined;
  }
  const loaded = rootPage ? await scriptsLoadedBy(rootPage, shipped, reading) : [];
  const hasBuiltPage = outputs.some((folder) => under(folder, shipped).some(isIndexPage));
  if (loaded.length > 0 && !hasBuiltPage) return hasSource ? '' : undefined;
  const builds = outputs.length > 0 ? outputs : await otherSites(shipped, reading);
  if (builds.length > 1) throw severalBuilds(builds);
  if (builds[0] !== undefined) return builds[0];
  const hasBundle = shipped.some((file) => isScript(file) && /[.-](?=\w*\d)\w{8,}\.[cm]?js$|bundle/.test(file.path));
  if (hasBundle) return hasSource ? '' : undefined;
  if (await needsBuilding(files, reading)) throw neverBuilt();
  return undefined;
}

/** A script beside the build may be served with it, unless the build has its own copy. */
function reportUnread(folder: string, files: readonly Entry[], reading: Reading): void {
  const built = new Set(under(folder, files).map(({ path }) => baseName(path)));
  const unread = files
    .filter((file) => isScript(file) && !file.given && !built.has(baseName(file.path)))
    .map(({ path }) => path)
    .filter((path) => ![SOURCE_FOLDER, TOOL_FILE, BACKEND_FILE].some((pattern) => pattern.test(path)));
  if (unread[0] === undefined) return;
  const reason = `Scripts outside ${folder} were not read: ${someOf(unread)}.`;
  reading.gaps.push(
    inputGap('missing-chunk', unread[0], reason, `If the browser loads them, give them beside ${folder}.`),
  );
}

/** Leaves out what is not shipped. Paths stay as they were, so that evidence can be found from what the user gave. */
export async function selectBuild(opened: Opened, reading: Reading): Promise<Opened> {
  const folder = await buildFolder(opened.files, reading);
  if (folder === undefined) return opened;
  const isShipped = (path: string): boolean =>
    folder ? path.startsWith(folder) : !SOURCE_FOLDER.test(path) && !TOOL_FILE.test(path);
  reading.notes.push(
    `The input is a whole project. ${folder ? `Its build in ${folder} was read.` : 'Its source was left out.'}`,
  );
  if (folder) reportUnread(folder, opened.files, reading);
  return {
    files: opened.files.filter(({ path, given }) => given || isShipped(path)),
    recordings: opened.recordings.filter(({ path, given }) => given || isShipped(path) || !path.includes('/')),
  };
}
