import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers, type Files, vite } from '../support/bundlers.ts';
import { callsOf } from './format.ts';

const cases: { name: string; code: string | Files; calls: string[] }[] = [
  {
    name: 'axios',
    code: `import axios from "axios"; const api = axios.create({ baseURL: "/api/v1" });
      export const a = () => api.get("orders"), b = (id) => api({ url: \`/orders/\${id}\`, method: "delete" });
      export const c = () => axios.post("/auth/login", {}), send = (verb, path) => api[verb](path), d = () => send("put", "/cart/lock");`,
    calls: ['DELETE /api/v1/orders/{orderId}', 'GET /api/v1/orders', 'POST /auth/login', 'PUT /api/v1/cart/lock'],
  },
  {
    name: 'axios with a default base',
    code: 'import axios from "axios"; axios.defaults.baseURL = "/backend"; export const a = () => axios.get("/users/me");',
    calls: ['GET /backend/users/me'],
  },
  {
    name: 'axios with an interceptor that adds a prefix',
    code: `import axios from "axios"; const api = axios.create({ timeout: 9 });
      api.interceptors.request.use((config) => { config.url = "/gateway" + config.url; return config; });
      export const a = () => api.get("/users/me");`,
    calls: ['GET /gateway/users/me'],
  },
  {
    name: 'generated clients',
    code: `const pathOf = (url) => url.pathname + url.search + url.hash;
      export const operations = (settings) => ({ removePet: async (id, options = {}) => {
        const url = new URL(\`/api/pets/{id}\`.replace(\`{\${"id"}}\`, encodeURIComponent(String(id))), "https://example.com");
        const request = { method: "DELETE", ...settings.baseOptions, ...options }; return { url: pathOf(url), options: request }; } });
      export const listCats = (options) => (options.client ?? window.client).get({ url: "/api/cats/{colour}", ...options });
      export const addDog = (body) => window.send(window.settings, { method: "POST", url: "/api/dogs", body });`,
    calls: ['DELETE /api/pets/{petId}', 'GET /api/cats/{colour}', 'POST /api/dogs'],
  },
  {
    name: 'a fetch that is handed over, and a saga',
    code: `export const load = async ({ fetch, params }) => (await fetch(\`/api/posts/\${params.slug}\`)).json();
      const send = (path) => window.fetch("/api" + path);
      export function* refresh(effects) { yield effects.call(send, "/feed/latest"); }`,
    calls: ['GET /api/feed/latest', 'GET /api/posts/{slug}'],
  },
  {
    name: 'ky',
    code: `import ky from "ky"; const api = ky.create({ prefixUrl: "/api" });
      export const a = () => api.get("boats/free").json(), b = (name) => api.post("boats/new", { json: { name } });`,
    calls: ['GET /api/boats/free', 'POST /api/boats/new'],
  },
  {
    name: 'XMLHttpRequest and jQuery',
    code: `function send(m, u) { const x = new XMLHttpRequest(); x.open(m, u); x.send(); }
      export const a = () => send("POST", "/api/jobs/run"), b = () => $.ajax({ url: "/api/jobs", type: "PUT" }), c = () => $.getJSON("/api/stats");
      export const lookalike = () => window.open("/help/start", "_blank");`,
    calls: ['GET /api/stats', 'POST /api/jobs/run', 'PUT /api/jobs'],
  },
  {
    name: 'SWR',
    code: `import useSWR from "swr"; const fetcher = (url) => fetch("/api" + url).then((r) => r.json());
      export const useTeam = (id) => useSWR(id ? \`/teams/\${id}\` : null, fetcher);
      export const useMe = () => useSWR("/cache/key/only", () => fetch("/api/session/me"));
      export function useNews() { const { data } = useSWR("/api/news/latest"); return data; }`,
    calls: ['GET /api/news/latest', 'GET /api/session/me', 'GET /api/teams/{teamId}'],
  },
  {
    name: 'TanStack Query',
    code: `import { QueryClient, useMutation, useQuery } from "@tanstack/react-query";
      export const client = new QueryClient({ defaultOptions: { queries: { queryFn: ({ queryKey }) => fetch(queryKey[0]) } } });
      export const useRooms = () => useQuery({ queryKey: ["/api/rooms/free"] });
      export function useLock() { const lock = useMutation({ mutationFn: (act) => fetch("/api/door/" + act, { method: "POST" }) });
        return [() => lock.mutate("open"), () => lock.mutate("shut")]; }`,
    calls: ['GET /api/rooms/free', 'POST /api/door/open', 'POST /api/door/shut'],
  },
  {
    name: 'RTK Query',
    code: `import { createApi, fetchBaseQuery } from "@reduxjs/toolkit/query";
      export const api = createApi({ baseQuery: fetchBaseQuery({ baseUrl: "/api/" }), endpoints: (build) => ({
        post: build.query({ query: (id) => \`posts/\${id}\` }),
        add: build.mutation({ query: (body) => ({ url: "posts", method: "POST", body }) }) }) });`,
    calls: ['GET /api/posts/{postId}', 'POST /api/posts'],
  },
  {
    name: 'a base in a Pinia store',
    code: `import { computed, ref } from "vue"; import { defineStore } from "pinia";
      const useRoot = defineStore("root", () => { const folder = ref("rest"); return { url: computed(() => "/" + folder.value) }; });
      const call = (context, path) => fetch(context.url + path);
      export const useFlows = defineStore("flows", () => { const root = useRoot(); return { load: () => call(root, "/flows/active"), count: () => call(root, "/flows/count") }; });`,
    calls: ['GET /rest/flows/active', 'GET /rest/flows/count'],
  },
  {
    name: 'a client that has no model',
    code: 'export const a = (client, id) => client.post(`/api/loans/${id}/renew`, {}), b = (client) => client.get("/api/loans");',
    calls: ['GET /api/loans', 'POST /api/loans/{loanId}/renew'],
  },
  {
    name: 'events, sockets and a form',
    code: {
      'main.jsx': `export const feed = () => new EventSource("/api/feed/live"), live = () => new WebSocket(\`wss://\${location.host}/ws/chat\`);
        export const Login = () => <form method="post" action="/session/new"><input name="user" placeholder="Your user name" /></form>;`,
    },
    calls: ['POST /session/new', 'sse GET /api/feed/live', 'websocket /ws/chat'],
  },
  {
    name: 'messages on open connections',
    code: `const socket = new WebSocket("/ws/board"), feed = new EventSource("/api/board/feed");
      const tell = (type, rest) => socket.send(JSON.stringify({ type, ...rest }));
      export const move = (card) => tell("card.move", { card }), leave = () => tell("board.leave");
      feed.addEventListener("card.added", console.info); feed.addEventListener("error", console.warn);
      export const lookalike = (mailer) => mailer.send(JSON.stringify({ type: "welcome" }));`,
    calls: [
      'sse /api/board/feed listen card.added',
      'sse GET /api/board/feed',
      'websocket /ws/board',
      'websocket /ws/board emit board.leave',
      'websocket /ws/board emit card.move',
    ],
  },
  {
    name: 'Socket.IO',
    code: `import { io } from "socket.io-client"; const socket = io("/rooms");
      const listen = (target) => target.on("room:left", console.info);
      export const join = (room) => { fetch("/api/rooms/mine"); socket.emit("room:join", { room }); socket.on("connect", join); listen(socket); };
      export const lookalike = (bus) => bus.emit("dialog:close");`,
    calls: ['GET /api/rooms/mine', 'socket.io /rooms emit room:join', 'socket.io /rooms listen room:left'],
  },
  {
    name: "Socket.IO behind Vue's plugin",
    code: `export { io } from "socket.io-client";
      export const Page = { created() { fetch("/api/rooms/mine"); this.$socket.client.emit("getLoad"); this.$bus.client.emit("dialog:close"); } };`,
    calls: ['GET /api/rooms/mine', 'socket.io emit getLoad'],
  },
  {
    name: 'GraphQL',
    code: `const send = (query) => fetch("/api/graphql", { method: "POST", body: JSON.stringify({ query }) });
      export const a = () => send(\`query Orders($first: Int!) { orders(first: $first) { id } }\`), b = () => send("mutation { signOut }");
      export const lookalike = "query the server for {count} rows";`,
    calls: ['POST /api/graphql', 'graphql /api/graphql mutation signOut', 'graphql /api/graphql query Orders'],
  },
];

describe.each(bundlers)('clients in code built by $name', (bundler) => {
  test.each(cases)('$name', async ({ code, calls }) => {
    expect(callsOf(await specOf(await bundler.build(code)))).toEqual(calls);
  });

  test('the parts of a request', async () => {
    const code = `export async function ship(order, express) {
      const query = new URLSearchParams({ notify: "1" }); if (express) query.set("speed", "fast");
      await fetch(\`/api/shops/\${order.shopSlug}/orders/\${order.id}?dry=0&\${query}\`, { method: "POST", headers: { "X-Trace": "on" },
        body: JSON.stringify({ carrier: "post", weight: 2, ...(express && { before: order.due }) }) }); }`;
    const [call] = (await specOf(await bundler.build(code))).points.calls.findings;
    expect(call).toMatchObject({
      id: 'calls:POST /api/shops/{}/orders/{}',
      parameters: ['shopSlug', 'orderId'],
      query: ['dry', 'notify', 'speed'],
      headers: ['X-Trace'],
      body: [
        { name: 'before', optional: true },
        { name: 'carrier', type: 'string' },
        { name: 'weight', type: 'number' },
      ],
      certainty: 'derived',
    });
  });
});

test("Angular's services, as its compiler writes them", async () => {
  const code = `const inject = (token) => window.injector.get(token), define = (options) => window.define(options);
    class HttpClient { request() {} jsonp() {} head() {} patch() {} get() {} post() {} static ɵprov = define({ token: HttpClient }); }
    class Api { constructor(http) { this.http = http; } read(path) { return this.http.get("/api" + path); }
      static ɵfac = (type) => new (type || Api)(inject(HttpClient)); static ɵprov = define({ token: Api }); }
    export class Page { api = inject(Api); load() { this.api.read("/plants/dry"); this.api.read("/plants/wet"); } }`;
  const spec = await specOf(await vite.build(code));
  expect(callsOf(spec)).toEqual(['GET /api/plants/dry', 'GET /api/plants/wet']);
});

test("what an Angular template gives to its component's method is that method's argument", async () => {
  const code = `import { FormControl, FormGroup } from "@angular/forms"; const { define, element, listen } = window.ng;
    const page = (path, controls) => fetch(path, { method: "POST", body: JSON.stringify(controls) });
    export class Enrol { form = new FormGroup({ rower: new FormControl(""), side: new FormControl("") });
      send({ value }) { page("/api/rowers", value); }
      static ɵcmp = define({ type: Enrol, selectors: [["app-enrol"]],
        template(flags, ctx) { if (flags & 1) { element(0, "form"); listen("ngSubmit", function () { return ctx.send(ctx.form); }); } } }); }
    export class Hire { form = new FormGroup({ boat: new FormControl("") });
      send({ value }) { page("/api/hires", value); }
      static ɵcmp = define({ type: Hire, selectors: [["app-hire"]],
        template(flags, ctx) { if (flags & 1) { element(0, "form"); listen("ngSubmit", function () { return ctx.send(ctx.form); }); } } }); }`;
  const { findings } = (await specOf(await vite.build(code))).points.calls;
  expect(findings.map(({ path, body }) => [path, ...body.map(({ name }) => name)])).toEqual([
    ['/api/hires', 'boat'],
    ['/api/rowers', 'rower', 'side'],
  ]);
});

test('a form in a page, and a plain script that uses the variable of another', async () => {
  const spec = await specOf({
    'index.html': `<title>Desk</title><form method="post" action="/tickets/new"><input name="subject"></form>
      <script src="settings.js"></script><script>fetch(apiRoot + "/tickets/open")</script>`,
    'settings.js': 'var apiRoot = "/desk/api";',
  });
  expect(callsOf(spec)).toEqual(['GET /desk/api/tickets/open', 'POST /tickets/new']);
});

test.each(bundlers)("a body that is a form's values, built by $name", async (bundler) => {
  const files = await bundler.build({
    'main.jsx': `import { useForm } from "react-hook-form";
      const save = (member) => fetch("/api/members/new", { method: "POST", body: JSON.stringify(member) });
      export function Join() { const { handleSubmit, register } = useForm({ defaultValues: { email: "" } });
        return <form onSubmit={handleSubmit((values) => save(values))}>Join the club<input {...register("nickname")} /></form>; }`,
  });
  const [call] = (await specOf(files)).points.calls.findings;
  expect(call?.body.map((field) => field.name)).toEqual(['email', 'nickname']);
});
