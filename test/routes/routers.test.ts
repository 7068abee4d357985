import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { routeLines } from './lines.ts';

const page = (name) => `export default function Page() { return <h1>${name}</h1>; }`;
const PAGES = `const page = (name) => () => <h1>{name}</h1>;
  const Home = page('Home'), Orders = page('Orders'), Order = page('Order'), Login = page('Login');`;
/** Routers that are not installed stay outside the bundle, as when they come from a CDN. */
const outside = (names) => `const { ${names} } = window.library;`;

const cases = [
  {
    name: 'React Router elements, with descendant routes in a lazy chunk',
    files: {
      'main.jsx': `import { lazy } from 'react'; import { Navigate, Route, Routes } from 'react-router'; ${PAGES}
        const Shop = lazy(() => import('./shop.jsx'));
        function Private({ children }) { return window.session.isLoggedIn ? children : <Navigate to="/login" />; }
        const table = [{ path: '/login', title: 'Sign in', component: Login }, { path: '/shops/:shopId/*', component: Shop }];
        export const App = () => <Routes>
          {table.map((entry) => <Route key={entry.path} path={entry.path} element={<entry.component />} />)}
          <Route path="orders" element={<Private><Orders /></Private>}>
            <Route index element={<Navigate to="open" />} />
            <Route path=":state" element={<Order />} />
          </Route>
          {window.user.isAdmin && <Route path="audit" element={<Home />} />}
        </Routes>;`,
      'shop.jsx': `import { Route, Routes } from 'react-router';
        const Tabs = () => <Routes><Route path="/stock" element={<p>Stock</p>} /><Route path="staff/:id?" element={<p>Staff</p>} />
          <Route path="*" element={<p>Summary</p>} handle={{ title: 'Summary' }} /></Routes>;
        export default function Shop() { return <main><Tabs /></main>; }`,
    },
    routes: [
      '/audit [only if isAdmin]',
      '/login "Sign in"',
      '/orders -> /orders/open [checks isLoggedIn; may redirect to /login]',
      '/orders/:state [checks isLoggedIn; may redirect to /login]',
      '/shops/:shopId "Summary"',
      '/shops/:shopId/* "Summary"',
      '/shops/:shopId/staff/:id?',
      '/shops/:shopId/stock',
    ],
  },
  {
    name: 'React Router 5, with paths under the match',
    files: {
      'main.jsx': `${outside('Route, Switch, Redirect, useRouteMatch, matchPath')} ${PAGES}
        function Shop() { const { path } = useRouteMatch(); return <Switch><Route path={path + '/stock'} component={Home} /></Switch>; }
        function Team({ match }) { return <Route path={\`\${match.url}/:member\`} render={() => <Order />} />; }
        export const isOrder = (at) => matchPath(at, { path: '/only-matched/:id', exact: true });
        export const App = () => <Switch>
          <Route path={['/', '/home']} exact component={Home} />
          <Route path="/orders/:id(\\d+)"><Order /></Route>
          <Route path="/shop" component={Shop} /><Route path="/team" component={Team} />
          <Redirect from="/old" to="/shop" />
        </Switch>;`,
    },
    routes: ['/', '/home', '/old -> /shop', '/orders/:id', '/shop', '/shop/stock', '/team', '/team/:member'],
    gaps: ['/only-matched/:id'],
  },
  {
    name: 'Vue Router, with a factory and routes that are added later',
    files: {
      'main.js': `import { createRouter, createWebHistory } from 'vue-router';
        const View = { template: '<p>view</p>' }, NAMES = { SETTINGS: 'settings' };
        const list = (noun, roles) => ({ path: '/' + noun, name: noun, component: View, meta: { roles } });
        export const router = createRouter({ history: createWebHistory(), routes: [
          { path: '/', redirect: { name: 'orders' } }, list('orders', ['clerk']), list('refunds', ['manager']),
          { path: '/settings', name: NAMES.SETTINGS, component: View, meta: { requiresAuth: true, title: 'Settings' }, children: [
            { path: 'mail', alias: '/mail', component: () => import('./lazy.js') }, { path: '/profile', component: View }] },
          { path: '/:rest(.*)*', component: View },
        ] });
        const modules = [{ routes: [{ path: 'keys', component: View, meta: { inSettings: true } }, { path: '/help', component: View }] }];
        modules.forEach((module) => module.routes.forEach((route) => {
          if (route.meta?.inSettings) router.addRoute(NAMES.SETTINGS, route); else router.addRoute(route);
        }));`,
      'lazy.js': `export default { template: '<p>mail</p>' };`,
    },
    routes: [
      '/ -> /orders',
      '/*',
      '/help',
      '/mail [requiresAuth]',
      '/orders (orders) [roles: clerk]',
      '/profile [requiresAuth]',
      '/refunds (refunds) [roles: manager]',
      '/settings (settings) "Settings" [requiresAuth]',
      '/settings/keys [requiresAuth]',
      '/settings/mail [requiresAuth]',
    ],
  },
  {
    name: 'Angular, with lazy tables and lazy modules',
    files: {
      'main.js': `${outside('provideRouter, inject, Auth, Router')} class Home { static ɵcmp = {}; }
        const onlyAdmins = () => inject(Auth).user.admin ? true : inject(Router).parseUrl('/denied');
        provideRouter([
          { path: '', pathMatch: 'full', redirectTo: 'home' }, { path: 'home', title: 'Home', component: Home },
          { path: 'chat', outlet: 'side', component: Home },
          { path: 'admin', canActivate: [onlyAdmins], loadChildren: () => import('./admin.js').then((m) => m.ADMIN_ROUTES) },
          { path: 'shop', loadChildren: () => import('./shop.js').then((m) => m.ShopModule) }, { path: '**', component: Home },
        ]);`,
      'admin.js': `class Users { static ɵcmp = {}; } export const ADMIN_ROUTES = [{ path: 'users/:id', component: Users }];`,
      'shop.js': `${outside('RouterModule, defineInjector')} class Cart { static ɵcmp = {}; }
        const routes = [{ path: '', component: Cart }, { path: 'cart', component: Cart }];
        const Routing = (() => { class Routing {} Routing.ɵinj = defineInjector({ imports: [RouterModule.forChild(routes)] }); return Routing; })();
        export const ShopModule = (() => { class Shop {} Shop.ɵinj = defineInjector({ imports: [Routing] }); return Shop; })();`,
    },
    routes: [
      '/ -> /home',
      '/*',
      '/admin/users/:id [checks admin; may redirect to /denied]',
      '/home "Home"',
      '/shop',
      '/shop/cart',
    ],
  },
  {
    name: 'TanStack Router, from code and from files',
    files: {
      'main.jsx': `${outside('createRootRoute, createRoute, createFileRoute')} ${PAGES}
        const root = createRootRoute({ component: Home });
        const frame = createRoute({ getParentRoute: () => root, id: 'frame', component: Home });
        const orders = createRoute({ getParentRoute: () => frame, path: '/orders', component: Orders });
        const order = createRoute({ getParentRoute: () => orders, path: '$orderId' }).lazy(() => import('./lazy.jsx'));
        const Files = createFileRoute('/_frame/files/$')({ component: Order, staticData: { title: 'Files' } });
        const files = Files.update({ id: '/files/$', path: '/files/$', getParentRoute: () => frame });
        export const tree = root.addChildren([frame.addChildren([orders.addChildren([order]), files])]);`,
      'lazy.jsx': page('Order'),
    },
    routes: ['/files/* "Files"', '/orders', '/orders/:orderId'],
  },
  {
    name: 'elements that carry their own path, and resources',
    files: {
      'main.jsx': `${outside('Router, Admin, Resource')}
        const Home = () => <p>Home</p>, Profile = () => <p>Profile</p>, Posts = () => <p onClick={() => fetch('/api/posts')}>Posts</p>;
        export const App = () => <Router><Home path="/" /><Profile path="/people/:id" /></Router>;
        export const Back = () => <Admin><Resource name="posts" list={Posts} edit={Profile} /></Admin>;`,
    },
    routes: ['/', '/people/:id', '/posts', '/posts/:id'],
  },
  {
    name: 'AngularJS, UI-Router, Backbone and Ember',
    files: {
      'main.js': `${outside('routeProvider, stateProvider, Backbone, Router')}
        routeProvider.when('/phones/:id', { templateUrl: 'phone.html' }).when('/old', { redirectTo: '/phones/1' });
        stateProvider.state('shop', { url: '/shop', abstract: true, template: '<ui-view/>' })
          .state('shop.item', { url: '/{itemId:int}?tab', templateUrl: 'item.html' });
        export const Main = Backbone.Router.extend({ routes: { 'docs/:page(/:part)': 'show', 'files/*path': 'show' }, show() {} });
        Router.map(function () { this.route('posts', function () { this.route('post', { path: '/:slug' }); }); });`,
    },
    routes: [
      '/docs/:page/:part?',
      '/files/*',
      '/old -> /phones/1',
      '/phones/:id',
      '/posts (posts)',
      '/posts/:slug (posts.post)',
      '/shop/:itemId (shop.item)',
    ],
  },
  {
    name: 'a table that a function maps, with a prefix from each entry',
    files: {
      'main.jsx': `${outside('Route, Switch')} ${PAGES}
        const table = [{ path: '/orders', area: '/admin', component: Orders }, { path: '/login', area: '/auth', component: Login }];
        export const routesOf = (entries) => entries.map((entry) => <Route path={entry.area + entry.path} component={entry.component} />);
        export const App = () => <Switch>{routesOf(table)}</Switch>;`,
    },
    routes: ['/admin/orders', '/auth/login'],
  },
  {
    name: 'a shell that is given its children, and a matcher, which is a gap',
    files: {
      'main.js': `class Page { static ɵcmp = {}; }
        export const inShell = (children) => ({ path: 'app', component: Page, children });
        export const routes = [inShell([{ path: 'home', component: Page }]),
          { matcher: (parts) => parts.length === 2, component: Page, children: [{ path: 'edit', component: Page }] }];`,
    },
    routes: ['/app', '/app/home'],
    gaps: ['{?}'],
  },
  {
    name: "Umi's table",
    files: {
      'main.jsx': `${PAGES} export const load = () => ({ me: fetch('/api/me'),
        routes: { 1: { path: '/', isLayout: true, id: '1' }, 2: { path: '/shop', parentId: '1', id: '2', access: 'canSell' },
          3: { path: 'orders', parentId: '2', id: '3' }, 4: { path: 'old', redirect: 'orders', parentId: '2', id: '4' } },
        routeComponents: { 1: Home, 2: Home, 3: Orders } });`,
    },
    routes: [
      '/shop [access: canSell]',
      '/shop/old -> /shop/orders [access: canSell]',
      '/shop/orders [access: canSell]',
    ],
  },
  {
    name: 'a map from paths to views',
    files: {
      'main.js': `const List = { view: () => window.m('ul') }, Edit = { view: () => window.m('form') };
        window.m.route(document.body, '/list', { '/list': List, '/edit/:id': Edit });`,
    },
    routes: ['/edit/:id', '/list'],
  },
  {
    name: 'menus, breadcrumbs, drawings, fields and requests are no routes',
    files: {
      'main.jsx': `const Item = ({ path, label }) => <a href={path}>{label}</a>, Icon = ({ path }) => <svg><path d={path} /></svg>;
        export const menu = [{ path: '/orders', label: 'Orders', children: [{ path: '/orders/open', label: 'Open' }] }];
        export const fields = [{ path: 'name', component: Item }, { path: 'address.city', component: Item }];
        export const titles = { '/orders': 'Orders', '/staff': 'Staff' };
        export const Menu = () => <nav><Item path="/a" label="A" /><Item path="/b" label="B" /><Icon path="M0 0L4 4" /></nav>;
        export const search = (page) => window.client({ path: '/search', page });
        export const send = () => window.client({ path: '/upload', redirect: 'follow' });`,
    },
    routes: [],
    gaps: ['/orders,/orders/open,/search,/upload'],
  },
  {
    name: 'a path that the server gives is a gap',
    files: {
      'main.js': `export async function start(router) {
          for (const entry of await (await fetch('/api/menu')).json())
            router.addRoute({ path: '/apps/' + entry.slug, component: { template: '<p/>' } });
        }`,
    },
    routes: [],
    gaps: ['/apps/{?}'],
  },
];

describe.each(bundlers)('routes, built by $name', (bundler) => {
  test.each(cases)('$name', { timeout: 120_000 }, async ({ files, routes, gaps = [] }) => {
    const spec = await specOf(await bundler.build(files));
    expect(routeLines(spec)).toEqual(routes);
    // These programs' pages have no markup, which is a gap of its own.
    expect(
      spec.gaps
        .filter((gap) => gap.point === 'routes' && !gap.reason.startsWith('What these screens show'))
        .map((gap) => gap.partial ?? gap.evidence.map(({ text }) => text?.slice(1, -1)).join()),
    ).toEqual(gaps);
  });
});
