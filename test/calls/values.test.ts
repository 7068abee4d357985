import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers, type Files } from '../support/bundlers.ts';
import { callsOf } from './format.ts';

const cases: { name: string; code: string | Files; calls: string[]; gaps?: string[] }[] = [
  {
    name: 'a wrapper',
    code: 'const get = (p) => fetch("/api" + p); export const load = () => get("/tags"); export const me = () => get("/me");',
    calls: ['GET /api/me', 'GET /api/tags'],
  },
  {
    name: 'two callers stay apart',
    code: 'const send = (method, u) => fetch(u, { method }); export const a = () => send("PUT", "/api/a"), b = () => send("DELETE", "/api/b");',
    calls: ['DELETE /api/b', 'PUT /api/a'],
  },
  {
    name: 'a method and a URL chosen by one condition',
    code: 'export const save = (o) => fetch(o.id ? `/api/orders/${o.id}` : "/api/orders", { method: o.id ? "PUT" : "POST" });',
    calls: ['POST /api/orders', 'PUT /api/orders/{orderId}'],
  },
  {
    name: 'variables changed under one condition',
    code: `export function save(id) { let url = "/api/notes", method = "POST"; if (id) { url += "/" + id; method = "PATCH"; }
      return fetch(url, { method }); }`,
    calls: ['PATCH /api/notes/{noteId}', 'POST /api/notes'],
  },
  {
    name: 'a builder with an optional last part',
    code: `export const at = (shop, id) => "/api/shops/" + shop + "/runs" + (id ? "/" + id : "");
      export const list = (shop) => fetch(at(shop)), stop = (shop, id) => fetch(at(shop, id), { method: "DELETE" });`,
    calls: ['DELETE /api/shops/{shopId}/runs/{runId}', 'GET /api/shops/{shopId}/runs'],
  },
  {
    name: 'async wrappers with spread options, three deep',
    code: `async function raw(path, init = {}) { const token = await window.token(); const reply = await fetch(\`/api/v2/\${path}\`, { ...init, headers: { token } }); return reply.json(); }
      async function json(method, path, ...rest) { return await raw(path, { method, body: JSON.stringify(rest[0]) }); }
      export async function rename(id, name) { await json("PATCH", \`teams/\${id}/name\`, { name }); }
      export async function add(name) { await json("POST", "teams/new", { name }); }
      export async function list() { return raw("teams/all"); }`,
    calls: ['GET /api/v2/teams/all', 'PATCH /api/v2/teams/{teamId}/name', 'POST /api/v2/teams/new'],
  },
  {
    name: 'an awaited URL',
    code: `async function where(id) { await window.ready; return "/api/files/" + id + "/raw"; }
      export async function a(id) { const url = await where(id); return fetch(url); }
      export async function b(id) { return fetch(await where(id), { method: "DELETE" }); }`,
    calls: ['DELETE /api/files/{fileId}/raw', 'GET /api/files/{fileId}/raw'],
  },
  {
    name: 'subclasses with a path each',
    code: `class Resource { constructor(path) { this.path = "/api" + path; } list() { return fetch(this.path); }
        async remove(id) { await fetch(\`\${this.path}/\${id}\`, { method: "DELETE" }); } }
      class Users extends Resource { constructor() { super("/users"); } ban(id) { return fetch(this.path + "/" + id + "/ban", { method: "POST" }); } }
      class Rooms extends Resource { constructor() { super("/rooms"); } }
      export const users = new Users(), rooms = new Rooms();`,
    calls: [
      'DELETE /api/rooms/{roomId}',
      'DELETE /api/users/{userId}',
      'GET /api/rooms',
      'GET /api/users',
      'POST /api/users/{userId}/ban',
    ],
  },
  {
    name: 'a class field, a static and a getter',
    code: `export class Api { static root = "/rest"; version = "v3"; get base() { return \`\${Api.root}/\${this.version}\`; }
      ping = () => fetch(this.base + "/ping"); }`,
    calls: ['GET /rest/v3/ping'],
  },
  {
    name: 'a factory and curried verbs',
    code: `const verb = (method) => (url) => fetch(url, { method }); const put = verb("PUT"), drop = verb("DELETE");
      const crud = (base) => ({ save: (id) => put(\`\${base}/\${id}\`), clear: () => drop(base) });
      export const tags = crud("/api/tags"), pins = crud("/api/pins");`,
    calls: ['DELETE /api/pins', 'DELETE /api/tags', 'PUT /api/pins/{pinId}', 'PUT /api/tags/{tagId}'],
  },
  {
    name: 'a table of endpoints, an enum and a loop',
    code: {
      'main.ts': `enum Area { Staff = "staff", Guest = "guest" }
        const paths = { home: "/api/home", item: (id: string) => \`/api/\${Area.Staff}/items/\${id}\` };
        export const open = (id: string) => [fetch(paths.home), fetch(paths.item(id))];
        export const warm = () => { for (const name of ["rates", "zones"]) fetch("/api/cache/" + name); };`,
    },
    calls: ['GET /api/cache/rates', 'GET /api/cache/zones', 'GET /api/home', 'GET /api/staff/items/{itemId}'],
  },
  {
    name: 'a wrapper in one chunk and its callers in lazy ones',
    code: {
      'main.js': 'export const open = () => [import("./a.js"), import("./b.js")];',
      'http.js':
        'export const root = "/svc"; export default function send(path, method) { return fetch(root + path, { method }); }',
      'a.js': 'import send from "./http.js"; export const go = () => send("/alpha/start", "POST");',
      'b.js': 'import * as http from "./http.js"; export const go = () => http.default("/beta/stop", "PUT");',
    },
    calls: ['POST /svc/alpha/start', 'PUT /svc/beta/stop'],
  },
  {
    name: 'a hook, and a client in a context',
    code: {
      'main.jsx': `import { createContext, useCallback, useContext } from "react";
        const Client = createContext(null);
        const client = { get: (path) => fetch("/api" + path) };
        function useSend() { return { send: useCallback((path) => fetch("/hooks" + path, { method: "POST" }), []) }; }
        function Page() { const api = useContext(Client), { send } = useSend();
          return <button onFocus={() => api.get("/stock/levels")} onClick={() => send("/stock/count")}>Count the stock</button>; }
        export const App = () => <Client.Provider value={client}><Page /></Client.Provider>;`,
    },
    calls: ['GET /api/stock/levels', 'POST /hooks/stock/count'],
  },
  {
    name: 'placeholders, a URL object and another host',
    code: `export const a = (id) => fetch("/api/pets/{petId}/photo".replace("{petId}", encodeURIComponent(id)));
      export const b = () => fetch(new URL("/api/search", location.origin).toString());
      export const c = () => fetch("https://maps.example.com/v1/places?q=x");`,
    calls: ['GET /api/pets/{petId}/photo', 'GET /api/search', 'GET https://maps.example.com/v1/places'],
  },
  {
    name: 'a base known only at run time',
    code: 'export const load = () => fetch(`${window.settings.apiRoot}/api/reports/daily`);',
    calls: ['GET /api/reports/daily'],
  },
  {
    name: 'a URL known only at run time',
    code: 'export const a = () => fetch("/api/start/here"), b = () => fetch(localStorage.getItem("next"));',
    calls: ['GET /api/start/here'],
    gaps: ['runtime-input'],
  },
  {
    name: 'lookalikes: a Map, a cache, a link, a data URL and a static file',
    code: `const cache = { store: {}, get(key) { return this.store[key]; } };
      export const hits = (a) => [new Map(a).get("/api/tags"), cache.get("/api/users"), fetch("data:text/plain,hi"), fetch("/lib/engine.wasm")];
      export const help = "curl -X POST /api/orders", go = (router) => router.push("/api/docs"), real = () => fetch("/api/real/one");`,
    calls: ['GET /api/real/one'],
    // No call is claimed, and the strings that look like a server's addresses are still pointed out.
    gaps: ['not-understood'],
  },
];

describe.each(bundlers)('calls followed through code built by $name', (bundler) => {
  test.each(cases)('$name', async ({ code, calls, gaps = [] }) => {
    const spec = await specOf(await bundler.build(code));
    expect(callsOf(spec)).toEqual(calls);
    expect(spec.gaps.filter((gap) => gap.point === 'calls').map((gap) => gap.cause)).toEqual(gaps);
  });
});
