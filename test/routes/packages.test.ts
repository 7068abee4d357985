import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { callsByScreen, routeLines } from './lines.ts';

const view = (url) => `() => <a onClick={() => fetch('${url}')}>Load</a>`;
const START = `import { createRoot } from 'react-dom/client';
  const start = (app) => createRoot(document.body).render(app);`;
const fileRoute = (id, options, create = 'createFileRoute') =>
  `import { ${create}, lazyRouteComponent, Outlet, redirect } from '@tanstack/react-router';
  export const Route = ${create}('${id}')(${options});`;

const cases = [
  {
    name: 'TanStack Router, from code',
    files: {
      'main.jsx': `import { createRootRoute, createRoute, createRouter, Outlet, redirect, RouterProvider } from '@tanstack/react-router';
        ${START}
        const root = createRootRoute({ component: () => <Outlet /> });
        const home = createRoute({ getParentRoute: () => root, path: '/', beforeLoad: () => { throw redirect({ to: '/orders' }); } });
        const frame = createRoute({ getParentRoute: () => root, id: 'frame', component: () => <Outlet /> });
        const orders = createRoute({ getParentRoute: () => frame, path: 'orders' });
        const list = createRoute({ getParentRoute: () => orders, path: '/', loader: () => fetch('/api/orders'), component: () => <p>Orders</p> });
        const order = createRoute({ getParentRoute: () => orders, path: '$orderId' }).lazy(() => import('./order.jsx').then((m) => m.Route));
        const router = createRouter({ routeTree: root.addChildren([home, frame.addChildren([orders.addChildren([list, order])])]) });
        start(<RouterProvider router={router} />);`,
      'order.jsx': fileRoute('/frame/orders/$orderId', `{ component: ${view('/api/order')} }`, 'createLazyRoute'),
    },
    routes: ['/ -> /orders', '/orders', '/orders/:orderId'],
    screens: { '/orders': ['GET /api/orders'], '/orders/:orderId': ['GET /api/order'] },
  },
  {
    name: 'TanStack Router, from a generated tree',
    files: {
      'main.jsx': `import { createFileRoute, createRootRoute, createRouter, Outlet, RouterProvider } from '@tanstack/react-router';
        import { Route as HomeImport } from './home.jsx'; import { Route as FrameImport } from './frame.jsx';
        import { Route as PostImport } from './post.jsx'; import { Route as FilesImport } from './files.jsx'; ${START}
        const root = createRootRoute({ component: () => <Outlet /> });
        const AboutImport = createFileRoute('/about')();
        const About = AboutImport.update({ id: '/about', path: '/about', getParentRoute: () => root })
          .lazy(() => import('./about.jsx').then((d) => d.Route));
        const Home = HomeImport.update({ id: '/', path: '/', getParentRoute: () => root });
        const Frame = FrameImport.update({ id: '/_frame', getParentRoute: () => root });
        const Post = PostImport.update({ id: '/posts_/$postId', path: '/posts/$postId', getParentRoute: () => Frame });
        const Files = FilesImport.update({ id: '/files/$', path: '/files/$', getParentRoute: () => Frame });
        const FrameWithChildren = Frame._addFileChildren({ Post, Files });
        const routeTree = root._addFileChildren({ Home, About, Frame: FrameWithChildren })._addFileTypes();
        start(<RouterProvider router={createRouter({ routeTree })} />);`,
      'home.jsx': fileRoute('/', `{ component: ${view('/api/news')} }`),
      'frame.jsx': fileRoute('/_frame', '{ component: () => <Outlet /> }'),
      'post.jsx': fileRoute(
        '/_frame/posts_/$postId',
        `{ component: lazyRouteComponent(() => import('./post-view.jsx'), 'component') }`,
      ),
      'post-view.jsx': `export const component = ${view('/api/post')};`,
      'files.jsx': fileRoute(
        '/_frame/files/$',
        `{ loader: () => fetch('/api/files'), staticData: { title: 'Files' } }`,
      ),
      'about.jsx': fileRoute('/about', `{ component: ${view('/api/about')} }`, 'createLazyFileRoute'),
    },
    routes: ['/', '/about', '/files/* "Files"', '/posts/:postId'],
    screens: {
      '/': ['GET /api/news'],
      '/about': ['GET /api/about'],
      '/files/*': ['GET /api/files'],
      '/posts/:postId': ['GET /api/post'],
    },
  },
  {
    name: 'wouter',
    files: {
      'main.jsx': `import { Link, Redirect, Route, Switch } from 'wouter'; ${START}
        const Home = ${view('/api/news')}, Order = ${view('/api/order')}, Staff = ${view('/api/staff')}, Help = ${view('/api/help')};
        start(<Switch>
          <Route path="/" component={Home} />
          <Route path="/orders/:id">{(params) => <Order id={params.id} />}</Route>
          <Route path="/help/:topic?"><Help /><Link href="/elsewhere">More</Link></Route>
          <Route path="/old"><Redirect to="/" /></Route>
          <Route path="/admin" nest><Route path="/staff" component={Staff} /></Route>
        </Switch>);`,
    },
    routes: ['/', '/admin/staff', '/help/:topic?', '/old -> /', '/orders/:id'],
    screens: {
      '/': ['GET /api/news'],
      '/admin/staff': ['GET /api/staff'],
      '/help/:topic?': ['GET /api/help'],
      '/orders/:id': ['GET /api/order'],
    },
  },
];

describe.each(bundlers)('routers as they are published, built by $name', (bundler) => {
  test.each(cases)('$name', { timeout: 120_000 }, async ({ files, routes, screens }) => {
    const spec = await specOf(await bundler.build(files));
    expect(routeLines(spec)).toEqual(routes);
    expect(callsByScreen(spec)).toEqual(screens);
  });
});
