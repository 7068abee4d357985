import { describe, expect, test } from 'vitest';
import { callsByScreen } from '../routes/lines.ts';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';

const TABLE = `export const routes = [{ path: '/a', component: A }, { path: '/b', component: B }];`;
const SPLIT = { '/a': ['GET /api/orders'], '/b': ['DELETE /api/staff'] };
const LIST = `fetch('/api/orders')`;
const REMOVE = `fetch('/api/staff', { method: 'DELETE' })`;

const EDITOR = 'abcdefghijklmnopqrstu'.split('').map((name) => `/api/editor/${name}`);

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
    name: 'Pinia stores that are handed to a helper',
    code: `import { defineStore } from 'pinia';
      const useOrders = defineStore('orders', () => ({ runTask: () => ${LIST} }));
      const useStaff = defineStore('staff', { actions: { runTask() { return ${REMOVE}; } } });
      export const run = (store) => { window.start(); return store.runTask(); };
      const A = { setup() { run(useOrders()); } }, B = { setup() { run(useStaff()); } }; ${TABLE}`,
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
    name: "a Vue component at another's root, which gets that one's attributes",
    code: `import { createBlock, createVNode, defineComponent, openBlock } from 'vue';
      export const Card = defineComponent({ props: { canRemove: { type: Boolean } }, setup(props) { ${LIST}; if (props.canRemove) ${REMOVE}; } });
      export const Panel = defineComponent({ setup() { return () => (openBlock(), createBlock(Card)); } });
      const A = { setup: () => () => (openBlock(), createBlock(Panel)) };
      const B = { render: () => [createVNode(Panel, { canRemove: true }), createVNode('hr')] }; ${TABLE}`,
    screens: { '/a': ['GET /api/orders'], '/b': ['DELETE /api/staff', 'GET /api/orders'] },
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
    name: 'props that are compared with undefined and handed on by a spread',
    code: `export const Scoped = ({ label }) => <a onClick={() => ${REMOVE}}>{label}</a>, Plain = () => <a onClick={() => ${LIST}} />;
      export const Button = (props) => props.team !== undefined && props.site !== undefined ? <Scoped {...props} /> : <Plain />;
      export const Save = ({ label, ...rest }) => <Button type="submit" {...rest} label={label} />;
      const A = () => <p><Save team="red" /></p>, B = () => <p><Save team="red" site="north" /></p>; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'a switch on a constant, and a query that is not enabled',
    code: `import { useQuery } from '@tanstack/react-query';
      export const Mode = { List: 'list', All: 'all', Drop: 'drop' };
      export function run(mode) { switch (mode) { case Mode.List: case Mode.All: return ${LIST}; case Mode.Drop: return ${REMOVE}; case 'ping': return fetch('/api/ping'); } }
      export const useMe = (id) => useQuery({ queryKey: ['me'], queryFn: () => fetch('/api/me'), enabled: !!id });
      const A = () => <a title={useMe()} onClick={() => run(Mode.List)} />, B = () => <a title={useMe(window.id)} onClick={() => run(Mode.Drop)} />; ${TABLE}`,
    screens: { ...SPLIT, '/b': ['DELETE /api/staff', 'GET /api/me'] },
  },
  {
    name: "a class component's props and own methods",
    code: `import { Component } from 'react';
      export class Card extends Component {
        componentDidMount() { if (this.props.lists) this.loadAll(); }
        loadAll() { return ${LIST}; }
        render() { return this.props.canRemove ? <a onClick={() => ${REMOVE}} /> : null; } }
      const A = () => <p><Card lists /></p>, B = () => <p><Card canRemove /></p>; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: "a Vue 2 component's props, in its methods and in its template",
    code: `const Remove = { mounted() { ${REMOVE}; } };
      const Card = window.normalize({ components: { StaffRemove: Remove }, props: { lists: Boolean, canRemove: Boolean },
        async created() { if (this.lists) { await window.ready; await this.loadAll(); } window.done(); }, methods: { loadAll() { return ${LIST}; } } },
        function () { const vm = this, h = vm._self._c; return h('div', [vm.canRemove ? h('staff-remove') : vm._e()]); }).exports;
      const A = window.normalize({ components: { Card } }, function () { const h = this._self._c; return h('Card', { attrs: { lists: '' } }); }).exports;
      const B = window.normalize({ components: { Card } }, function () { const h = this._self._c; return h('Card', { attrs: { 'can-remove': true } }); }).exports;
      ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'a Vue 3 component that is written as options, with a compiled template',
    code: `import { createVNode, defineComponent, resolveComponent } from 'vue';
      const withRender = (options, pairs) => { for (const [key, value] of pairs) options[key] = value; return options; };
      export const Remove = { mounted() { ${REMOVE}; } };
      export const options = defineComponent({ components: { StaffRemove: Remove }, props: ['lists', 'canRemove'], mounted() { if (this.lists) ${LIST}; } });
      export function render(context, cache, props) { const remove = resolveComponent('StaffRemove'); return [props.canRemove ? createVNode(remove) : null]; }
      export const Card = withRender(options, [['render', render]]), Other = withRender(defineComponent({}), []);
      const A = { render: () => [createVNode(Card, { lists: true })] }, B = { render: () => [createVNode(Card, { canRemove: true })] }; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: "an Angular component's inputs",
    // Angular's own build keeps classes.
    unless: 'webpack',
    code: `export class Card { constructor() { this.canRemove = false; } ngOnInit() { ${LIST}; if (this.canRemove) ${REMOVE}; } }
      const define = window.define;
      class A { static ɵcmp = define({ type: A, selectors: [['app-a']], template() {}, dependencies: [Card] }); }
      class B { static ɵcmp = define({ type: B, selectors: [['app-b']], consts: [[3, 'canRemove']], template() {}, dependencies: [Card] }); }
      Card.ɵcmp = define({ type: Card, selectors: [['app-card']], inputs: { canRemove: 'canRemove' }, template() {} }); ${TABLE}`,
    screens: { '/a': ['GET /api/orders'], '/b': ['DELETE /api/staff', 'GET /api/orders'] },
  },
  {
    name: "a test of the current route's name, and not of another name",
    code: `const Page = { mounted() { if (this.$route.name === 'orders') ${LIST}; else ${REMOVE}; if (this.tab.name === 'staff') fetch('/api/tab'); } };
      export const routes = [{ path: '/a', name: 'orders', component: Page }, { path: '/b', name: 'staff', component: Page }];`,
    screens: { '/a': ['GET /api/orders', 'GET /api/tab'], '/b': ['DELETE /api/staff', 'GET /api/tab'] },
  },
  {
    name: "a form that creates or edits by the route's parameter, and not by another hook's result",
    code: `import { useLocation, useParams } from 'react-router';
      export const useOptional = (name) => useParams()[name];
      export function useSave(id) { return () => fetch(id ? '/api/edit' : '/api/create'); }
      const Form = () => { const { id } = useParams(), team = useOptional('team'), place = useLocation();
        if (id) ${LIST}; if (team) ${REMOVE}; if (place.id) fetch('/api/place'); return <a onClick={useSave(id)} />; };
      export const other = () => [useParams(), useLocation(), useSave(1)];
      export const routes = [{ path: '/new', element: <Form /> }, { path: '/edit/:id/:team?', element: <Form /> }];`,
    screens: {
      '/new': ['GET /api/create', 'GET /api/place'],
      '/edit/:id/:team?': ['DELETE /api/staff', 'GET /api/edit', 'GET /api/orders', 'GET /api/place'],
    },
  },
  {
    name: "a hook that matches a route's pattern, and not one that matches a pattern of its own",
    code: `import { useMatch } from 'react-router';
      export const useId = () => decodeURIComponent(useMatch('/edit/:id').params.id || '');
      export const useKey = () => useMatch('/:mode/:key').params.key;
      const Form = () => { if (useId()) ${LIST}; if (useKey()) ${REMOVE}; return <p />; };
      export const other = () => [useMatch('/'), useId(), useKey()];
      export const routes = [{ path: '/new/order', element: <Form /> }, { path: '/edit/:id', element: <Form /> }];`,
    screens: { '/new/order': ['DELETE /api/staff'], '/edit/:id': ['DELETE /api/staff', 'GET /api/orders'] },
  },
  {
    name: 'a component that shows one of its props by a condition',
    code: `export const If = ({ condition, then, else: other }) => (condition ? then : other);
      export const Card = ({ edits }) => <If condition={Boolean(edits)} then={<a onClick={() => ${REMOVE}} />} else={<a onClick={() => ${LIST}} />} />;
      const A = () => <p><Card /></p>, B = () => <p><Card edits /></p>; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'work that only another screen starts is not wound up, while other state may be anything',
    code: `import { defineStore } from 'pinia'; import { ref } from 'vue';
      const useSync = defineStore('sync', () => { const syncing = ref(false), signedIn = ref(false);
        return { syncing, signedIn, start() { syncing.value = true; signedIn.value = true; }, stop: () => ${REMOVE} }; });
      export const useOther = defineStore('other', () => ({ syncing: ref(false) }));
      export function leave() { const sync = useSync(); if (sync.syncing) sync.stop(); if (sync.signedIn) ${LIST}; }
      const A = { setup() { leave(); } }, B = { setup() { useSync().start(); leave(); } }; ${TABLE}`,
    screens: { '/a': ['GET /api/orders'], '/b': ['DELETE /api/staff', 'GET /api/orders'] },
  },
  {
    name: 'stores that are looked up by name and driven by action types',
    code: `const mirror = (keys) => Object.fromEntries(keys.map((key) => [key, key]));
      const Orders = mirror(['FETCH', 'PURGE']), Staff = mirror(['FETCH']);
      window.register('orders', (state, action) => { switch (action.type) { case Orders.FETCH: return ${LIST}; case Orders.PURGE: return fetch('/api/purge'); } });
      window.register('staff', (state, action) => { switch (action.type) { case Staff.FETCH: return ${REMOVE}; } });
      const A = ({ orders }) => <a title={Orders.PURGE} onClick={() => orders.dispatch(Orders.FETCH)} />;
      const B = ({ staff }) => <a onClick={() => staff.dispatch(Staff.FETCH)} />; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'a saga and an effect that wait for an action',
    code: `import { createAction } from '@reduxjs/toolkit';
      export const MARK = '@@redux-saga/', LOAD = 'LOAD_ORDERS', removeStaff = createAction('staff/remove');
      function* load() { yield ${LIST}; }
      function* purge() { yield fetch('/api/purge'); }
      export function* root() { yield window.takeLatest(LOAD, load); yield window.takeLatest('PURGE_ALL', purge); }
      export const effect = (actions) => actions.pipe(window.ofType(removeStaff), window.mergeMap(() => ${REMOVE}));
      const A = ({ send }) => <a title="PURGE_ALL" onClick={() => send({ type: LOAD })} />, B = ({ send }) => <a onClick={() => send(removeStaff())} />; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: "a store's members that a factory makes",
    code: `import { defineStore } from 'pinia';
      export const list = () => ${LIST}, remove = () => ${REMOVE};
      const useShop = defineStore('shop', () => { const guarded = (send) => async () => window.keep(await send());
        return { load: guarded(list), drop: guarded(remove) }; });
      const A = { setup() { useShop().load(); } }, B = { setup() { useShop().drop(); } }; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: "a table of views in a field, and a method of another script's with a service's name",
    code: `export const List = () => <a onClick={() => ${LIST}} />;
      export const settings = { applyTheme: () => ${REMOVE} };
      class A { views = { list: List }; render() { monaco.editor.applyTheme(); return this.views[window.kind]; } }
      const B = () => <a onClick={() => settings.applyTheme()} />; ${TABLE}`,
    screens: SPLIT,
  },
  {
    name: 'a dialog that a store opens, less the large editor that it borrows from a screen',
    code: `export const Editor = () => <a onClick={() => [${EDITOR.map((path) => `fetch('${path}')`).join()}]} />;
      export const dialogs = [{ key: 'remove', component: () => <a onClick={() => ${REMOVE}}><Editor /></a> }];
      export function useUi() { const openModal = (key) => window.show(key); return { openModal, askToRemove: () => openModal('remove') }; }
      const A = () => <Editor />, B = () => <a onClick={useUi().askToRemove} />; ${TABLE}`,
    screens: { '/a': EDITOR.map((path) => `GET ${path}`), '/b': ['DELETE /api/staff'] },
  },
  {
    name: 'a dialog that a link to another thing opens is left out, and one that a command opens is not',
    code: `export const dialogs = [{ key: 'remove', component: () => <a onClick={() => ${REMOVE}} /> }];
      export function useUi() { return { openStaff: (id) => window.ui.openModal('remove', id) }; }
      const A = () => <a onClick={(item) => { switch (item.type) {
        case 'staff': useUi().openStaff(item.id); break; case 'order': window.open(item.url); break; case 'all': ${LIST}; } }} />;
      const B = () => <a onClick={(item) => { switch (item.command) {
        case 'remove': useUi().openStaff(item.id); break; case 'copy': console.info(item); break; case 'log': console.warn(item); } }} />; ${TABLE}`,
    screens: SPLIT,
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
  test.each(cases.filter(({ unless }) => unless !== bundler.name))(
    '$name',
    { timeout: 120_000 },
    async ({ code, screens }) => {
      const spec = await specOf(await bundler.build({ 'main.jsx': code }));
      expect(callsByScreen(spec)).toEqual(screens);
      for (const call of spec.points.calls.findings) {
        const users = spec.points.routes.findings.filter((route) => route.uses.calls.includes(call.id));
        expect(call.screens ?? []).toEqual(users.map((route) => route.id));
      }
    },
  );
});
