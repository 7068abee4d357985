// The fourth stage: recordings give traffic, and whichever of the app's files the rest of the input lacks.
import type { Gap } from '../../spec/types.ts';
import { checkScript, type AppFile, type Contents } from '../contents.ts';
import { entryFromParts, type Entry } from '../entry.ts';
import { baseName, someOf } from '../names.ts';
import { PrivateValues } from '../private-values.ts';
import { inputGap, type Reading } from '../reading.ts';
import type { Traffic } from '../types.ts';
import { readRecording, type Recording } from './read-recording.ts';
import { appFilesOf, appOriginOf, type NamedFile } from './recorded-app.ts';

const EXPORT_WHOLE =
  'Turn the cache off, reload, and export with content. In Firefox, first set devtools.netmonitor.responseBodyLimit to 0 in about:config.';

export interface Recorded {
  readonly files: readonly AppFile[];
  readonly maps: readonly Entry[];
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
    const known = best.get(file.path)?.body;
    if (!known || (known.isCut && file.body?.isCut === false)) best.set(file.path, file);
  }
  return [...best.values()];
}

function filesOf(recording: Recording, reading: Reading): FileOfRecording[] {
  const origin = appOriginOf(recording);
  if (origin === undefined) return [];
  const { own, otherHosts } = appFilesOf(recording, origin);
  if (otherHosts.length > 0)
    reading.notes.push(`Recorded scripts from other hosts were not read: ${someOf(otherHosts)}.`);
  return own.map((file) => ({ ...file, recording: recording.path }));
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

  const recorded = bestOfEach(recordings.flatMap((recording) => filesOf(recording, reading)));
  const masks = { code: values.codeMask(), page: values.pageMask() };
  const files: AppFile[] = [];
  const maps: Entry[] = [];
  const reported: string[] = [];
  for (const wanted of missingFromBuild(recorded, contents.files, reading)) {
    const { role, path, status, body } = wanted;
    const isOwed = role === 'script' || (role === 'data' && status < 400);
    if (isOwed && (!body || body.isCut)) reading.gaps.push(bodyGap(wanted));
    if (role === 'script') reported.push(path);
    if (!body || (role === 'data' && body.isCut)) continue;
    const file = { path, text: (role === 'page' ? masks.page : masks.code)(body.text) };
    if (role === 'map') maps.push(entryFromParts(path, [new TextEncoder().encode(file.text)], file.text.length));
    else if (role !== 'script' || checkScript(file, reading)) files.push({ kind: role, address: path, file });
  }
  const traffic: Traffic = {
    origins: recordings.flatMap((recording) => appOriginOf(recording) ?? []),
    exchanges: recordings.flatMap(({ exchanges }) => exchanges),
    isPrivate: (text) => values.isPrivate(text),
    isId: (text) => values.isId(text),
  };
  return { files, maps, reported, traffic };
}
