// Generated requests are sent by the real client to a stub, and read by asbuilt from the same program.
import { build } from 'esbuild';
import fc from 'fast-check';
import { Window } from 'happy-dom';
import { createContext, runInContext } from 'node:vm';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.ts';
import { specOf } from '../support/analyse.ts';

const REQUESTS = 14;
const ORIGIN = 'http://localhost';

const options = fc.record({
  method: fc.constantFrom('get', 'post', 'put', 'patch', 'delete'),
  base: fc.constantFrom('', '/api', '/api/', '/api/v2'),
  query: fc.subarray(['hull', 'page', 'sort']),
  encoding: fc.constantFrom('json', 'form', 'multipart', undefined),
  isShort: fc.boolean(),
});

const FORM_DATA = '(() => { const form = new FormData(); form.append("name", "x"); return form; })()';
const bodyOf = (encoding) =>
  ({ json: '{ name: "x" }', form: 'new URLSearchParams({ name: "x" })', multipart: FORM_DATA })[encoding];
const entries = (object: Record<string, string | false | undefined>) =>
  Object.entries(object)
    .flatMap(([key, value]) => (value ? `${key}: ${value},` : []))
    .join(' ');
const quoted = (text) => text && JSON.stringify(text);
const joined = (base, path) => quoted(base.replace(/\/$/, '') + path);

/** Each writes one request. `query` is an object's source, and `verb` the method as a literal. */
const CLIENTS = {
  axios: {
    head: 'import axios from "axios"; axios.defaults.adapter = "fetch";',
    write: ({ method, verb, base, path, query, body, isShort }) =>
      isShort
        ? `axios.create({ ${entries({ baseURL: quoted(base) })} }).${method}("${path}", ${method.startsWith('p') ? `${body},` : ''} { ${entries({ params: query })} })`
        : `axios({ ${entries({ method: verb, baseURL: quoted(base), url: quoted(path), params: query, data: body })} })`,
  },
  ky: {
    head: 'import ky from "ky";',
    write: ({ method, verb, base, path, query, body, encoding, isShort }) => {
      const given = entries({
        prefixUrl: quoted(base),
        searchParams: query,
        [encoding === 'json' ? 'json' : 'body']: body,
      });
      const url = quoted(base ? path.slice(1) : path);
      return isShort ? `ky.${method}(${url}, { ${given} })` : `ky(${url}, { method: ${verb}, ${given} })`;
    },
  },
  ofetch: {
    head: 'import { ofetch } from "ofetch";',
    write: ({ verb, base, path, query, body, isShort }) =>
      isShort
        ? `ofetch.create({ ${entries({ baseURL: quoted(base), method: verb })} })("${path}", { ${entries({ params: query, body })} })`
        : `ofetch("${path}", { ${entries({ method: verb, baseURL: quoted(base), query, body })} })`,
  },
  wretch: {
    head: 'import wretch from "wretch"; import QueryString from "wretch/addons/queryString";',
    write: ({ method, base, path, query, body, encoding }) =>
      `wretch("${base.replace(/\/$/, '')}").addon(QueryString).url("${path}")${query ? `.query(${query})` : ''}` +
      `${body ? `.${encoding === 'json' ? 'json' : 'body'}(${body})` : ''}.${method}().res()`,
  },
  superagent: {
    head: 'import request from "superagent";',
    write: ({ method, verb, base, path, query, body, encoding, isShort }) =>
      (isShort ? `request.${method}(${joined(base, path)})` : `request(${verb}, ${joined(base, path)})`) +
      (query ? `.query(${query})` : '') +
      (body
        ? { json: `.send(${body})`, form: '.type("form").send({ name: "x" })', multipart: '.field("name", "x")' }[
            encoding
          ]
        : '') +
      '.then(() => {})',
  },
  jQuery: {
    head: 'import $ from "jquery";',
    write: ({ method, verb, base, path, query, encoding, body, isShort }) => {
      const sent = {
        json: 'data: JSON.stringify({ name: "x" }), contentType: "application/json"',
        form: 'data: { name: "x" }',
        multipart: `data: ${FORM_DATA}, contentType: false, processData: false`,
      };
      const data = body ? sent[encoding] : entries({ data: method === 'get' && query });
      return `$.ajax({ url: ${joined(base, path)}, ${isShort ? 'type' : 'method'}: ${verb}, ${data} })`;
    },
  },
};

function programOf({ head, write }, seed) {
  const lines = fc.sample(options, { seed, numRuns: REQUESTS }).map((given, index) => {
    const encoding = given.method.startsWith('p') ? given.encoding : undefined;
    const query = given.query.length > 0 && `{ ${given.query.map((name) => `${name}: "1"`).join()} }`;
    const path = `/boats/${String.fromCodePoint(97 + index)}deck`;
    return write({ ...given, verb: quoted(given.method.toUpperCase()), path, query, encoding, body: bodyOf(encoding) });
  });
  return `${head}\nwindow.sendAll = () => [${lines.join(',\n')}];`;
}

const encodingOf = (type) => type?.match(/json|multipart|(?<=www-)form/)?.[0];
const lineOf = (method, path, query: Iterable<string>, encoding) =>
  `${method} ${path} ${[...query].sort().join('&')} ${encoding ?? ''}`;

/** Runs the script where `fetch` and `XMLHttpRequest` only take notes. */
async function sentBy(script) {
  const sent: string[] = [];
  const note = (request) => {
    const { pathname, searchParams } = new URL(request.url);
    sent.push(
      lineOf(
        request.method,
        pathname,
        searchParams.keys(),
        request.body ? encodingOf(request.headers.get('content-type')) : undefined,
      ),
    );
  };
  class PageRequest extends Request {
    constructor(input, init) {
      super(typeof input === 'string' ? new URL(input, ORIGIN) : input, init);
    }
  }
  class StubXhr extends EventTarget {
    headers = {};
    withCredentials = false;
    open = (method, url) => Object.assign(this, { method, url });
    setRequestHeader = (name, value) => (this.headers[name] = value);
    send = (body) => note(new PageRequest(this.url, { method: this.method, headers: this.headers, body }));
  }
  const page = new Window({ url: ORIGIN });
  const platform = {
    Response,
    Headers,
    FormData,
    URL,
    URLSearchParams,
    Blob,
    File,
    AbortController,
    AbortSignal,
    ReadableStream,
    TextEncoder,
  };
  const context = createContext({
    ...platform,
    setTimeout,
    clearTimeout,
    document: page.document,
    location: page.location,
    addEventListener: () => {},
    Request: PageRequest,
    XMLHttpRequest: StubXhr,
    fetch: async (input, init) => {
      note(new PageRequest(input, init));
      return Response.json({});
    },
  });
  runInContext(`var window = globalThis, self = globalThis; ${script}; sendAll();`, context);
  await expect.poll(() => sent.length).toBe(REQUESTS);
  await page.happyDOM.close();
  return sent.sort();
}

test.each(Object.entries(CLIENTS))('%s sends what asbuilt reads', async (_, client) => {
  const stdin = { contents: programOf(client, 12), resolveDir: ROOT };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false });
  const script = outputFiles[0].text;
  const { findings } = (await specOf({ 'main.js': script })).points.calls;
  const read = findings.map(({ method, path, query, encoding }) => lineOf(method, path, query, encoding));
  expect(read.sort()).toEqual(await sentBy(script));
});
