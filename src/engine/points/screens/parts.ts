// The pieces of a screen as the specification's parts.

import type { Screens } from '../../concepts/screens/screens.ts';
import { findPiece, isWords, type Shown } from '../../concepts/views/piece.ts';
import type { Reading, Site } from '../../flow/reading.ts';
import { EMPTY_TEXT, LOADING_TEXT } from '../../lexicon/views.ts';
import { uniqueBy } from '../../spec/grouping.ts';
import { compareText, findingId } from '../../spec/ids.ts';
import type { Access, Evidence, Part } from '../../spec/types.ts';
import { LIMITS } from '../../values/limits.ts';
import { callIdsOf } from '../call-links.ts';
import { sectioned, withoutRepeats } from './tidy.ts';

export interface PartSources {
  readonly reading: Reading;
  readonly screens: Screens;
  /** The field of a reply that an expression displays. */
  shownAt(site: Site): string | undefined;
  /** The rules of the input at a site. */
  rulesAt(site: Site, name: string | undefined): string[];
  /** The path of the route that a link leads to from a screen. */
  routeTo(target: string, from: string): string | undefined;
}

const KINDS: Partial<Record<Shown['kind'], Part['kind']>> = {
  value: 'text',
  label: 'text',
  option: 'text',
  cell: 'section',
};
const LONGEST_QUOTE = 80;
const MOST_CONDITIONS = 3;

export function accessOf(lists: readonly (readonly string[])[]): Access {
  const all = lists.map((names) => [...new Set(names)].map((name) => findingId('roles', name)).sort(compareText));
  return uniqueBy(all, (list) => list.join());
}

/** Writes the parts of one screen. */
export class PartWriter {
  /** How many more parts the screen has room for. */
  room: number = LIMITS.screenParts;
  private readonly dialogs = new Map<string, Shown>();
  private readonly written = new Set<string>();

  constructor(
    private readonly from: PartSources,
    private readonly path: string,
  ) {}

  write(pieces: readonly Shown[]): Part[] {
    this.findDialogs(pieces, new Set());
    return this.parts(pieces, []);
  }

  private findDialogs(pieces: readonly Shown[], seen: Set<readonly Shown[]>): void {
    if (seen.has(pieces)) return;
    seen.add(pieces);
    for (const piece of pieces) {
      for (const flag of piece.flags ?? []) if (!this.dialogs.has(flag)) this.dialogs.set(flag, piece);
      this.findDialogs(piece.children ?? [], seen);
    }
  }

  /** `submit` is the code of the form that they stand in. */
  private parts(pieces: readonly Shown[], submit: readonly Site[]): Part[] {
    return sectioned(withoutRepeats(pieces.flatMap((piece) => this.part(piece, submit))));
  }

  private part(piece: Shown, submit: readonly Site[]): Part[] {
    const { from } = this;
    if (piece.kind === 'opened' || piece.kind === 'outlet' || this.room < 0) return [];
    // A dialog or a menu that several controls share is described once.
    const key = `${piece.site} ${piece.text} ${piece.children?.length} ${piece.children?.[0]?.text}`;
    const isLarge = (piece.children?.length ?? 0) > 2 && piece.text !== undefined;
    if (isLarge && this.written.has(key)) return [];
    if (isLarge) this.written.add(key);

    const children = this.parts(piece.children ?? [], piece.kind === 'form' ? (piece.code ?? []) : submit);
    const shows = piece.reads?.map((site) => from.shownAt(site)).find(Boolean);
    const does = piece.kind === 'form' || piece.kind === 'dialog' ? undefined : this.does(piece, submit);
    const text =
      piece.kind === 'value' || (!shows && !does && /^\{\w+\}$/.test(piece.text ?? '')) ? undefined : piece.text;
    const isBlank = !text && !shows && !does && !piece.field;
    if (isBlank && (!children.length || piece.kind === 'cell' || piece.kind === 'button' || piece.kind === 'link'))
      return children;
    this.room--;
    const rules = piece.field ? from.rulesAt(piece.site, piece.field.name) : [];
    const when = piece.when?.slice(-MOST_CONDITIONS).join(' and ');
    return [
      {
        kind: kindOf(piece),
        ...(text && { text }),
        evidence: [shortened(from.reading.evidenceAt(piece.site))],
        ...(when && { when }),
        ...(piece.access && { access: accessOf(piece.access) }),
        ...(shows && { shows }),
        ...(piece.field && { field: { ...piece.field, ...(rules.length > 0 && { rules }) } }),
        ...(does && { does }),
        ...(children.length > 0 && { children }),
      },
    ];
  }

  private does({ code = [], submits, to }: Shown, submit: readonly Site[]): Part['does'] {
    const { screens } = this.from;
    const all = submits && !code.length ? submit : code;
    if (!all.length && !to) return undefined;
    const own = screens.effectsOf(all);
    // A dialog without fields asks before the work is done.
    const flags = own.flags.filter((flag) => !own.requests.length || flag.startsWith('opened'));
    const dialog = flags.map((flag) => this.dialogs.get(flag)).find(Boolean);
    const asks = dialog && !findPiece(dialog.children ?? [], ({ kind }) => kind === 'field');
    const later = asks
      ? screens.effectsOf([dialog, ...(dialog.children ?? [])].flatMap((piece) => piece.code ?? []))
      : undefined;
    const effects = later?.requests.length
      ? { ...later, confirmation: dialog!.text ?? dialog!.children?.find(isWords)?.text }
      : own;
    const { confirmation, message } = effects;
    const calls = callIdsOf(effects.requests);
    const target = to ?? effects.to;
    const opens = target && this.from.routeTo(target, this.path);
    const does = {
      ...(confirmation && { confirmation }),
      ...(calls.length > 0 && { calls }),
      ...(message && { message }),
      ...(opens && { opens }),
      ...(dialog?.text && effects === own && { dialog: dialog.text }),
    };
    return Object.keys(does).length ? does : undefined;
  }
}

function kindOf({ kind, text = '', when }: Shown): Part['kind'] {
  const isSaid = kind === 'text' || kind === 'heading';
  if (isSaid && LOADING_TEXT.test(text)) return 'loading';
  if (
    isSaid &&
    (EMPTY_TEXT.test(text) ||
      (kind === 'text' && text.split(' ').length > 2 && /^the number of .* is 0$/.test(when?.at(-1) ?? '')))
  )
    return 'empty';
  return KINDS[kind] ?? (kind as Part['kind']);
}

/** An element's whole code says no more than its start. */
function shortened(evidence: Evidence): Evidence {
  const { text = '', length = text.length } = evidence;
  return text.length > LONGEST_QUOTE
    ? { ...evidence, text: text.slice(0, LONGEST_QUOTE).replace(/[\ud800-\udbff]$/, ''), length }
    : evidence;
}
