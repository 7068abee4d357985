// The words that routers use. Minifiers keep them, since they are keys.

/** Keys whose value is what a route shows. */
export const VIEW_KEYS: readonly string[] = `component components element Component render lazy loadComponent
  getComponent asyncComponent lazyComponent page view screen $$slots`.split(/\s+/);

/** Of those, the ones that other things than routes have too. They count only where their value looks like a view. */
export const VAGUE_VIEW_KEYS: readonly string[] = ['render', 'lazy', 'page', 'view', 'screen', 'components', '$$slots'];

/** Keys by which an object is known as the description of a page. */
export const DESCRIPTOR_KEYS: readonly string[] = ['component', 'Component', 'element', 'loadComponent'];

/** Keys whose code runs for a route, beside its view. */
export const LOADER_KEYS: readonly string[] = `loader action clientLoader clientAction resolve beforeEnter beforeLoad
  onEnter layout controller template templateUrl`.split(/\s+/);

export const REDIRECT_KEYS: readonly string[] = ['redirect', 'redirectTo'];
export const CHILDREN_KEYS: readonly string[] = ['children', 'routes', 'childRoutes'];

/** Keys under which a route keeps the app's own data about it. */
export const DATA_KEYS: readonly string[] = ['meta', 'data', 'handle', 'staticData'];
export const TITLE_KEYS: readonly string[] = ['title', 'pageTitle', 'breadcrumb', 'crumb', 'label'];

/** Keys whose functions exist to let a user in or not. */
export const GUARD_KEYS: readonly string[] = ['canActivate', 'canActivateChild', 'canMatch', 'canLoad'];
/** Keys whose functions may do that, or may only load something. */
export const HOOK_KEYS: readonly string[] = ['beforeEnter', 'beforeLoad', 'onEnter', 'loader'];

/** A key or a member that is about who may enter. */
export const ACCESS_WORD =
  /auth(?!or$)|role|permi|privilege|scope|admin|guest|anonym|public|log(?:ged)?_?in|signed_?in|session|token|access|protect|private|middleware|guard|^requires?|^acl|rbac|polic|abilit|^can(?:$|[A-Z])|^(?:feature)?flags?$|^features?$|enterprise|licen[cs]e/i;

/** Of those, the ones that say more than that a user is signed in. */
export const PRIVILEGE_WORD = /role|permi|privilege|scope|admin/i;

/** A value of `type` or `access` that says the same. */
export const ACCESS_VALUE = /^(?:protected|private|authenticated|guest|admin)$/i;

/** React Admin's `<Resource>`: the path that each prop adds to the resource's name. */
export const RESOURCE_VIEWS: Readonly<Record<string, string>> = {
  list: '',
  create: 'create',
  edit: ':id',
  show: ':id/show',
};

/** What AngularJS's `when` and UI-Router's `state` are given. */
export const STATE_KEYS: readonly string[] = `templateUrl template controller component views redirectTo abstract
  loadChildren lazyLoad`.split(/\s+/);

type Mode = 'history' | 'hash' | 'memory';

const byName = new Map<unknown, Mode>([
  ['history', 'history'],
  ['hash', 'hash'],
]);
const byFlag = (on: Mode, off: Mode): ReadonlyMap<unknown, Mode> =>
  new Map([
    [true, on],
    [false, off],
  ]);

/** The options and methods that choose where the path is kept: of Vue Router 3, Ember, Angular, AngularJS and Backbone. */
export const MODE_OPTIONS: readonly { readonly key: string; readonly modes: ReadonlyMap<unknown, Mode> }[] = [
  { key: 'mode', modes: byName },
  { key: 'locationType', modes: byName },
  { key: 'useHash', modes: byFlag('hash', 'history') },
  { key: 'html5Mode', modes: byFlag('history', 'hash') },
  { key: 'pushState', modes: byFlag('history', 'hash') },
];

/** The functions and components that do, where their names survive. */
export const HISTORY_MAKERS: ReadonlyMap<string, Mode> = new Map([
  ...['createBrowserRouter', 'BrowserRouter', 'createBrowserHistory', 'createWebHistory'].map(
    (name) => [name, 'history'] as const,
  ),
  ...['createHashRouter', 'HashRouter', 'createHashHistory', 'createWebHashHistory'].map(
    (name) => [name, 'hash'] as const,
  ),
  ...['createMemoryRouter', 'MemoryRouter', 'createMemoryHistory'].map((name) => [name, 'memory'] as const),
]);
