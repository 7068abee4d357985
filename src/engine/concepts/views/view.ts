// One element tree, whatever made it: JSX, a compiled template, or markup in a string or a page.
import type { Reading, Site } from '../../flow/reading.ts';
import type { Where } from '../../ledger/ledger.ts';
import type { Value } from '../../values/value.ts';

/** A text or an expression that markup is given. */
export interface Bound {
  readonly kind: 'bound';
  readonly at: Where;
  /** The expression, where the script holds it as code. */
  readonly site?: Site;
  /** The expression as a template spells it, where it is not code: `hull.status === 'afloat'`. */
  readonly source?: string;
  /** Set when the text is a translation key, as in `{{t "hull.name"}}`. */
  readonly translates?: boolean;
  value(): Value;
}

export interface ViewCondition {
  readonly test: Bound;
  readonly holds: boolean;
}

export interface View {
  readonly kind: 'view';
  readonly at: Where;
  /** An HTML tag or a component's name. Empty for a fragment, and for a component that has no name left. */
  readonly tag: string;
  /** The function, class or options of the component that it stands for. */
  readonly component?: Site;
  /** By the names that HTML has, without a framework's prefix: `required` for `ng-required`. `model` is a two-way binding. */
  readonly attributes: ReadonlyMap<string, Bound>;
  /** By the event's name in lower case, such as `click`: the code that runs. */
  readonly handlers: ReadonlyMap<string, readonly Site[]>;
  readonly children: readonly (View | Bound)[];
  /** Its own conditions, without those of the views around it. */
  readonly when: readonly ViewCondition[];
  /** The list that it is repeated for. */
  readonly each?: Bound;
}

export interface Template {
  /** The components, controllers or pages' scripts that show it. A route's `roots` or a view's `component` names one. */
  readonly owners: readonly Site[];
  readonly children: readonly (View | Bound)[];
}

/** Reads one template language. */
export type ViewReader = (reading: Reading) => Iterable<Template>;
