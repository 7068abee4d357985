import type { Span } from '../../input/types.ts';

/** Text that a user can see. */
export interface Message {
  /** With each hole written as `{name}`. */
  readonly text: string;
  /** The translation key that gave it. */
  readonly key?: string;
  /** Where the text stands: in the code, or in a catalogue. */
  readonly span: Span;
}
