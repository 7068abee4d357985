import { expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { callsByScreen, routeLines } from './lines.ts';

const nextChunk = (id, url) =>
  `(self.webpackChunk_N_E=self.webpackChunk_N_E||[]).push([[${id}],{${id}1:(e,t,r)=>{Promise.resolve().then(r.bind(r,${id}2))},
  ${id}2:(e,t,r)=>{r.d(t,{default:()=>n});function n(){fetch("${url}")}}},e=>{e.O(0,[],()=>e(e.s=${id}1))}]);`;

test("Next.js's app router, from the names of its chunks", async () => {
  const spec = await specOf({
    'chunks/app/(shop)/orders/layout-0123456789abcdef.js': nextChunk(1, '/api/me'),
    'chunks/app/(shop)/orders/page-0123456789abcdef.js': nextChunk(2, '/api/orders'),
    'chunks/app/(shop)/orders/[orderId]/page-0123456789abcdef.js': nextChunk(3, '/api/order'),
    'chunks/app/docs/[[...slug]]/page-0123456789abcdef.js': nextChunk(4, '/api/docs'),
    'chunks/app/_not-found/page-0123456789abcdef.js': nextChunk(5, '/api/lost'),
    'chunks/app/api/orders/route-0123456789abcdef.js': 'self.stub=1',
  });
  expect(routeLines(spec)).toEqual(['/docs/*', '/orders', '/orders/:orderId']);
  expect(callsByScreen(spec)).toEqual({
    '/docs/*': ['GET /api/docs'],
    '/orders': ['GET /api/me', 'GET /api/orders'],
    '/orders/:orderId': ['GET /api/order'],
  });
  expect(spec.points.routes.findings[0].evidence).toEqual([
    { file: 'chunks/app/docs/[[...slug]]/page-0123456789abcdef.js' },
  ]);
});

test("Next.js's pages router, from its chunks, its manifest and exported pages", async () => {
  const exported = (page) => `<script id="__NEXT_DATA__" type="application/json">{"page":"${page}"}</script>`;
  const spec = await specOf({
    'index.html': `${exported('/')}<script src="/_next/static/chunks/pages/index-0123456789abcdef.js"></script>`,
    'posts/hello.html': exported('/posts/[slug]'),
    'legal.html': exported('/legal'),
    '_next/static/chunks/pages/index-0123456789abcdef.js': nextChunk(1, '/api/news'),
    '_next/static/chunks/pages/_app-0123456789abcdef.js': nextChunk(2, '/api/me'),
    '_next/static/a1/_buildManifest.js': 'self.__BUILD_MANIFEST={sortedPages:["/","/_app","/_error","/posts/[slug]"]}',
  });
  expect(routeLines(spec)).toEqual(['/', '/legal', '/posts/:slug']);
});

const flightPage = (rows) => {
  const flight = `${rows.join('\n')}\n`;
  const pushes = [flight.slice(0, 9), flight.slice(9)].map((part) => JSON.stringify([1, part]));
  return pushes.map((push) => `<script>self.__next_f.push(${push})</script>`).join('');
};
const turbopackModule = (id, name, url) => `${id},e=>{e.s(["${name}",0,function(){fetch("${url}")}])}`;

test.each([
  {
    layout: 'in rows',
    item: [
      '7:[["children",{"s":{"n":"item","t":"d","k":"1"}}]]',
      '6:[["children",{"s":{"n":"id","t":"d","k":"1"},"c":"$Q7"}]]',
    ],
    docs: ['6:[["children",{"s":{"n":"slug","t":"c","k":"a/b%20c"}}]]'],
  },
  {
    layout: 'nested',
    item: ['0:["orders",{"children":[["id","1","d"],{"children":["items",{"children":[["item","1","d"],{}]}]}]}]'],
    docs: ['0:["docs",{"children":[["slug","a/b%20c","c"],{}]}]'],
  },
])("Next.js's exported pages, with their segments $layout", async ({ item, docs }) => {
  const layout = '2:I[10,["/chunk.js"],"default"]';
  const spec = await specOf({
    'index.html': `<script src="/chunk.js"></script>${flightPage([layout])}`,
    '404.html': flightPage([layout]),
    'orders/1/items/1.html': flightPage([layout, '3:"Item"', '4:I[11,["/chunk.js"],"$3"]', ...item]),
    'docs/a/b c.html': flightPage([layout, '4:I["12",[],""]', ...docs]),
    'years/2024.html': `${flightPage([layout, '4:I[99,[],"default"]', '5:["year","2024","x"]'])}<script>self.__next_f.push([1,"cut])</script>`,
    'chunk.js': `(globalThis.TURBOPACK||(globalThis.TURBOPACK=[])).push([document.currentScript,
      ${turbopackModule(10, 'default', '/api/me')},(()=>{"use strict";return[${turbopackModule(11, 'Item', '/api/item')}]})(),${turbopackModule(12, 'default', '/api/docs')}])`,
  });
  expect(routeLines(spec)).toEqual(['/', '/docs/*', '/orders/:id/items/:item', '/years/2024']);
  expect(callsByScreen(spec)).toEqual({
    '/': ['GET /api/me'],
    '/docs/*': ['GET /api/docs'],
    '/orders/:id/items/:item': ['GET /api/item'],
  });
});

test("SvelteKit's dictionary", async () => {
  const spec = await specOf({
    'entry/app.js': `const n=[()=>import("../nodes/0.js"),()=>import("../nodes/1.js")],
      d={"/":[0],"/(shop)/orders/[id=int]":[~1,[0]],"/[[lang]]/help":[0]};export{n as nodes,d as dictionary}`,
    'nodes/0.js': 'function c(){}export{c as component}',
    'nodes/1.js': 'function c(){fetch("/api/order")}export{c as component}',
  });
  expect(routeLines(spec)).toEqual(['/', '/:lang?/help', '/orders/:id']);
  expect(callsByScreen(spec)).toEqual({ '/orders/:id': ['GET /api/order'] });
});

test("the manifest of React Router's framework mode", async () => {
  const route = (id, parentId, more) => ({ id, parentId, hasLoader: false, module: `/assets/${id}.js`, ...more });
  const routes = {
    root: route('root', undefined, { path: '' }),
    home: route('home', 'root', { index: true }),
    teams: route('teams', 'root', { path: 'teams' }),
    team: route('team', 'teams', { path: ':teamId' }),
  };
  const spec = await specOf({
    'assets/manifest.js': `window.__reactRouterManifest=${JSON.stringify({ routes })}`,
    'assets/team.js': 'function l(){return fetch("/api/team")}function c(){}export{l as clientLoader,c as default}',
  });
  expect(routeLines(spec)).toEqual(['/', '/teams', '/teams/:teamId']);
  expect(callsByScreen(spec)).toEqual({ '/teams/:teamId': ['GET /api/team'] });
});
