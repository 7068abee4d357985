import type { Node } from '../syntax/kinds.ts';
import type { Embedded } from '../syntax/string-literals.ts';
import type { Tree } from '../syntax/tree.ts';
import { Expressions } from './expressions.ts';
import type { Piece } from './writing.ts';

export interface TemplateSource extends Embedded {
  /** The String or the Sum that holds it; 0 for a page or a part of one. */
  readonly node: Node;
  /** What code calls it by: a page's path, or the id of its `<script>`. */
  readonly name?: string | undefined;
  readonly isPage: boolean;
  /** It may hold what a server wrote about a person. */
  readonly isRecorded: boolean;
}

/** A template language is read by writing it as the element calls that JSX compiles to. */
export interface TemplateLanguage {
  readonly name: string;
  /** Whether the app could hold such templates at all. */
  isUsed(tree: Tree): boolean;
  fits(source: Omit<TemplateSource, 'spanOf'>): boolean;
  translate(source: TemplateSource, expressions: Expressions): Piece[];
}
