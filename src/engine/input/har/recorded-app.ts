// Which of a recording's files are the app, and what they are called.
import { hostOf, isEmbeddedService, isSameSite } from '../hosts.ts';
import { cleanPath, decodePath, kindOfName } from '../names.ts';
import type { RecordedFile } from './collector.ts';
import type { Recording } from './read-recording.ts';

export interface NamedFile extends RecordedFile {
  /** As it was asked for, so it can hold personal values. Files can share one. */
  readonly path: string;
}

/** A session can begin at a sign-in service, so the app is the busiest origin that served a page. */
export function appOriginOf({ files, origins }: Recording): string | undefined {
  const served = (role: RecordedFile['role']): string[] =>
    files.flatMap((file) => (file.role === role ? [file.url.origin] : []));
  const others = [...origins.keys()].filter((origin) => !isEmbeddedService(origin));
  const candidates = [served('page'), served('script'), others].find((list) => list.length > 0) ?? [];
  return candidates.toSorted((a, b) => (origins.get(b) ?? 0) - (origins.get(a) ?? 0))[0];
}

/** The app's own site, and any host that its pages load a script from, such as its CDN. */
function isAppHost(candidate: string, origin: string, pages: readonly RecordedFile[]): boolean {
  if (isSameSite(candidate, origin) || pages.length === 0) return true;
  const host = `//${hostOf(candidate)}`;
  return pages.some(({ body }) =>
    body?.text.match(/<(script|link)\b[^<>]{0,2000}>/gi)?.some((tag) => tag.includes(host)),
  );
}

function pathOf({ role, url }: RecordedFile, origin: string): string {
  // A page's address is often a screen's, such as /customers/ann, so only a file's name is kept.
  if (role === 'page')
    return kindOfName(url.pathname) === 'page' && !/\d/.test(url.pathname) ? cleanPath(url.pathname) : 'index.html';
  const path = cleanPath(decodePath(url.pathname.replace(/;.*/, ''))) || 'index.js';
  return url.origin === origin ? path : `${url.hostname}/${path}`;
}

export function appFilesOf(recording: Recording, origin: string): { own: NamedFile[]; otherHosts: string[] } {
  const pages = recording.files.filter(({ role, url, body }) => role === 'page' && url.origin === origin && body);
  const origins = [...recording.origins.keys()];
  const own = new Set(origins.filter((candidate) => isAppHost(candidate, origin, pages)));
  const files = [...pages, ...recording.files.filter(({ role, url }) => role !== 'page' && own.has(url.origin))];
  const named = files.map((file): NamedFile => ({ ...file, path: pathOf(file, origin) }));
  const foreign = recording.files.filter(({ role, url }) => role === 'script' && !own.has(url.origin));
  return { own: named, otherHosts: [...new Set(foreign.map(({ url }) => url.hostname))] };
}
