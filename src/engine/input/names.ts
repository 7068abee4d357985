// What a file's path says about it.

export type NameKind = 'script' | 'page' | 'data' | 'map' | 'archive' | 'recording' | 'source' | 'asset' | 'unknown';

const KINDS: readonly (readonly [NameKind, RegExp])[] = [
  ['script', /\.[cm]?js$/i],
  ['page', /\.(html?|xhtml|ejs|hbs)$/i],
  ['data', /\.(json|webmanifest)$/i],
  ['map', /\.map$/i],
  ['archive', /\.(zip|tgz|tar|war|jar)$/i],
  ['recording', /\.har$/i],
  ['source', /\.([cm]?ts|[jt]sx|vue|svelte|coffee)$/i],
  [
    'asset',
    /\.(css|s[ac]ss|less|png|jpe?g|gif|svg|webp|avif|ico|bmp|woff2?|[ot]tf|eot|mp[34]|webm|ogg|wav|mov|pdf|txt|md|xml|ya?ml|csv|wasm|dll|lock|flow|snap|bak|orig)$/i,
  ],
];

const CLUTTER = /(^|\/)(__MACOSX|\.git|\.hg|\.svn|\.DS_Store|Thumbs\.db|\._[^/]*)(\/|$)/;
/** A bundler can copy a package's files into a build, under its folder of assets. */
const SHIPPED_PACKAGES = /(^|\/)(assets|static|js|vendor)\/node_modules(\/|$)/;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** With its closing slash, or empty at the root. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** Whether a file or folder is never part of an app. Hosts can skip these without listing them. */
export function isClutter(path: string): boolean {
  return CLUTTER.test(path) || (/(^|\/)node_modules(\/|$)/.test(path) && !SHIPPED_PACKAGES.test(path));
}

/** One spelling of a path, always within the root: `..` cannot climb out of it. */
export function cleanPath(path: string): string {
  const segments: string[] = [];
  for (const segment of path.replace(/^[A-Z]:(?=[\\/])/i, '').split(/[\\/]/)) {
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}

export function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** The path that a reference in the file at `from` leads to. */
export function resolvePath(from: string, reference: string): string {
  const path = decodePath(reference.replace(/[?#].*/s, ''));
  return cleanPath(/^(\/|[a-z]+:)/i.test(path) ? path.replace(/^([a-z]+:)?\/\/[^/]*/i, '') : folderOf(from) + path);
}

function kindOfAddress(address: string): NameKind {
  return KINDS.find(([, pattern]) => pattern.test(address))?.[0] ?? 'unknown';
}

/** The name that the server knew: without `.gz`, a mirror's `?v=3` or `@v=3`, or a browser's `.download`. */
export function addressOf(path: string): string {
  const name = baseName(path)
    .replace(/(?<=\.([cm]?js|json|html?|map))(\?|@|%3F).*$/is, '')
    .replace(/(?<=.)\.(gz|br)$/i, '');
  // Browsers translate ".download", so any unknown word after ".js" counts.
  return folderOf(path) + (kindOfAddress(name) === 'unknown' ? name.replace(/(?<=\.[cm]?js)\.[^.]+$/i, '') : name);
}

export function kindOfName(path: string): NameKind {
  return kindOfAddress(addressOf(path));
}

export function isCode(kind: NameKind): boolean {
  return kind === 'script' || kind === 'page' || kind === 'data';
}

/** "a, b, c and 4 more" */
export function someOf(names: readonly string[], most = 3): string {
  const shown = names.slice(0, most).join(', ');
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}
