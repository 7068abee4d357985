// Where an expression stands while a screen is drawn: inside which calls, and which uses of components.
import type { Node } from '../../syntax/kinds.ts';
import type { Shown } from './piece.ts';
import type { Widget } from './widgets.ts';

export interface ViewScope {
  /** Later scopes have higher numbers. */
  readonly id: number;
  /** The function whose parameters it gives, or 0. */
  readonly fn: Node;
  readonly args: readonly (Ref | undefined)[];
  /** What `this` is. */
  readonly self: Ref | undefined;
  /** The scope that its code stands in, and the one that it is drawn from. */
  readonly parent: ViewScope | undefined;
  readonly caller: ViewScope | undefined;
}

/** An expression in its scope, or what one use of a component gives it. Node 0 without props is a value left out. */
export interface Ref {
  readonly node: Node;
  readonly scope: ViewScope | undefined;
  readonly props?: Props;
  /** A fixed text that is only a part of the string at `node`. */
  readonly text?: string;
  /** With `props`: it is the component itself, which has its own members too. */
  readonly isSelf?: boolean;
  /** It is one of several results or assignments, and holds under the conditions around it. */
  readonly isGuarded?: boolean;
  /** It stands for any content, in a component that is drawn to learn what it is. */
  readonly isSample?: boolean;
  /** For a prop: whether the component was seen to show it. */
  isShown?: boolean;
}

export const LEFT_OUT: Ref = { node: 0, scope: undefined };

export const refTo = (node: Node, scope?: ViewScope): Ref => ({ node, scope });

export const propName = (written: string): string =>
  /^\w+$/.test(written)
    ? written
    : written.replace(/^@/, '').replace(/[-:](\w)/g, (_, letter: string) => letter.toUpperCase());

/** The attributes, handlers and content that an element is given. Its content is `children`. */
export class Props {
  readonly entries = new Map<string, Ref[]>();
  /** Whether it may be given more than is written. */
  isOpen = false;
  readonly asked: Set<string> | undefined;

  set(name: string, ...refs: Ref[]): void {
    this.entries.set(propName(name === 'default' ? 'children' : name), refs);
  }

  get(name: string): Ref[] | undefined {
    return this.entries.get(name === 'default' ? 'children' : name);
  }

  first(names: readonly string[]): Ref | undefined {
    for (const name of names) if (this.entries.has(name)) return this.entries.get(name)![0];
    return undefined;
  }
}

/** One element, whichever framework wrote it. */
export interface View {
  readonly site: Node;
  readonly scope: ViewScope | undefined;
  /** Its tag, or the name of its component where one survives. */
  readonly name: string;
  /** The app's components and templates that draw it. */
  readonly code: readonly Node[];
  readonly props: Props;
  /** What its component is, where that is not opened. */
  readonly widget?: Widget;
  /** For content that is no expression, such as Angular's and Svelte's. */
  readonly content?: () => Shown[];
}
