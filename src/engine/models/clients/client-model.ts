// An HTTP client as data: how it is recognised, and what each of its methods adds to a request.

import type { Call } from '../../spec/types.ts';

export type Encoding = NonNullable<Call['encoding']>;

/** What one call does. A number is the position of the argument that gives a part. */
export interface Row {
  /** The names of the methods. The empty one is a call of the client itself. */
  readonly call: readonly string[];
  /** `named` is the one in the method's own name. */
  readonly method?: string | number;
  /** Where the argument is an object, it is the options. */
  readonly url?: number;
  /** Fixed text before and after that argument. */
  readonly before?: string;
  readonly after?: string;
  readonly base?: number;
  readonly options?: number;
  readonly body?: number;
  readonly query?: number;
  readonly headers?: number;
  /** The part that a name and a value are added to, where the first argument is a string. */
  readonly pair?: 'query' | 'headers' | 'body';
  readonly encoding?: Encoding;
  readonly sends?: true;
  /** The type of the result, where that is another than the receiver's. */
  readonly returns?: string;
}

export interface ClientModel {
  readonly name: string;
  /** The names that it goes by when a page loads it. */
  readonly globals?: readonly string[];
  /** Minifiers keep members, so those that are assigned to one variable mark it. */
  readonly assigned?: readonly string[];
  /** Whether the mark stands for the whole module around it. */
  readonly isModule?: true;
  /** The names of its classes, each by a field that only its constructor assigns. */
  readonly classes?: Readonly<Record<string, string>>;
  /** The keys of its options. The first that is given wins. */
  readonly options?: {
    readonly base?: readonly string[];
    readonly method?: readonly string[];
    readonly query?: readonly string[];
    readonly body?: readonly string[];
    readonly headers?: readonly string[];
  };
  /** Keys of a base that a URL is resolved against, as a browser does, and not put after. */
  readonly resolvedAgainst?: string;
  /** Whether a URL that starts with the base is left alone. */
  readonly skipsRepeatedBase?: true;
  /** How an object is sent as a body. */
  readonly encoding: Encoding;
  /** Whether the data of a GET goes into its query. */
  readonly dataAsQuery?: true;
  /** The members of a result that lead to the reply's body. */
  readonly replyUnder?: readonly string[];
  /** Whether the body is asked for with `json()`, as from `fetch`. */
  readonly repliesAsFetch?: true;
  /** Whether a request is changed in place, and not copied. */
  readonly mutates?: true;
  /** `client` is the type of the library itself. */
  readonly types: Readonly<Record<string, readonly Row[]>>;
}
