// What tells a component, all of which runs when it is shown, from a service or a store, whose members run when used.

/** A class with such a member is a React, Angular, Lit or Vue class component. */
export const COMPONENT_MEMBER = /^(?:render|componentDid|componentWill|ɵcmp$|ɵdir$|ɵpipe$|connectedCallback$|mounted$)/;

/** Methods that a router calls on a guard or a resolver. */
export const CALLED_BY_FRAMEWORK: ReadonlySet<string> = new Set(
  'canActivate canActivateChild canDeactivate canLoad canMatch resolve initialize'.split(' '),
);

/** An object with code under such a key is options for a framework: a component, a directive, a query, a column. */
export const OPTION_KEYS: ReadonlySet<string> = new Set(
  `setup render template methods computed components mixins mounted created beforeMount asyncData watch view oninit
  queryFn mutationFn cell Cell`.split(/\s+/),
);

/** The keys under which Vuex and Pinia keep a store's members. */
export const STORE_GROUPS: ReadonlySet<string> = new Set(['actions', 'getters', 'mutations']);

/** Names that the platform's own objects have, so that reading one from an unknown owner says nothing. */
export const BUILT_IN_MEMBERS: ReadonlySet<string> = new Set(
  `get set has add delete clear keys values entries forEach map filter find findIndex some every reduce push pop shift
  slice splice sort join concat includes indexOf replace split trim match test then catch finally call apply bind
  length value current toString toJSON constructor next error open close send on off emit subscribe remove focus
  getItem setItem removeItem addEventListener removeEventListener startsWith endsWith default id name type`.split(
    /\s+/,
  ),
);

/** A component that reads one of these shows content that it is given. */
export const CONTENT_WORDS: readonly string[] = ['children', '$slots', 'ngContentSelectors'];

/** Components that show whichever of the app's layouts the route names, and so refer to all of them. */
export const LAYOUT_CHOOSERS: ReadonlySet<string> = new Set(['NuxtLayout']);

/** Functions that give back a function or a component with the same parameters. */
export const PLAIN_WRAPPERS: ReadonlySet<string> = new Set(['memo', 'forwardRef', 'useCallback']);

/** Props that an element can get without their being written on it, as from a form's field around it. */
export const INJECTED_PROPS: ReadonlySet<string> = new Set(['children', 'value', 'checked', 'onChange', 'length']);

/** Keys under which Vue keeps functions whose `this` is the whole component. */
export const METHOD_GROUPS: ReadonlySet<string> = new Set(['methods', 'computed', 'watch']);

/** Texts that redux-saga's code holds. */
export const SAGA_MARKS: readonly string[] = ['@@redux-saga/', '@@redux-saga/IO'];

/** The name of a flag that is up while some work is under way. */
export const BUSY_FLAG = /[a-z]{3}ing$|InProgress$|[bB]usy$/;

/** The props of a component such as `<If condition then else>`, each with the outcome that shows it. */
export const SHOWN_BY_CONDITION: ReadonlyMap<string, boolean> = new Map([
  ['show', true],
  ['then', true],
  ['elseShow', false],
  ['else', false],
]);

/** The names that MUI, Element and Vuetify give their components. */
export const LIBRARY_COMPONENT = /^(?:Mui|El|V)[A-Z][a-z]/;
