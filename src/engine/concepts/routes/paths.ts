// One spelling for the paths of every router.

const REGEX_PARAMETER = /(:\w+)\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g;

/** `:id(\d+)` and `{id:int}` are `:id`; `:rest(.*)*`, `**` and `*rest` are `*`. */
export function normalPath(written: string): string {
  return written
    .replace(/^\/?#!?(?=\/)/, '')
    .replace(/\(\/(:\w+)\)|\{\/(:\w+)\}/g, '/$1$2?')
    .replace(REGEX_PARAMETER, (_, name: string, pattern: string) => (/^\.[*+]\??$/.test(pattern) ? '*' : name))
    .replace(/\{(\w+)(?::[^}]*)?\}/g, ':$1')
    .replace(/:\w+(?:[*+]|\.\.\.)|\(\.\*\)|\*[*+?]*\w*/g, '*')
    .replace(/\*[*+?]+/g, '*')
    .replace(/\?\w.*|\(\/\)$/, '');
}

/** Folders as Next.js and SvelteKit name them: `(group)/[id]/[...rest]`. */
export function pathOfFolders(folders: string): string {
  const segments = folders
    .split('/')
    .filter((segment) => !/^(?:\(.*\)|@.*)$/.test(segment))
    .map((segment) =>
      segment
        .replace(/\[\[?\.\.\.[^\]]+\]\]?/, '*')
        .replace(/\[\[([\w-]+)(?:=\w+)?\]\]/g, (_, name: string) => `:${name.replaceAll('-', '_')}?`)
        .replace(/\[([\w-]+)(?:=\w+)?\]/g, (_, name: string) => `:${name.replaceAll('-', '_')}`),
    );
  return joinPaths('/', segments.join('/'));
}

/** Puts a path under another, whose `*` it takes the place of. */
export function joinPaths(parent: string, child: string): string {
  const segments = parent
    .replace(/\/?\*$/, '')
    .split('/')
    .filter(Boolean);
  for (const segment of child.split('/')) {
    if (segment === '..') segments.pop();
    else if (segment && segment !== '.') segments.push(segment);
  }
  return `/${segments.join('/')}`;
}

/** Not a file, a URL, a drawing or a field's dotted path. */
export function looksLikeRoute(path: string): boolean {
  if (/[\s,<>=\\]|^\w+:\/\/|^\.\.?\/./.test(path) || path.length > 200) return false;
  return (
    !/\.(?:[cm]?[jt]sx?|vue|json|css|svg|png|jpe?g|md)$/.test(path) &&
    (!/^\w+\.[a-z_][^/]*$/i.test(path) || path.endsWith('.html'))
  );
}

/**
 * A name ends at the first character that no word has; `:{id}x` marks an end that could not be seen otherwise.
 * React Router and Angular also take hyphens into a name that is a whole segment.
 */
export function parametersIn(path: string, takesHyphens: boolean): string[] {
  const pattern = takesHyphens ? /(?<=\/):([\w-]*\w)(?=\??(?:\/|$))|:\{?(\w+)/g : /:\{?(\w+)/g;
  return [...path.matchAll(pattern)].map((match) => match[1] ?? match[2]!);
}

/** Whether a pattern stands for a concrete path. */
export function matchesPath(pattern: string, path: string): boolean {
  const wanted = pattern.split('/');
  const given = path.split('/');
  const fits = wanted.every(
    (segment, at) => segment === '*' || (segment.startsWith(':') && at < given.length) || segment === given[at],
  );
  return fits && (wanted.length === given.length || wanted.at(-1) === '*');
}
