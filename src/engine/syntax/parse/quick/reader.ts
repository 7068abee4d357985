import { Flag, Kind } from '../../kinds.ts';
import type { Draft, Part } from '../draft.ts';
import { Scanner, Unexpected } from './scanner.ts';
import { Token } from '../tokens.ts';
import type { Word } from '../../words.ts';

/** The state of the quick parser: its place in the script, and what it has written so far. */
export class Reader extends Scanner {
  /** The Async and Generator flags of the function being read, which make `await` and `yield` operators. */
  within: number = Flag.Async;

  constructor(
    source: string,
    readonly draft: Draft,
  ) {
    super(source, draft.words);
  }

  /** Adds a node that runs from `start` to the last token read. */
  close(kind: Kind, start: number, first: Part = 0, data: Word = 0, flags = 0): Part {
    return this.draft.add(kind, start, this.lastEnd, first, data, flags);
  }

  /** Takes the token as a node of its own. */
  leaf(kind: Kind, data: Word = 0): Part {
    const part = this.draft.add(kind, this.start, this.end, 0, data);
    this.next();
    return part;
  }

  name(): Part {
    if (this.token < Token.Name) throw new Unexpected();
    return this.leaf(Kind.Name, this.word);
  }

  /** Steps over the comma after an item of a list, and tells whether another item comes before `closer`. */
  goesOn(closer: Token): boolean {
    if (this.token !== closer) this.expect(Token.Comma);
    return !this.eat(closer);
  }

  /** Whether a statement may end here, with or without a semicolon. */
  get isAtStatementEnd(): boolean {
    const { token } = this;
    return token === Token.Semicolon || token === Token.BraceClose || token === Token.End || this.isOnNewLine;
  }

  endStatement(): void {
    if (!this.isAtStatementEnd) throw new Unexpected();
    this.eat(Token.Semicolon);
  }
}
