// Functions of compilers and frameworks that are never entered, since what they do is known.

export type Behaviour =
  /** Gives back its first argument, as far as we are concerned. */
  | 'identity'
  /** Copies the members of its arguments into one object. */
  | 'merge'
  /** `(object, key, value)` */
  | 'define'
  /** Joins its first two arguments, which are lists. */
  | 'concat'
  /** Joins its arguments with slashes. */
  | 'path'
  /** Babel's `for…of`: gives `{n: () => ({value})}`. */
  | 'iterate'
  /** Calls its first argument and gives the result. */
  | 'run'
  /** Gives the content of a ref, or the result of a getter. */
  | 'unwrap'
  | 'signal'
  | 'computed'
  | 'store'
  | 'inject'
  | 'state'
  | 'ref'
  | 'context'
  | 'element'
  | 'socket.io'
  /** Its result is known by the call alone. */
  | 'opaque';

/** React is shipped as CommonJS, so the names of its functions survive as members. */
export const BEHAVIOUR_BY_NAME: ReadonlyMap<string, Behaviour> = new Map([
  ['useCallback', 'identity'],
  ['useEffectEvent', 'identity'],
  ['useDeferredValue', 'identity'],
  ['memo', 'identity'],
  ['forwardRef', 'identity'],
  ['useMemo', 'run'],
  ['useState', 'state'],
  ['useRef', 'ref'],
  ['useContext', 'context'],
  ['createContext', 'opaque'],
  ['useReducer', 'opaque'],
  ['useSyncExternalStore', 'opaque'],
  ['lazy', 'opaque'],
  ['jsx', 'element'],
  ['jsxs', 'element'],
  ['jsxDEV', 'element'],
  ['createElement', 'element'],
  // Vue's, for builds that load it from a CDN or keep its names.
  ['reactive', 'identity'],
  ['markRaw', 'identity'],
  ['toRefs', 'identity'],
  ['storeToRefs', 'identity'],
  ['defineComponent', 'identity'],
  ['unref', 'unwrap'],
  ['defineStore', 'store'],
]);

export interface FunctionMark {
  readonly behaviour: Behaviour;
  /** One text of each group must stand in the function or in the small functions that it calls. */
  readonly mentions: readonly (readonly string[])[];
  /** None of these may. */
  readonly without?: readonly string[];
  /** In nodes. */
  readonly largest: number;
  readonly parameters?: readonly number[];
  /** Whether it must return its first parameter, pass it on as a first argument, or pass on all its arguments. */
  readonly keepsFirst?: boolean;
  readonly loops?: boolean;
  /** Whether it must take any number of arguments. */
  readonly variadic?: boolean;
}

/** Minifiers rename variables but keep member names and strings, so those identify a function. The first fit wins. */
export const FUNCTION_MARKS: readonly FunctionMark[] = [
  { behaviour: 'run', mentions: [['modulepreload', 'vite:preloadError']], largest: 600, parameters: [2, 3] },
  { behaviour: 'socket.io', mentions: [['forceNew'], ['multiplex'], ['/socket.io']], largest: 500, parameters: [2] },
  { behaviour: 'store', mentions: [['$id'], ['_s']], largest: 200, parameters: [2, 3] },
  { behaviour: 'inject', mentions: [['provides'], ['appContext', '_context']], largest: 130, parameters: [3] },
  { behaviour: 'signal', mentions: [['asReadonly'], ['update'], ['set']], largest: 130, parameters: [2] },
  { behaviour: 'computed', mentions: [['computation']], without: ['source'], largest: 40, parameters: [2] },
  { behaviour: 'element', mentions: [['__v_isVNode'], ['shapeFlag']], largest: 480, parameters: [1, 6, 8] },
  { behaviour: 'identity', mentions: [['__v_isRef']], loops: true, largest: 110, parameters: [1] },
  { behaviour: 'unwrap', mentions: [['__v_isRef'], ['value']], without: ['dep'], largest: 16, parameters: [1] },
  { behaviour: 'identity', mentions: [['Proxy'], ['__v_raw', '__v_isReadonly']], largest: 30, parameters: [1] },
  {
    behaviour: 'path',
    mentions: [['/']],
    without: ['join', 'fetch', 'split'],
    variadic: true,
    loops: true,
    largest: 150,
  },
  { behaviour: 'identity', mentions: [['__esModule']], largest: 200, parameters: [1, 2, 3] },
  { behaviour: 'iterate', mentions: [['n'], ['s'], ['f'], ['done'], ['next']], largest: 260, parameters: [2] },
  { behaviour: 'identity', mentions: [['isArray'], ['TypeError'], ['from']], largest: 330, parameters: [1, 2] },
  { behaviour: 'identity', mentions: [['iterator'], ['done'], ['push']], largest: 220, parameters: [2] },
  {
    behaviour: 'concat',
    mentions: [['concat'], ['slice'], ['arguments'], ['Array']],
    loops: true,
    largest: 110,
    parameters: [3],
  },
  {
    behaviour: 'identity',
    mentions: [
      ['indexOf', 'includes'],
      ['hasOwnProperty', 'propertyIsEnumerable', 'getOwnPropertySymbols'],
    ],
    without: ['push', 'defineProperty'],
    loops: true,
    largest: 200,
    parameters: [2],
  },
  {
    behaviour: 'merge',
    mentions: [['getOwnPropertySymbols', 'getOwnPropertyDescriptors', 'assign']],
    keepsFirst: true,
    largest: 220,
    parameters: [0, 1, 2],
  },
  {
    behaviour: 'define',
    mentions: [['enumerable'], ['configurable'], ['writable']],
    largest: 130,
    parameters: [3],
  },
];

/** A class whose instances are not built by reading its constructor. */
export interface ClassMark {
  /** `cell` for a ref; otherwise the library's name, which its instances then go by. */
  readonly as: string;
  readonly members: readonly string[];
  /** Whether its instances differ by their arguments, and so are kept as the call that made them. */
  readonly keepsCall?: true;
}

export const CLASS_MARKS: readonly ClassMark[] = [
  { as: 'cell', members: ['__v_isRef', 'value'] },
  { as: 'HttpClient', members: ['jsonp', 'request', 'patch', 'head'] },
  { as: 'URLSearchParams', members: ['appendAll', 'getAll', 'clone'], keepsCall: true },
  { as: 'Headers', members: ['maybeSetNormalizedName', 'applyUpdate'], keepsCall: true },
  { as: 'FormGroup', members: ['getRawValue', 'registerControl', 'setControl'], keepsCall: true },
  { as: 'FormBuilder', members: ['group', 'control', 'array', '_reduceControls'], keepsCall: true },
  { as: 'HttpRequest', members: ['serializeBody', 'detectContentTypeHeader'], keepsCall: true },
  { as: 'supabase.SupabaseClient', members: ['removeAllChannels', 'rpc', 'from'], keepsCall: true },
  { as: 'supabase.PostgrestClient', members: ['schemaName', 'rpc', 'from'], keepsCall: true },
  { as: 'GraphQLClient', members: ['rawRequest', 'batchRequests', 'setEndpoint'], keepsCall: true },
];

/** The options under which an HTTP client takes the start of every URL. */
export const BASE_OPTIONS: readonly string[] = ['baseURL', 'baseUrl', 'prefixUrl', 'prefix'];

/** Methods of the platform's objects. The app's only function of such a name is not what every call of it means. */
export const BUILT_IN_METHODS: ReadonlySet<string> = new Set(
  `delete clear filter includes forEach values entries slice splice split replace remove append close focus abort start
  reduce concat match search shift every toString resolve reject assign create apply catch click reload write`.split(
    /\s+/,
  ),
);

/** The utility libraries' own `Object.assign`, and the names that they go by on a page. */
export const MERGING_MEMBERS: ReadonlySet<string> = new Set(['extend', 'assignIn']);
export const MERGING_GLOBALS: ReadonlySet<string> = new Set(['_', '$', 'jQuery', 'angular']);
