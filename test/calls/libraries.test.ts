// Each library as it comes from npm, bundled with a program that uses its less plain options.
import { expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { vite } from '../support/bundlers.ts';
import { requestsOf } from './format.ts';

const cases: Record<string, [code: string, ...requests: string[]]> = {
  "jQuery's methods": [
    `import $ from "jquery";
    export const save = (old, name) => $.ajax({ url: "/api/boats", type: old ? "PUT" : "POST", data: { name } });
    export const mark = () => $.ajax({ url: "/api/marks", type: "GET", method: "PUT" });`,
    'POST /api/boats form{name}',
    'PUT /api/boats form{name}',
    'PUT /api/marks',
  ],
  "jQuery's data": [
    `import $ from "jquery";
    export const find = (hull) => $.ajax({ url: "/api/boats", data: { hull } });
    export const show = (id) => $("#card").load("/cards/boat", { id });`,
    'GET /api/boats?hull',
    'POST /cards/boat form{id}',
  ],
  "Angular's parameters and requests": [
    `import { HttpClient, HttpParams, HttpRequest } from "@angular/common/http"; import { inject } from "@angular/core";
    export class Boats { http = inject(HttpClient);
      list(a, b) { return this.http.get("/api/boats", { params: new HttpParams({ fromObject: { hull: a } }).set("page", b).append("tag", b) }); }
      drop(id) { return this.http.request(new HttpRequest("DELETE", "/api/boats/" + id, { reportProgress: true })); } }`,
    'DELETE /api/boats/{boatId}',
    'GET /api/boats?hull&page&tag',
  ],
  "ky's options": [
    `import ky from "ky"; const options = { searchParams: { dry: 1 }, timeout: 500 };
    export const a = (berth) => ky.post("/api/moor", { searchParams: { berth }, timeout: 900 });
    export const b = () => ky.post("/api/haul", options);
    export const c = () => ky.get("ropes", { prefixUrl: "/api/v2" });
    const yard = ky.create({ prefixUrl: "/api" }), deep = yard.extend((outer) => ({ prefixUrl: outer.prefixUrl + "/deep" }));
    export const d = () => deep.get("keels");`,
    'GET /api/deep/keels',
    'GET /api/v2/ropes',
    'POST /api/haul?dry',
    'POST /api/moor?berth',
  ],
  'ky 2': [
    `import ky from "ky2";
    export const a = () => ky.create({ prefix: "/api" }).get("/ropes");
    export const b = () => ky.get("sails", { baseUrl: "https://yard.example/api/v1/" });`,
    'GET /api/ropes',
    'GET https://yard.example/api/v1/sails',
  ],
  ofetch: [
    `import { ofetch } from "ofetch"; const api = ofetch.create({ baseURL: "/api" }), poster = ofetch.create({ method: "POST" });
    export const a = () => api("/api/hulls"), b = () => poster("/jobs/run"), c = () => api.raw("/decks");
    export const d = () => ofetch("/masts", { baseURL: "/v2" });`,
    'GET /api/decks',
    'GET /api/hulls',
    'GET /v2/masts',
    'POST /jobs/run',
  ],
  axios: [
    `import axios from "axios"; const api = axios.create({ baseURL: "/api/v1", params: { yard: 1 } });
    export const a = (photo) => api.patchForm("/boats/1", { photo }), b = () => api.options("/boats"), c = () => api.get("../v2/slips");`,
    'GET /api/v2/slips?yard',
    'OPTIONS /api/v1/boats?yard',
    'PATCH /api/v1/boats/1?yard multipart{photo}',
  ],
  superagent: [
    `import request from "superagent"; export const a = (name, dry) => request.post("/api/boats").query({ dry }).send({ name });`,
    'POST /api/boats?dry json{name}',
  ],
  wretch: [
    `import wretch from "wretch"; const api = wretch("/api");
    export const a = (name) => api.url("/boats").post({ name }).json(), b = (id) => api.url("/boats/" + id).delete().res();`,
    'DELETE /api/boats/{boatId}',
    'POST /api/boats json{name}',
  ],
  'a hosted database': [
    `import { PostgrestClient } from "@supabase/postgrest-js"; const db = new PostgrestClient("/rest/v1");
    export const a = (name) => db.from("boats").insert({ name }), b = (id) => db.from("boats").delete().eq("id", id);
    export const lookalike = (list) => Array.from("boats").concat(list), Page = () => <h1>All of the boats in the yard</h1>;`,
    'DELETE /rest/v1/boats?id',
    'POST /rest/v1/boats json{name}',
  ],
  'URLs that are resolved': [
    `export const a = () => fetch(new URL("/ropes", "https://yard.example/api/v1/"));
    export const b = () => fetch(new URL("sails", "https://yard.example/api/v1"));`,
    'GET https://yard.example/api/sails',
    'GET https://yard.example/ropes',
  ],
  'a last slash, a picture and a dialog': [
    `export const a = () => fetch("/api/slips/", { method: "POST" });
    export const b = (id, body) => fetch(\`/api/boats/\${id}/photo.png\`, { method: "PUT", body });
    export const C = () => <form method="dialog" action="/close"><button>Close it</button></form>;`,
    'POST /api/slips/',
    'PUT /api/boats/{boatId}/photo.png',
  ],
  'a number made from a parameter': [
    `export const load = ({ groupId }) => fetch("/api/groups/" + Number(groupId));`,
    'GET /api/groups/{groupId}',
  ],
  "a router's own form": [
    `import { createBrowserRouter } from "react-router";
    export const router = createBrowserRouter([{ path: "/boats", element: <h1>All the boats</h1> }], { basename: "/yard" });`,
  ],
  'GraphQL with two clients': [
    `import { ApolloClient, HttpLink, InMemoryCache, gql } from "@apollo/client"; import { GraphQLClient } from "graphql-request";
    const shop = new ApolloClient({ link: new HttpLink({ uri: "/shop-api" }), cache: new InMemoryCache() }), desk = new GraphQLClient("/desk-api");
    export const a = () => shop.query({ query: gql\`query Boats { boats { id name } }\` });
    export const local = () => shop.query({ query: gql\`query Theme { theme @client }\` });
    export const b = () => desk.request("mutation CloseTicket { closeTicket { id } }");`,
    'POST /desk-api',
    'POST /shop-api',
    'graphql /desk-api mutation CloseTicket',
    'graphql /shop-api query Boats',
  ],
};

test.each(Object.entries(cases))('%s', async (_, [code, ...requests]) => {
  expect(requestsOf(await specOf(await vite.build(code)))).toEqual(requests);
});

test('the members of a tRPC hook are no fields of its reply', async () => {
  const code = `import { createTRPCReact, httpBatchLink } from "@trpc/react-query";
    const api = createTRPCReact(); export const client = api.createClient({ links: [httpBatchLink({ url: "/trpc" })] });
    export function Boat() { const { mutate, isPending } = api.boat.sink.useMutation(); const { data } = api.boat.get.useQuery();
      return <button disabled={isPending} onClick={() => mutate({ id: 1 })}>{data.hull}</button>; }`;
  const { findings } = (await specOf(await vite.build(code))).points.calls;
  expect(
    Object.fromEntries(findings.map(({ operation, reply }) => [operation?.name, reply?.map(({ name }) => name)])),
  ).toEqual({
    'boat.get': ['hull'],
    'boat.sink': undefined,
  });
});

test('tRPC, with a URL that comes at run time', async () => {
  const code = `import { createTRPCClient, httpBatchLink } from "@trpc/client";
    const api = createTRPCClient({ links: [httpBatchLink({ url: window.settings.url })] });
    export const a = () => api.boat.list.query(), b = (name) => api.boat.add.mutate({ name });`;
  const { findings } = (await specOf(await vite.build(code))).points.calls;
  expect(findings.map(({ operation }) => `${operation?.type} ${operation?.name}`).sort()).toEqual([
    'mutation boat.add',
    'query boat.list',
  ]);
});
