import type { Node } from '../syntax/kinds.ts';
import { choose, mapChoice, optionsOf, preferring, together } from './choice.ts';
import { LIMITS } from './limits.ts';
import { type Condition, isNullish, isOpaque, literal, numberOf, stringOf, unknown, type Value } from './value.ts';

const LONGEST_TEXT = 200;

export function partsOf(value: Value): readonly Value[] {
  return value.kind === 'text' ? value.parts : [value];
}

/** The string, if it has no hole. */
export function wholeString(value: Value): string | undefined {
  if (value.kind !== 'text') return stringOf(value);
  return value.parts.every((part) => part.kind === 'literal') ? printText(value) : undefined;
}

/** A string with each hole written as `hole`. */
export function printText(value: Value, hole = '{}'): string {
  return partsOf(value)
    .map((part) => (part.kind === 'literal' ? String(part.value) : hole))
    .join('');
}

export function isStringLike(value: Value): boolean {
  return value.kind === 'text' || stringOf(value) !== undefined;
}

export function textOf(parts: readonly Value[], node: Node): Value {
  if (parts.length > LONGEST_TEXT)
    return { kind: 'text', parts: [...parts.slice(0, LONGEST_TEXT), unknown(node)], node };
  if (parts.length === 1 && stringOf(parts[0]!) !== undefined) return parts[0]!;
  return parts.length ? { kind: 'text', parts, node } : literal('', node);
}

const isAbsent = (value: Value): boolean => isNullish(value) || Number.isNaN(numberOf(value));

/** What a piece can contribute. Nobody means to print `undefined` or `NaN`, nor the blank that stands in for an absent id. */
function printable(piece: Value, node: Node): Value {
  const value = mapChoice(piece, (alternative) => (alternative.kind === 'cell' ? alternative.content() : alternative));
  const hasHole = optionsOf(value).some((option) => isOpaque(option.value));
  const kept = preferring(value, (one) => !isAbsent(one) && !(hasHole && stringOf(one) === ''));
  return mapChoice(kept, (alternative) => (isAbsent(alternative) ? unknown(alternative.node || node) : alternative));
}

interface Draft {
  readonly parts: readonly Value[];
  readonly when: readonly Condition[];
  readonly inQuery: boolean;
}

const opensQuery = (part: Value): boolean => stringOf(part)?.includes('?') ?? false;

function extend(draft: Draft, piece: Value, when: readonly Condition[]): Draft {
  // Compilers start a template with `"".concat(…)`.
  const added = !draft.parts.length && stringOf(piece) === '' ? [] : partsOf(piece);
  return { parts: [...draft.parts, ...added], when, inQuery: draft.inQuery || added.some(opensQuery) };
}

/**
 * Joins pieces into a string, giving one alternative for each way that their choices can go together.
 * After a `?` a choice stays one hole, or ten optional query parameters would make a thousand strings.
 */
export function concat(pieces: readonly Value[], node: Node): Value {
  let drafts: Draft[] = [{ parts: [], when: [], inQuery: false }];
  for (const given of pieces.slice(0, LONGEST_TEXT)) {
    const piece = printable(given, node);
    const options = optionsOf(piece);
    const split = (draft: Draft): Draft[] =>
      draft.inQuery
        ? [extend(draft, piece, draft.when)]
        : options.flatMap((option) => {
            const when = together(draft.when, option.when);
            return when ? [extend(draft, option.value, when)] : [];
          });
    const next = drafts.flatMap(split);
    // One long list is kept. It is several choices multiplied that get out of hand.
    const fits = next.length > 0 && next.length <= Math.max(LIMITS.options, options.length, drafts.length);
    drafts = fits ? next : drafts.map((draft) => extend(draft, piece, draft.when));
  }
  if (pieces.length > LONGEST_TEXT) drafts = drafts.map((draft) => extend(draft, unknown(node), draft.when));
  return choose(drafts.map((draft) => ({ value: textOf(draft.parts, node), when: draft.when })));
}

/** A URL as a browser resolves it against a base. A base that ends in a hole is taken to be a folder. */
export function resolveUrl(url: Value, base: Value, node: Node): Value {
  const [own, start] = [printText(url), printText(base)];
  if (!isStringLike(url) || /^(?:\{\}|\w+:|\/\/)/.test(own)) return url;
  const origin = /^\w+:\/\/[^/{}]+/.exec(start)?.[0];
  if (own.startsWith('/')) return origin ? concat([literal(origin, partsOf(base)[0]!.node), url], node) : url;
  const parts = partsOf(base);
  const last = stringOf(parts.at(-1)!);
  const endsInName = last?.includes('/') && start !== origin;
  const folder = endsInName
    ? [...parts.slice(0, -1), literal(last!.replace(/[^/]*$/, ''), parts.at(-1)!.node)]
    : [base, literal('/')];
  return concat([...folder, url], node);
}
