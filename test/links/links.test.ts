import { describe, expect, test } from 'vitest';
import { callsByScreen } from '../routes/lines.ts';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';

const TABLE = `export const routes = [{ path: '/a', component: A }, { path: '/b', component: B }];`;
const SPLIT = { '/a': ['GET /api/orders'], '/b': ['DELETE /api/staff'] };
const LIST = `fetch('/api/orders')`;
const REMOVE = `fetch('/api/staff', { method: 'DELETE' })`;

const cases = [
  {
    name: 'an API object',
    code: `const api = { list: () => ${LIST}, remove: () => ${REMOVE}, unused: () => fetch('/api/unused') };
      const A = () => <a onClick={() => api.list()} />, B = () => <a onClick={api.remove} />; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'a hook, whose own effect counts for all who use it',
    code: `import { useCallback, useEffect } from 'react';
      export function useShop() {
        useEffect(() => { fetch('/api/ping'); }, []);
        const list = useCallback(async () => { await ${LIST}; }, []);
        return { list, remove: async () => ${REMOVE} };
      }
      function A() { const { list } = useShop(); return <a onClick={list} />; }
      function B() { const shop = useShop(); return <a onClick={() => shop.remove()} />; } ${TABLE}`,
    screens: { '/a': ['GET /api/orders', 'GET /api/ping'], '/b': ['DELETE /api/staff', 'GET /api/ping'] },
  },
  {
    name: 'a class that comes through a context',
    code: `import { createContext, useContext } from 'react';
      class Shop { list() { return ${LIST}; } remove() { return this.drop(); } drop() { return ${REMOVE}; } }
      const Context = createContext();
      export const Provider = ({ children }) => <Context.Provider value={new Shop()}>{children}</Context.Provider>;
      function A() { const shop = useContext(Context); return <a onClick={() => shop.list()} />; }
      function B() { const shop = useContext(Context); return <a onClick={() => shop.remove()} />; } ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'Pinia stores with members of one name',
    code: `import { defineStore } from 'pinia';
      const useOrders = defineStore('orders', () => { const run = () => ${LIST}; return { run, other: () => fetch('/api/other') }; });
      const useStaff = defineStore('staff', { actions: { run() { return ${REMOVE}; }, more() { return fetch('/api/more'); } } });
      const A = { setup() { useOrders().run(); } }, B = { setup() { const staff = useStaff(); staff.run(); } }; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'Vuex actions by name',
    code: `const orders = { namespaced: true, actions: { run: () => ${LIST} } }, staff = { namespaced: true, actions: { run: () => ${REMOVE} } };
      export const store = new window.Vuex.Store({ modules: { orders, staff } });
      const A = { mounted() { this.$store.dispatch('orders/run'); } };
      const B = { methods: { ...window.Vuex.mapActions('staff', ['run']) } }; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'a factory of endpoints',
    code: `const resource = (url) => ({ list: () => fetch(url), remove: () => fetch(url, { method: 'DELETE' }) });
      const orders = resource('/api/orders'), staff = resource('/api/staff');
      const A = () => <a onClick={() => orders.list()} />, B = () => <a onClick={() => staff.remove()} />; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'handlers that are given in a prop named actions',
    code: `export const Card = ({ actions, kind }) => <a onClick={actions[kind]} />;
      const A = () => <Card actions={{ load: () => ${LIST} }} />, B = () => <Card actions={{ drop: () => ${REMOVE} }} />; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'branches that props turn off, also when they are handed down',
    code: `import { memo } from 'react';
      export const List = () => <a onClick={() => ${LIST}} />, Remove = () => <a onClick={() => ${REMOVE}} />;
      export const Card = memo(({ canRemove = false, mode }) => <p>{canRemove && <Remove />}{mode === 'list' ? <List /> : null}</p>);
      export const Panel = (props) => <Card canRemove={props.admin} mode={props.mode} />;
      const A = () => <Panel mode="list" />, B = () => <Panel admin mode="plain" />; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: "branches that a hook's arguments turn off",
    code: `import { useEffect } from 'react';
      export function useShop(isQuiet, { purge } = {}) {
        useEffect(() => { if (purge) ${REMOVE}; if (isQuiet) return; ${LIST}; }, []);
      }
      const A = () => { useShop(); return <p />; }, B = () => { useShop(true, { purge: true }); return <p />; }; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: "branches that a Vue component's props turn off",
    code: `import { createVNode, defineComponent } from 'vue';
      export const Card = defineComponent({ props: { canRemove: { type: Boolean }, lists: { type: Boolean, default: true } },
        setup(props) { if (props.lists) ${LIST}; return () => props.canRemove ? createVNode('a', { onClick: () => ${REMOVE} }) : null; } });
      const A = { render: () => [createVNode(Card)] }, B = { render: () => [createVNode(Card, { 'can-remove': '', lists: false })] }; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'a branch stays where a spread, an unknown value or an assignment may turn it on',
    code: `export const Card = ({ open }) => <p>{open && <a onClick={() => ${LIST}} />}</p>;
      export function purge(force) { if (window.stale) force = window.force; if (force) ${REMOVE}; }
      const A = () => <p><Card /><Card {...window.options} /></p>;
      const B = () => <p onClick={() => purge()}><Card open={window.open} /></p>; ${TABLE}`,
    screens: { '/a': ['GET /api/orders'], '/b': ['DELETE /api/staff', 'GET /api/orders'] },
  },
  {
    name: 'a dialog that is opened by key',
    code: `export const dialogs = [{ key: 'remove', component: () => <a onClick={() => ${REMOVE}} /> }];
      const A = () => <a onClick={() => ${LIST}} />, B = () => <a onClick={() => window.ui.openModal('remove')} />; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'a frame that every screen puts around itself is left out',
    code: `const Frame = ({ children }) => <main onClick={() => [${'abcdefghijkl'
      .split('')
      .map((name) => `fetch('/api/frame/${name}')`)
      .join()}]}>{children}</main>;
      const A = () => <Frame><a onClick={() => ${LIST}} /></Frame>, B = () => <Frame><a onClick={() => ${REMOVE}} /></Frame>;
      export const more = [${'cdefg'
        .split('')
        .map((name) => `{ path: '/${name}', component: () => <Frame>${name}</Frame> }`)
        .join()}]; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: "a layout's calls are its own, and the router leads to no other screen",
    code: `import { Outlet, createBrowserRouter } from 'react-router';
      const Frame = () => <div onClick={() => fetch('/api/me')}><Outlet /></div>;
      const A = () => <a onClick={() => router.navigate('/b')} />, B = () => <a onClick={() => ${REMOVE}} />;
      export const router = createBrowserRouter([{ path: '/', element: <Frame />, children: [
        { path: 'a', element: <A />, loader: () => ${LIST} }, { path: 'b', element: <B /> }] }]);`,
    screens: { '/': ['GET /api/me'], ...SPLIT },
  },
];

describe.each(bundlers)('the calls of each screen, built by $name', (bundler) => {
  test.each(cases)('$name', { timeout: 120_000 }, async ({ code, screens }) => {
    const spec = await specOf(await bundler.build({ 'main.jsx': code }));
    expect(callsByScreen(spec)).toEqual(screens);
    for (const call of spec.points.calls.findings) {
      const users = spec.points.routes.findings.filter((route) => route.uses.calls.includes(call.id));
      expect(call.screens ?? []).toEqual(users.map((route) => route.id));
    }
  });
});
