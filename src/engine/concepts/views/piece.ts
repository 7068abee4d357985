// A part of a screen while it is drawn. Pieces are shared between screens, and never changed.
import type { Part } from '../../spec/types.ts';
import type { Node } from '../../syntax/kinds.ts';

/** What a piece shows under. */
export interface Circumstance {
  readonly when?: readonly string[];
  /** Lists of the names of roles. Each list must be met by one of its members. */
  readonly access?: readonly (readonly string[])[];
  /** It shows to those who lack a role. */
  readonly denies?: boolean;
  /** The state that it depends on. */
  readonly flags?: readonly string[];
}

export interface Shown extends Circumstance {
  /**
   * A `value` is known only at run time. `opened` stands for the component at `site`, which code opens as a dialog,
   * and `outlet` for the place of a route inside this one.
   */
  readonly kind: Part['kind'] | 'value' | 'label' | 'option' | 'cell' | 'opened' | 'outlet';
  readonly site: Node;
  readonly text?: string | undefined;
  /** Whether it runs on into the text beside it. */
  readonly isInline?: boolean;
  readonly isTranslated?: boolean;
  /** The expressions whose values it displays. */
  readonly reads?: readonly Node[] | undefined;
  readonly field?: Part['field'];
  /** Whether a field's text is only its placeholder. */
  readonly isHinted?: boolean;
  /** The code that runs when it is used. */
  readonly code?: readonly Node[] | undefined;
  /** The path or the name of the route that it links to. */
  readonly to?: string | undefined;
  readonly submits?: boolean;
  readonly children?: readonly Shown[] | undefined;
}

export function under(circumstance: Circumstance, pieces: readonly Shown[]): Shown[] {
  const { when = [], access = [], flags = [], denies } = circumstance;
  return pieces.map((piece) => ({
    ...piece,
    isInline: false,
    ...(when.length > 0 && { when: [...new Set([...when, ...(piece.when ?? [])])] }),
    ...(access.length > 0 && { access: [...access, ...(piece.access ?? [])] }),
    ...(flags.length > 0 && piece.kind === 'dialog' && { flags: [...flags, ...(piece.flags ?? [])] }),
    ...(denies && { denies }),
  }));
}

export const isWords = ({ kind }: Shown): boolean => kind === 'text' || kind === 'label' || kind === 'heading';

/** Whether a text is for people: no key, class name, address or lone hole. */
export function isReadable({ text = '', isTranslated }: Shown): boolean {
  const words = text.replace(/\{\w*\}/g, '').trim();
  if (!/\p{L}{2}|[^\0-\u024f]\p{L}/u.test(words)) return false;
  return (
    isTranslated === true ||
    !/^[\w$]+(?:[_.:][\w$-]*)+[\w_]$|^\S+\.\S+\.$|^[a-z]+(?:[A-Z-]\w*)+$|^(?:\w+:)?\/\S*$|^#[\da-f]+$|^(?:px|r?em)$|^[.\w-]+ ?\{.*:/.test(
      words,
    )
  );
}

const tidied = (text: string): string =>
  text
    .replace(/<\/?\w[^<>]*>|&nbsp;/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

/** Joins runs of texts and values into sentences, and drops what nobody reads. */
export function sentences(pieces: readonly Shown[], gap = ' '): Shown[] {
  const done: Shown[] = [];
  let run: Shown[] = [];
  const add = (piece: Shown): void => {
    if (piece.kind !== 'text' || isReadable(piece)) done.push(piece);
    else if (piece.reads?.length) done.push({ ...piece, kind: 'value', text: '{value}' });
  };
  const close = (): void => {
    const words = run.find((piece) => piece.kind === 'text' && isReadable(piece));
    const text = tidied(run.map((piece) => piece.text).join(gap)).replace(/ (?=[.,:?!)](?: |$))/g, '');
    if (words) add({ ...words, text, isInline: false, reads: run.flatMap((piece) => piece.reads ?? []) });
    else done.push(...run.filter(({ kind }) => kind === 'value').map((piece) => ({ ...piece, isInline: false })));
    run = [];
  };
  for (const piece of pieces) {
    if (run.length && !piece.isInline) close();
    if (piece.isInline) run.push(piece);
    else add(piece.kind === 'text' ? { ...piece, text: tidied(piece.text!) } : piece);
  }
  if (run.length) close();
  return done;
}

export function findPiece(pieces: readonly Shown[], fits: (piece: Shown) => boolean): Shown | undefined {
  for (const piece of pieces) {
    const found = fits(piece) ? piece : piece.kind !== 'dialog' && findPiece(piece.children ?? [], fits);
    if (found) return found;
  }
  return undefined;
}

export function replacing(pieces: readonly Shown[], old: Shown, fresh: Shown): Shown[] {
  return pieces.map((piece) => {
    if (piece === old) return fresh;
    const holds = piece.children && findPiece(piece.children, (inner) => inner === old);
    return holds ? { ...piece, children: replacing(piece.children, old, fresh) } : piece;
  });
}
