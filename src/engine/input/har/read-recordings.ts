// The fourth stage: recordings give traffic, and whichever of the app's files the rest of the input lacks.
import type { Gap } from '../../spec/types.ts';
import { checkScript, type AppFile, type Contents } from '../contents.ts';
import { entryFromParts, type Entry } from '../entry.ts';
import { httpOrigin } from '../hosts.ts';
import { baseName, someOf } from '../names.ts';
import { isShownName, shownHost } from '../privacy/address-values.ts';
import { PrivateValues } from '../privacy/private-values.ts';
import { shownShape } from '../privacy/shown-shape.ts';
import { inputGap, type Reading } from '../reading.ts';
import { noteSeveralSites } from '../several-apps.ts';
import type { Exchange, Traffic, Words } from '../types.ts';
import { readRecording, type Recording } from './read-recording.ts';
import { appFilesOf, appOriginOf, type NamedFile } from './recorded-app.ts';
import { shownFiles } from './shown-files.ts';

const EXPORT_WHOLE =
  'Turn the cache off, reload, and export with content. In Firefox, first set devtools.netmonitor.responseBodyLimit to 0 in about:config.';

export interface Recorded {
  readonly files: readonly AppFile[];
  readonly maps: readonly Entry[];
  /** The map that the server named for a script, by the script's name. */
  readonly mapHeaders: ReadonlyMap<string, string>;
  /** The scripts whose absence already has a gap. */
  readonly reported: readonly string[];
  readonly traffic: Traffic;
}

type FileOfRecording = NamedFile & { readonly recording: string };

function bodyGap({ recording, path, status, body }: FileOfRecording): Gap {
  if (status >= 400) {
    const reason = `The server answered ${status} for ${path} in ${recording}.`;
    return inputGap(
      'missing-chunk',
      recording,
      reason,
      'Reload the app, signed in if it needs that, and record again.',
    );
  }
  const fault = body ? `holds only the start of ${path}` : `holds no body for ${path}`;
  return inputGap('missing-body', recording, `${recording} ${fault}.`, EXPORT_WHOLE);
}

/** Beside a build, a recording only fills holes, and only if it is of the same release. */
function missingFromBuild(
  recorded: readonly FileOfRecording[],
  build: readonly AppFile[],
  reading: Reading,
): FileOfRecording[] {
  const scripts = new Map(build.filter(({ kind }) => kind === 'script').map((file) => [baseName(file.address), file]));
  const hasPage = build.some(({ kind }) => kind === 'page');
  const ends = new Set(build.map(({ address }) => address.split('/').slice(-2).join('/')));
  const isBuilt = ({ role, path }: NamedFile): boolean => {
    if (role === 'script') return scripts.has(baseName(path));
    return role === 'page' ? hasPage : ends.has(path.split('/').slice(-2).join('/')) || ends.has(baseName(path));
  };
  const theirs = recorded.filter(({ role }) => role === 'script');
  const shared = theirs.filter(isBuilt).length;
  // A release changes a chunk's hash and keeps the rest of its name.
  const stem = (path: string): string => baseName(path).replace(/[.-][\w-]{8,}\.[cm]?js$/, '');
  const stems = new Set([...scripts.keys()].map(stem));
  const absent = theirs.filter((file) => !isBuilt(file));
  const isRebuilt =
    absent.length > 0 && absent.every(({ path }) => stems.has(stem(path)) && !/^(chunk|index)$/.test(stem(path)));
  if (scripts.size === 0 || theirs.length === 0 || (shared > 0 && !isRebuilt))
    return recorded.filter((file) => !isBuilt(file));
  reading.notes.push(
    "The recording's scripts are from another build than the files given, so only its requests were used.",
  );
  return [];
}

/** Where recordings overlap, a whole body wins over a cut or an absent one. */
function bestOfEach(files: readonly FileOfRecording[]): FileOfRecording[] {
  const best = new Map<string, FileOfRecording>();
  for (const file of files) {
    const { role, path, url, body } = file;
    // Pages differ by their text, and scripts that a server puts together by their query.
    const key = role === 'page' ? (body?.text ?? '') : path + (/\.([cm]?js|json|map)$/i.test(path) ? '' : url.search);
    const known = best.get(key)?.body;
    if (!known || (known.isCut && body?.isCut === false)) best.set(key, file);
  }
  return [...best.values()];
}

function shownExchange(exchange: Exchange, words: Words): Exchange {
  const { query, headers, body, reply, status = 0 } = exchange;
  return {
    ...exchange,
    query: query.filter((name) => isShownName(name, words)),
    headers: headers.filter((name) => !words.isPrivate(name)),
    body: body && shownShape(body, false, words),
    reply: reply && shownShape(reply, status >= 400, words),
  };
}

export async function readRecordings(
  contents: Contents,
  beside: readonly Entry[],
  reading: Reading,
): Promise<Recorded> {
  const values = new PrivateValues();
  const attachments = new Map(beside.map((entry) => [baseName(entry.path), entry]));
  const recordings: Recording[] = [];
  for (const source of contents.recordings)
    recordings.push(await readRecording(source, { attachments, values, reading }));

  const sites = recordings.flatMap((recording) => {
    const origin = appOriginOf(recording);
    return origin === undefined ? [] : [{ path: recording.path, origin, ...appFilesOf(recording, origin) }];
  });
  noteSeveralSites(sites, reading);
  const recorded = bestOfEach(sites.flatMap(({ path, own }) => own.map((file) => ({ ...file, recording: path }))));
  const wanted = missingFromBuild(recorded, contents.files, reading);
  const { files: shown, words, masked } = shownFiles(wanted, contents.files, reading.ownTexts ?? [], values);
  const otherHosts = new Set(sites.flatMap((site) => site.otherHosts).map((host) => shownHost(host, words)));
  if (otherHosts.size > 0)
    reading.notes.push(`Recorded scripts from other hosts were not read: ${someOf([...otherHosts])}.`);
  if (masked.length > 0) {
    reading.notes.push(
      `Text and data that a server may have written for one user were masked in ${someOf(masked)}. Files in a build folder are read whole.`,
    );
  }

  const files: AppFile[] = [];
  const maps: Entry[] = [];
  const reported: string[] = [];
  for (const each of shown) {
    const { role, path, status, body } = each;
    const isOwed = role === 'script' || (role === 'data' && status < 400);
    if (isOwed && (!body || body.isCut)) reading.gaps.push(bodyGap(each));
    if (role === 'script') reported.push(path);
    if (!body || (role === 'data' && body.isCut)) continue;
    const file = { path, text: body.text };
    if (role === 'map') maps.push(entryFromParts(path, [new TextEncoder().encode(file.text)], file.text.length));
    else if (role !== 'script' || checkScript(file, reading)) files.push({ kind: role, address: path, file });
  }
  const mapHeaders = new Map(recorded.flatMap(({ path, map }) => (map ? [[baseName(path), map.href] as const] : [])));
  const traffic: Traffic = {
    origins: sites.map(({ origin }) => httpOrigin(origin)),
    exchanges: recordings.flatMap(({ exchanges }) => exchanges.map((exchange) => shownExchange(exchange, words))),
    words,
  };
  return { files, maps, mapHeaders, reported, traffic };
}
