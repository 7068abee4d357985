import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers, type Files } from '../support/bundlers.ts';
import { callsOf } from './format.ts';

const cases: { name: string; code: string | Files; calls: string[] }[] = [
  {
    name: 'verbs made in a loop',
    code: `const http = {};
      ["get", "post", "delete"].forEach((verb) => { http[verb] = (path, body) => fetch("/svc" + path, { method: verb.toUpperCase(), body }); });
      export const a = () => http.get("/bins/full"), b = (id) => http.delete("/bins/" + id);`,
    calls: ['DELETE /svc/bins/{binId}', 'GET /svc/bins/full'],
  },
  {
    name: 'a parameter that is given a prefix, inside a promise',
    code: `class Api { request(url, method = "GET", options = {}) {
        if (!/^https?:/.test(url)) url = "/api/data/" + url;
        return new Promise((resolve) => fetch(url, { method, ...options }).then(resolve)); } }
      const api = new Api();
      export const a = () => api.request("packages"), b = (name) => api.request(\`readme/\${name}\`, "PUT");`,
    calls: ['GET /api/data/packages', 'PUT /api/data/readme/{param}'],
  },
  {
    name: 'a client from a hook, taken apart',
    code: `const makeClient = (defaults = {}) => {
        const make = (method) => async (url, data) => (await fetch(new Request(\`\${window.backend}\${url}\`, { ...defaults, method, body: data }))).json();
        return { get: make("GET"), del: make("DELETE"), post: make("POST") }; };
      export const useClient = () => makeClient({ mode: "cors" });
      export function useStaff() { const { get, del } = useClient(); return [() => get("/admin/staff"), (id) => del(\`/admin/staff/\${id}\`)]; }`,
    calls: ['DELETE /admin/staff/{staffId}', 'GET /admin/staff'],
  },
  {
    name: 'an SDK of classes that share a client',
    code: `class Client { constructor(root) { this.root = root; } async fetch(path, init) { return fetch(this.root + path, init); } }
      class Products { constructor(client) { this.client = client; }
        async list() { return this.client.fetch("/products"); }
        async drop(id) { return this.client.fetch(\`/products/\${id}\`, { method: "DELETE" }); } }
      class Sdk { constructor(settings) { this.client = new Client(settings.root); this.products = new Products(this.client); } }
      export const sdk = new Sdk({ root: "/store" });`,
    calls: ['DELETE /store/products/{productId}', 'GET /store/products'],
  },
  {
    name: 'a method that depends on the body',
    code: `async function api(path, { body, method = body ? "POST" : "GET" } = {}) { return fetch(\`/api/\${path}\`, { method, body }); }
      export const a = () => api("mail/inbox"), b = (to) => api("mail/send", { body: { to } }), c = () => api("mail/trash", { method: "DELETE" });`,
    calls: ['DELETE /api/mail/trash', 'GET /api/mail/inbox', 'POST /api/mail/send'],
  },
  {
    name: 'parts that are joined',
    code: `const join = (...parts) => parts.map((part) => String(part).replace(/^\\/+|\\/+$/g, "")).filter(Boolean).join("/");
      export const a = (id) => fetch(join("/api", "hives", id, "bees")), b = () => fetch(join("/api/", "/hives/all"));`,
    calls: ['GET /api/hives/all', 'GET /api/hives/{hiveId}/bees'],
  },
  {
    name: 'parts that are joined in a loop',
    code: `export function joinUrl(base, ...parts) { let url = base || ""; for (const part of parts) url = url.replace(/\\/$/, "") + "/" + part; return url; }
      export const a = (id) => fetch(joinUrl("/api", "hives", id, "bees")), b = () => fetch(joinUrl("/api", "hives/all"));`,
    calls: ['GET /api/hives/all', 'GET /api/hives/{hiveId}/bees'],
  },
  {
    name: 'a table of endpoints that a key picks from',
    code: `const endpoints = { list: { url: "/api/kites", method: "GET" }, add: { url: "/api/kites/new", method: "POST" } };
      export const call = (name, body) => { const { url, method } = endpoints[name]; return fetch(url, { method, body }); };`,
    calls: ['GET /api/kites', 'POST /api/kites/new'],
  },
  {
    name: 'a Vue plugin and the options of a component',
    code: `import axios from "axios";
      export const install = (app) => { app.config.globalProperties.$http = axios.create({ baseURL: "/panel" }); };
      export default { data: () => ({ area: "lights" }), computed: { url() { return "/rooms/" + this.area; } },
        methods: { load() { return this.$http.get(this.url); } } };`,
    calls: ['GET /panel/rooms/lights'],
  },
  {
    name: "a bundled library's ajax, with a relative URL",
    code: `export const start = (jq) => [jq.ajax({ url: "flows", type: "POST" }), jq.getJSON("settings"), fetch("/api/theme/current")];`,
    calls: ['GET /api/theme/current', 'GET /settings', 'POST /flows'],
  },
  {
    name: 'a retry and a store around the request',
    code: `const retry = async (work, tries = 3) => { try { return await work(); } catch (error) { return tries ? retry(work, tries - 1) : null; } };
      const send = (method) => (path) => retry(() => fetch("/hub" + path, { method }));
      export const api = { get: send("GET"), put: send("PUT") };
      export const store = (set) => ({ load: async () => set(await api.get("/lamps/all")), dim: (id) => api.put(\`/lamps/\${id}/dim\`) });`,
    calls: ['GET /hub/lamps/all', 'PUT /hub/lamps/{lampId}/dim'],
  },
];

describe.each(bundlers)('wrappers in code built by $name', (bundler) => {
  test.each(cases)('$name', async ({ code, calls }) => {
    expect(callsOf(await specOf(await bundler.build(code)))).toEqual(calls);
  });
});
