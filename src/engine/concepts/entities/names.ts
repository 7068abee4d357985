// Turns keys and paths into the names of things.
import pluralize from 'pluralize';
import { isReadableName } from '../../link/modules.ts';
import {
  ACTION_WORDS,
  CONTAINER_SUFFIXES,
  DEPENDENT_NAMES,
  NEUTRAL_SEGMENTS,
  QUALIFIERS,
  VAGUE_NAMES,
} from '../../lexicon/data-words.ts';
import type { RequestFact } from '../requests/request.ts';

/** Words whose plural is the name of one thing. */
const ALWAYS_PLURAL =
  /^(?:settings|stats|statistics|preferences|options|details|metrics|data|metadata|media|\w*[^aeiou]is|\w*(?:canvas|alias|ios|macos|dns|tls|aws|sms|cors|https))$/;

const CONFIGURATION = /^(?:settings|config|configuration)$/;

export function wordsOf(text: string): string[] {
  return text
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/([A-Z])([A-Z][a-z]{2})/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

export function singular(words: readonly string[]): string {
  const last = words.at(-1) ?? '';
  return [
    ...words.slice(0, -1),
    !/s$|^people$/.test(last) || ALWAYS_PLURAL.test(last) ? last : pluralize.singular(last),
  ].join(' ');
}

/** `selectedOrderItems` and `ordersById` give "order". A key that says nothing gives ''. */
export function nounOfKey(key: string): string {
  if (!isReadableName(key) || key.startsWith('$') || key.startsWith('__')) return '';
  const words = wordsOf(key.replace(/(?<=.)(?:By|To|For)[A-Z]\w*$/, ''));
  while (words.length > 1 && QUALIFIERS.has(words[0]!)) words.shift();
  while (words.length > 1 && CONTAINER_SUFFIXES.has(words.at(-1)!) && words.at(-2) !== 'specific') words.pop();
  const noun = singular(words);
  const isVague = VAGUE_NAMES.has(key) || VAGUE_NAMES.has(noun.replace(/s$/, '')) || VAGUE_NAMES.has(noun);
  // A participle, as in `sent` or `completed`, says which ones and not what.
  const isParticiple = /^\w{2,}[^e]ed$|^sent$/.test(words.at(-1) ?? '');
  return isVague ||
    isParticiple ||
    QUALIFIERS.has(noun) ||
    noun.length < 3 ||
    /^(?:is|has|on|to|for|non|handle|show|can|\d+) /.test(noun)
    ? ''
    : noun;
}

export function isDependent(noun: string): boolean {
  return DEPENDENT_NAMES.has(noun) || DEPENDENT_NAMES.has(noun.replace(/s$/, ''));
}

/** A name that needs its owner's, after it. "Mail settings" gains nothing from "config". */
export function ownedBy(owner: string, noun: string): string {
  const head = owner.split(' ').at(-1)!;
  return owner.endsWith(noun) || (CONFIGURATION.test(head) && CONFIGURATION.test(noun)) ? owner : `${owner} ${noun}`;
}

export interface Resource {
  readonly noun: string;
  /** Whether the path ends in something done to the resource, as `/orders/{id}/cancel` does. */
  readonly isAction: boolean;
  /** Whether the path shows it to be one of many: by a plural, or by a parameter after it. */
  readonly isCollection: boolean;
}

const isCredential = (words: readonly string[]): boolean =>
  /^(?:api|public|private) (?:key|token)s?$/.test(words.join(' '));

function nounOfSegment(segment: string): string {
  const words = wordsOf(segment.replace(/\.\w+$/, ''));
  while (words.length > 1 && NEUTRAL_SEGMENTS.has(words[0]!) && !isCredential(words)) words.shift();
  while (words.length > 1 && NEUTRAL_SEGMENTS.has(words.at(-1)!) && !isDependent(words.at(-1)!)) words.pop();
  return singular(words);
}

/** What a request is about. */
export function resourceOf(
  { path, operation }: Pick<RequestFact, 'path' | 'operation'>,
  isFetched = false,
): Resource | undefined {
  // An event is named after a thing and what happened to it: `ORDER_LIST_FULL_UPDATE`.
  const subject = operation?.name.replace(/(?:[_:.-](?:list|full|diff|updated?|changed?))+$/i, '');
  const segments = (subject ? [subject] : (path ?? '').split('/')).filter(
    (segment) =>
      /^[a-z_][\w.-]{2,}$/i.test(segment) && !NEUTRAL_SEGMENTS.has(segment) && !/^v\d+$|^(?:for|by)-/.test(segment),
  );
  // Registering makes a user, and `/me` is one.
  const isAccount = /\/(?:register|sign-?up|me)$/.test(path ?? '');
  const isSelf = /\/(?:self|whoami|current[-_]?user)$/i.test(path ?? '');
  if (isSelf || (isAccount && segments.every((one) => /^(?:auth|register|sign-?up)$/.test(one)))) {
    return { noun: 'user', isAction: false, isCollection: true };
  }
  // `import-jobs` is no action where it is fetched, or one of them is picked.
  const isAction = (segment: string): boolean =>
    [wordsOf(segment)[0], wordsOf(segment).at(-1)].some((word) => ACTION_WORDS.has(word ?? '')) &&
    !(wordsOf(segment).length > 1 && /[^s]s$/.test(segment) && (isFetched || /\/\{[^/]*$/.test(path ?? '')));
  const nouns = segments.filter((segment) => !isAction(segment)).map(nounOfSegment);
  const last = nouns.at(-1);
  if (!last || /^(?:url|extra|type|item|value)$/.test(last)) return undefined;
  const owner = isDependent(last)
    ? (nouns.at(-2) ?? (last === 'status' && segments.length > 1 ? nounOfSegment(segments[0]!) : undefined))
    : undefined;
  const segment = segments.findLast((one) => !isAction(one))!;
  return {
    noun: owner ? ownedBy(owner, last) : last,
    isAction: isAction(segments.at(-1)!),
    isCollection: !wordsOf(segment).join(' ').endsWith(last) || (path ?? '').includes(`${segment}/{`),
  };
}

/** The nouns that a path picks one of, the last first. */
export function ownersOf({ path }: Pick<RequestFact, 'path'>): string[] {
  return [...(path ?? '').matchAll(/([\w-]+)\/\{/g)].map((match) => nounOfSegment(match[1]!)).reverse();
}

export function titleOf(noun: string): string {
  const text = noun.replace(
    /\b(?:api|url|id|ssl|sso|mcp|ai|ldap|oidc|saml|aws|http|ip|ui|mfa|cli|sdk|jwt)\b/g,
    (word) => word.toUpperCase(),
  );
  return text.charAt(0).toUpperCase() + text.slice(1);
}
