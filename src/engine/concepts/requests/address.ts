// Turns a URL's value into a path pattern.
import pluralize from 'pluralize';
import { isReadableName } from '../../link/modules.ts';
import type { Node } from '../../syntax/kinds.ts';
import { alternativesOf } from '../../values/choice.ts';
import { globalPath, readPath, rootOf } from '../../values/terms.ts';
import { partsOf, textOf } from '../../values/text.ts';
import { literal, stringOf, unknown, type Value } from '../../values/value.ts';

export interface Address {
  /** With `{name}` for each part that is known only at run time. */
  readonly path: string;
  /** The path with `{}` for each of those. */
  readonly pattern: string;
  readonly origin?: string;
  /** The name of what comes before the path at run time. */
  readonly base?: string;
  /** How many segments have fixed text. */
  readonly fixed: number;
  /** The holes before the path, in it, and glued to its end. */
  readonly before: readonly Value[];
  readonly holes: readonly Value[];
  readonly tail: readonly Value[];
  readonly query: Value;
  readonly pieces: readonly Node[];
  /** Whether it ends in a slash, which some servers insist on. */
  readonly isFolder: boolean;
  /** Whether the browser resolves it against the page's own address. */
  readonly isRelative: boolean;
  /** Whether it was written with a slash, as paths are and most other strings are not. */
  readonly slashed: boolean;
}

/** Holes are written as characters of the private use area while the text is taken apart. */
const FIRST_HOLE = 0xe000;
const HOLE = '[\\ue000-\\uf8ff]';
const HOLES = new RegExp(HOLE, 'g');
const HAS_HOLE = new RegExp(HOLE);
const HOLE_RUNS = new RegExp(`${HOLE}+`, 'g');
const PLACEHOLDER = /\$?\{\{? ?([\w.-]+) ?\}\}?|(?<=\/):([a-z]\w*)|<%=?.*?%>|__[A-Z_]+__|%[A-Z_]{4,}%/g;
const AUTHORITY = new RegExp(`^((?:https?|wss?)?${HOLE}*:?)//([^/]*)`, 'i');
const LEADING = new RegExp(`^(?:[/:]*${HOLE}+(?::(?:\\d+|${HOLE}+))?(?=/|$))*(?:/*${HOLE}+(?=[a-z]))?`);
const GLUED_TAIL = new RegExp(`(?<=[a-zA-Z0-9]|${HOLE})${HOLE}+$`);
/** A UUID that is put together from its five parts is one parameter. */
const GENERATED_ID = new RegExp(`^(${HOLE})${HOLE}*(?:-${HOLE}+){4}$`);
const VAGUE_NAMES = new Set('value current id uuid _id key props params data state target length toString'.split(' '));

interface Hole {
  readonly value: Value;
  readonly name?: string;
}

function nameOfHole(value: Value): string | undefined {
  const names = alternativesOf(value).map((one) =>
    readPath(one).findLast((name) => name !== 'value' && name !== 'current'),
  );
  return names.find(
    (name) => name !== undefined && /^[a-z_]\w*$/i.test(name) && (name === 'id' || isReadableName(name)),
  );
}

function camelCase(words: string): string {
  return words
    .replace(/[^a-z\d]+([a-z\d])?/gi, (_, letter?: string) => letter?.toUpperCase() ?? '')
    .replace(/^./, (first) => first.toLowerCase());
}

/** `/orders/{e}` becomes `/orders/{orderId}`. */
function readableName(hole: Hole, before: string): string {
  if (hole.name && !VAGUE_NAMES.has(hole.name)) return hole.name;
  const noun =
    /^[a-z][\w-]+$/i.test(before) && !/^(?:api|v\d+)$|data$/.test(before) ? camelCase(pluralize.singular(before)) : '';
  if (noun && (hole.name !== undefined || pluralize.isPlural(before)))
    return `${noun}${hole.name === 'key' ? 'Key' : 'Id'}`;
  return hole.name === 'id' ? 'id' : 'param';
}

/** The text before the query, with a character for each hole, and the query's parts. */
function spell(url: Value, holes: Hole[], pieces: Node[]): [text: string, query: Value[]] {
  const mark = (hole: Hole): string => String.fromCharCode(FIRST_HOLE + holes.push(hole) - 1);
  const parts = partsOf(url);
  let text = '';
  for (const [at, part] of parts.entries()) {
    if (part.kind !== 'literal') {
      if (part.kind === 'application' && globalPath(part.callee) === 'URLSearchParams') return [text, parts.slice(at)];
      text += mark({ value: part, name: nameOfHole(part) });
      continue;
    }
    const piece = String(part.value).replace(HOLES, '');
    // `name=` can only be in a query, whose `?` was left to a condition.
    if (/^[a-z_]\w*=/i.test(piece) && text) return [text, parts.slice(at)];
    const following = stringOf(parts[at + 1] ?? unknown(0));
    // A blank where a segment belongs is state that has not been filled yet.
    if (!piece && /[^/]\/$/.test(text) && (at === parts.length - 1 || /^[/?#]/.test(following ?? '')))
      text += mark({ value: unknown(part.node) });
    const end = piece.search(/[?#&]/);
    const own = end < 0 ? piece : piece.slice(0, end);
    if (/\w/.test(own) && part.node) pieces.push(part.node);
    text += own.replace(PLACEHOLDER, (_, braced?: string, colon?: string) =>
      mark({ value: unknown(part.node), name: camelCase(braced ?? colon ?? '') }),
    );
    if (end >= 0) return [text, [literal(piece.slice(end), part.node), ...parts.slice(at + 1)]];
  }
  return [text, []];
}

function namePath(segments: readonly string[], holeAt: (mark: string) => Hole): string {
  const used = new Map<string, number>();
  const named = segments.map((segment, at) =>
    !HAS_HOLE.test(segment)
      ? segment
      : segment.replace(GENERATED_ID, '$1').replace(HOLE_RUNS, (marks) => {
          const name = readableName(holeAt(marks), segments[at - 1] ?? '');
          const count = (used.get(name) ?? 0) + 1;
          used.set(name, count);
          return `{${name}${count > 1 ? count : ''}}`;
        }),
  );
  return `/${named.join('/')}`;
}

/** Undefined for what cannot be the address of a server: prose, `data:`, markup. */
export const addressOf = (url: Value): Address | undefined => readAddress(url, false);

/** With `startsAtOrigin`, a hole that follows the page's origin is a parameter of the path, and no base. */
export function readAddress(url: Value, startsAtOrigin: boolean): Address | undefined {
  const holes: Hole[] = [];
  const pieces: Node[] = [];
  const [spelled, query] = spell(url, holes, pieces);
  const holeAt = (mark: string): Hole => holes[mark.charCodeAt(0) - FIRST_HOLE]!;
  const valuesIn = (text: string): Value[] => (text.match(HOLES) ?? []).map((mark) => holeAt(mark).value);
  const [authority = '', scheme = '', host = ''] = AUTHORITY.exec(spelled.trim()) ?? [];
  // Two slashes after a hole are most often a base that ends in one, joined to a path that starts with one.
  const hasHost = scheme.endsWith(':') || /\.[a-z]{2,}(?::\d+)?$/i.test(host);
  let rest = spelled.trim().slice(hasHost ? authority.length : 0);
  if (/[\s<>"{}\\^|]/.test(rest) || /^[a-z][a-z-]+:/i.test(rest)) return undefined;
  const fixedHost = hasHost && /[a-z\d]{2}/i.test(host.replace(/:.*/, ''));
  const origin = fixedHost
    ? `${/^[a-z]+:$/i.test(scheme) ? scheme : ''}//${host.replace(/^.*@/, '').replace(HOLES, '{name}')}`
    : undefined;
  const [first] = valuesIn(rest.charAt(0));
  const ownOrigin = startsAtOrigin && (first ? globalPath(first) === 'location.origin' : rest.startsWith('/'));
  const leading = origin ? '' : ownOrigin ? rest.slice(0, first ? 1 : 0) : LEADING.exec(rest)![0];
  rest = rest.slice(leading.length);
  const tail = GLUED_TAIL.exec(rest)?.[0] ?? '';
  rest = rest.slice(0, rest.length - tail.length);
  const segments: string[] = [];
  for (const segment of rest.split('/')) {
    if (segment === '..') segments.pop();
    else if (segment && segment !== '.') segments.push(segment);
  }
  const before = valuesIn((hasHost ? authority : '') + leading);
  const prefix = valuesIn(leading).find((value) => !/^location\.(?:origin|host|protocol|port)/.test(globalPath(value)));
  const path = namePath(segments, holeAt);
  return {
    path,
    pattern: path.replace(/\{\w*\}/g, '{}'),
    origin,
    base: prefix && ((globalPath(rootOf(prefix)) === 'location' ? undefined : nameOfHole(prefix)) ?? 'base'),
    fixed: segments.filter((segment) => /[a-z\d]/i.test(segment)).length,
    before,
    holes: valuesIn(rest),
    tail: valuesIn(tail),
    query: textOf(query, url.node),
    pieces,
    isFolder: segments.length > 0 && rest.endsWith('/'),
    isRelative: /^(?:\.\/|[a-z_])/i.test(spelled) && !hasHost,
    slashed: spelled.includes('/'),
  };
}
