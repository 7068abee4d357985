import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/engine/analyse.ts';
import { toJson } from '../../src/export/json.ts';
import { toMarkdown } from '../../src/export/markdown/markdown.ts';
import { toOpenApi } from '../../src/export/openapi/openapi.ts';
import { toTypes } from '../../src/export/typescript/typescript.ts';
import { makeExcerpts } from '../../src/report/make-excerpts.ts';
import { entry, har, read, script } from '../input/fixtures.ts';

const MAIN = script(
  '/main.js',
  'fetch("/api/dashboard").then(r=>r.json()).then(d=>show(d.dashboard));fetch("/api/me")',
);
const page = (html: string, address = '/') => entry(`GET ${address}`, { type: 'text/html', reply: html });

/** Every output, and what the web app stores: the specification and its excerpts. Also all that could be quoted. */
async function outputsOf(...entries: unknown[]) {
  const input = await read({ 'a.har': har(...entries) });
  const spec = await analyse(input);
  const quotable = [...input.scripts, ...input.pages].map(({ file }) => file.text);
  const outputs = [toJson, toMarkdown, toOpenApi, toTypes].map((print) => print(spec));
  return {
    spec,
    text: [...outputs, JSON.stringify(makeExcerpts(input, spec)), ...quotable, ...input.paths].join('\n'),
  };
}

const syllable = fc
  .tuple(fc.constantFrom(...'bdfgklmnprstvz'.split('')), fc.constantFrom(...'aeiou'.split('')))
  .map((pair) => pair.join(''));
const word = fc.array(syllable, { minLength: 4, maxLength: 4 }).map((parts) => `${parts.join('')}k`);
const capital = (text: string) => text[0]!.toUpperCase() + text.slice(1);
const person = fc
  .record({ first: word, last: word, number: fc.integer({ min: 10_000_000, max: 99_999_999 }) })
  .map(({ first, last, number }) => ({
    first,
    last,
    number,
    name: `${capital(first)} O'${capital(last)}`,
    login: `${first}.${last}`,
    email: `${first}@${last}.example`,
  }));
type Person = typeof person extends fc.Arbitrary<infer Value> ? Value : never;

const socket = (address: string, data: string) =>
  entry(`GET wss://shop.example${address}`, {
    status: 101,
    extra: { _webSocketMessages: [{ type: 'receive', data }] },
  });
const inPage = (html: string) =>
  page(
    `<title>Shop</title><script src="/main.js"></script><form action="/save" method="post"><input name="a" required>${html}</form>`,
    '/form',
  );
const inline = (code: string) => inPage(`<script>${code};fetch("/api/prefs")</script>`);

/** Places that must be safe even when nothing else in the recording says whose value it is. */
const ANY_VALUE: Record<string, (who: Person) => unknown> = {
  'a script of data': (who) =>
    script(
      '/env.js',
      `window.APP = {user: {name: "${who.name}", email: "${who.email}", phone: "+44 ${who.number}"}, id: ${who.number}}`,
    ),
  'data before code': (who) =>
    script('/boot.js', `var me={user:{name:"${who.name}"},team:["${who.first}"]};function a(){fetch("/api/a")}a()`),
  'a script with no extension': (who) => script('/settings', `init("${who.name}", ${who.number}) // ${who.login}`),
  'inline data': (who) =>
    inline(`var rows=[{who:"${who.name}",note:\`${who.last}\`,n:${who.number}}],by={${who.first}:1,"${who.login}":2}`),
  'inline JSON.parse': (who) => inline(`$(function(){draw(JSON.parse('{"a":"${who.first}"}'))})`),
  'a function run on the spot': (who) =>
    inline(`window.S=(function(a){return {rows:{who:"${who.last}"}}}("${who.first}"))`),
  'an inline URL': (who) =>
    inline(`fetch("/api/users/${who.number}/prefs?who=${who.first}");$(()=>fetch("/api/users/${who.login}/cards"))`),
  'an id joined to a URL': (who) => inline(`var uid=${who.number},u="${who.first}";fetch("/api/cards/"+uid+"/"+u)`),
  'a JSON block': (who) => inPage(`<script type="application/json">{"a":{"${who.first}":"${who.name}"}}</script>`),
  text: (who) =>
    inPage(`<textarea name="b">${who.name}</textarea><p>${who.email}<!-- ${who.login} --><label>${who.name}</label>`),
  controls: (who) =>
    inPage(
      `<input value=${who.first}><select name=c><option value="${who.number}">${who.name}</select><button onclick="drop('${who.last}')">`,
    ),
  attributes: (who) =>
    inPage(
      `<a href="/p/${who.first}" title="${who.name}" id="row-${who.number}" data-x='${who.last}'><img src="https://${who.first}.cdn.example/${who.last}.png"><a href="mailto:${who.email}">`,
    ),
  "a page's address": (who) => page('<p>', `/${who.first}.html`),
  'headers and cookies': (who) =>
    entry('GET /api/a', {
      headers: { Cookie: `a=${who.first}`, 'X-Who': who.email },
      replyHeaders: { 'Set-Cookie': `b=${who.last}` },
    }),
  values: (who) =>
    entry(`POST /api/b?q=${who.first}&${who.last}`, { body: { a: who.name }, reply: [who.email, { b: who.number }] }),
  "a reply's keys": (who) =>
    entry('GET /api/c', {
      reply: { votes: { [who.first]: 1 }, seen: { [who.first]: { at: 1 }, [who.last]: { at: 2 } }, [who.email]: 1 },
    }),
  "a body's keys": (who) => entry('PUT /api/d', { body: { [who.login]: 'editor' } }),
  'a query key': (who) => entry(`GET /api/e?${who.login}=1&filter[${who.login}]=2`),
  'an event name': (who) => socket('/socket.io/?EIO=4', `42["typing:${who.first}",{}]`),
  'a message name': (who) => socket('/live', `{"type":"user:${who.login}"}`),
  'a host': (who) => entry(`GET https://${who.first}.shop.example/api/f`),
  "a script's host": (who) => script(`https://${who.first}.shop.example/a.js`, 'fetch("/api/g")'),
  "a file's name": (who) =>
    entry(`GET /api/files/${capital(who.first)}_${capital(who.last)}_report.pdf`, { type: 'application/pdf' }),
  'a path': (who) => entry(`GET /api/users/${who.login}/calendar`),
  'the end of a path': (who) => entry(`GET /api/members/${who.first}`),
  'a redirect': (who) => entry('GET /api/h', { status: 302, replyHeaders: { Location: `/${who.first}` } }),
  'a one-time code': (who) =>
    entry('POST /api/verify', { body: { code: who.first.toUpperCase() }, reply: { code: who.last } }),
  'a refused code': (who) =>
    entry('POST /api/check', { status: 400, reply: { code: who.first.toUpperCase(), error: who.name } }),
};

/** Places where a value looks like the app's own word, and is told by a reply that shows whose it is. */
const SHOWN_VALUE: Record<string, (who: Person) => unknown> = {
  'the title': (who) =>
    page(
      `<title>${who.name.replace("'", '&#39;')} – Shop</title><meta name="description" content="For ${who.first}"><script src="/main.js"></script>`,
    ),
  'a message in inline code': (who) => inline(`$(()=>alert("Sorry, ${who.name.replace("'", '\\u0027')}"))`),
  'a lone key': (who) =>
    entry(`POST /api/i?${who.first}=1`, { body: { [who.last]: 'x', total: 1 }, reply: { type: who.first } }),
  'a lone word in a path': (who) => entry(`GET /${who.first}/feed-${who.last}`),
  'a lone event': (who) => socket('/socket.io/?EIO=4', `42["${who.first}"]`),
  'a site': (who) => entry(`GET https://${who.last}.example/api/j`),
  "a header's name": (who) => entry('GET /api/k', { headers: { [`X-${who.first}`]: '1' } }),
  "a script's folder": (who) => script(`/${who.login}/a.js`, 'fetch("/api/l")'),
};

const leaksIn = (text: string, who: Person) =>
  [who.first, who.last, String(who.number)].flatMap(
    (value) => text.match(new RegExp(`.{0,40}${value}.{0,20}`, 'i')) ?? [],
  );
const profileOf = (who: Person) => entry('GET /api/me', { reply: { name: who.name, email: who.email } });

describe('no personal value reaches an output or the store', () => {
  test.each(Object.entries(ANY_VALUE))('from %s', async (_, place) => {
    const property = fc.asyncProperty(person, async (who) => {
      expect(leaksIn((await outputsOf(MAIN, place(who))).text, who)).toEqual([]);
    });
    await fc.assert(property, { seed: 17, numRuns: 3, endOnFailure: true });
  });

  test('from any mixture of places, in any order', async () => {
    const places = fc.shuffledSubarray([...Object.values(ANY_VALUE), ...Object.values(SHOWN_VALUE)], { minLength: 12 });
    const property = fc.asyncProperty(person, places, async (who, chosen) => {
      const { text } = await outputsOf(MAIN, ...chosen.map((place) => place(who)), profileOf(who));
      expect(leaksIn(text, who)).toEqual([]);
    });
    await fc.assert(property, { seed: 17, numRuns: 40, endOnFailure: true });
  });

  test('after 150,000 other values, and spelled with entities', async () => {
    const others = Array.from({ length: 150_000 }, (_, n) => ({ username: `someone${n}` }));
    const { spec } = await outputsOf(
      page('<title>Ren&eacute;e O&#x27;Quill | Shop</title>'),
      entry('GET /api/users', { reply: [...others, { name: "Renée O'Quill" }] }),
    );
    expect(spec.app.name).toMatch(/^[• ]+\| Shop$/);
  });
});

describe("the app's own words stay", () => {
  test('beside a category and a cookie that spell them', async () => {
    const categories = [
      { name: 'Garden', avatar: 'a.png' },
      { displayName: 'Garden', fullName: 'Garden Shop' },
    ];
    const { spec } = await outputsOf(
      page('<title>Garden Shop</title><script src="/main.js"></script>'),
      MAIN,
      entry('GET /api/categories', { reply: categories }),
      entry('GET /api/things', { reply: [{ name: 'Garden' }, { name: 'Garden Shop' }] }),
      entry('GET /api/dashboard', {
        headers: { Cookie: 'last_tab=dashboard; view=moorings' },
        reply: { dashboard: 1 },
      }),
      entry('GET /api/moorings', { reply: { moorings: 'a' } }),
    );
    expect(spec.app.name).toBe('Garden Shop');
    expect(spec.points.calls.findings.filter(({ path }) => /dashboard|moorings/.test(path!))).toMatchObject([
      { path: '/api/dashboard', seenIn: 'both', reply: [{ name: 'dashboard' }] },
      { path: '/api/moorings', reply: [{ name: 'moorings' }] },
    ]);
  });

  test('in the code and the forms of a page that a server wrote', async () => {
    const code = `window.APP={api:"/marina/v1",maxUpload:5000,user:{id:8841}};
      function load(){fetch(APP.api+"/boats",{method:"POST",body:JSON.stringify({hull:1})}).catch(()=>alert("Could not load the boats"))}
      load();fetch("/api/users/8841/prefs")`;
    const form =
      '<form action="/berths/8841/book" method="post"><label>Email</label><input name="email" type="email" maxlength="80"></form>';
    const { spec, text } = await outputsOf(
      page(`<title>Yard</title>${form}<script>${code}</script>`),
      entry('GET /api/users/8841/prefs'),
    );
    expect(spec.points.calls.findings).toMatchObject([
      { path: '/api/users/{userId}/prefs', parameters: ['userId'], seenIn: 'both' },
      { path: '/berths/{berthId}/book', body: [{ name: 'email' }] },
      { path: '/marina/v1/boats', method: 'POST', body: [{ name: 'hull' }] },
    ]);
    expect(spec.points.validation.findings).toContainEqual(expect.objectContaining({ rule: 'maxLength', value: 80 }));
    expect(spec.points.errors.findings).toMatchObject([{ message: 'Could not load the boats' }]);
    expect(text).toMatch(/<label>Email<\/label>[^]*maxUpload:5000/);
    expect(spec.input.notes).toEqual([expect.stringContaining('were masked in index.html')]);
  });

  test('in a script that was written by hand, and in a catalogue', async () => {
    const codes = {
      '/app.js': 'var TEXTS={email:"Please give an address",help:"Ask help@shop.example"};function a(){return TEXTS}',
      '/locales/en.js': 'window.TEXTS={user:{name:"Full Legal Name"}}',
    };
    const input = await read({ 'a.har': har(...Object.entries(codes).map(([path, code]) => script(path, code))) });
    expect(input.scripts.map(({ file }) => file.text)).toEqual(Object.values(codes));
  });
});
