// Components that a framework's own compiler wrote, and modules that a bundler of another format did.
import browserify from 'browserify';
import { rollup } from 'rollup';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { callsOf } from '../calls/format.ts';
import { workspace } from '../cli/command.ts';
import { screenLines } from '../screens/lines.ts';
import { specOf } from '../support/analyse.ts';
import { vite } from '../support/bundlers.ts';

const SAILS = `<script>
  let sails = [], cloth = "";
  fetch("/api/sails").then((response) => response.json()).then((all) => (sails = all));
  const order = () => fetch("/api/orders", { method: "POST", body: JSON.stringify({ cloth }) });
</script>
<h1>Sail loft</h1>
{#each sails as sail}<p>{sail.id} {sail.area} {sail.maker}</p>{/each}
<label>Cloth <input name="cloth" bind:value={cloth} required maxlength="30" /></label>
<button on:click={order}>Order one</button>`;

const SCREEN = [
  'heading "Sail loft"',
  'list',
  ' text',
  ' text',
  ' text',
  'field "Cloth" (text)',
  'button "Order one" POST /api/orders',
];

function expectSails(spec, screen = SCREEN) {
  expect(callsOf(spec)).toEqual(['GET /api/sails', 'POST /api/orders']);
  expect(spec.points.entities.findings.map(({ fields }) => fields.map(({ name }) => name).join())).toEqual([
    'area,id,maker',
  ]);
  expect(spec.points.validation.findings.map(({ field, rule }) => `${field} ${rule}`).sort()).toEqual([
    'cloth maxLength',
    'cloth required',
  ]);
  expect(screenLines(spec, '/sails')).toEqual(screen);
}

const routed = (component) =>
  `export const routes = [{ path: "/sails", component: ${component} }, { path: "/", redirect: "/sails" }];`;

test.each(['svelte3', 'svelte4', 'svelte'])('%s', async (name) => {
  const { compile } = await import(`${name}/compiler`);
  const { js } = compile(SAILS, name === 'svelte' ? {} : { sveltePath: name });
  const spec = await specOf(
    await vite.build({ 'main.js': `import Sails from "./sails.js"; ${routed('Sails')}`, 'sails.js': js.code }),
  );
  // Svelte 5 keeps its blocks and handlers apart from its markup.
  expectSails(spec, name === 'svelte' ? ['heading "Sail loft"', 'field "Cloth" (text)', 'button "Order one"'] : SCREEN);
});

test('Lit', async () => {
  const code = `import { LitElement, html } from "lit";
    class Sails extends LitElement { static properties = { sails: {} };
      async connectedCallback() { super.connectedCallback(); this.sails = await (await fetch("/api/sails")).json(); }
      order() { return fetch("/api/orders", { method: "POST", body: JSON.stringify({ cloth: this.cloth }) }); }
      render() { return html\`<h1>Sail loft</h1>\${this.sails.map((sail) => html\`<p>\${sail.id} \${sail.area} \${sail.maker}</p>\`)}
        <label>Cloth <input name="cloth" required maxlength="30"></label><button @click=\${this.order}>Order one</button>\`; } }
    customElements.define("sail-loft", Sails); ${routed('"sail-loft"')}`;
  expectSails(await specOf(await vite.build(code)));
});

test('Browserify', async () => {
  const { cwd } = workspace({
    'send.js': 'module.exports = function (path, method) { return fetch("/api" + path, { method: method }); };',
    'main.js': 'var send = require("./send.js"); window.hold = function () { return send("/seats/hold", "PUT"); };',
  });
  const bundler = browserify(join(cwd, 'main.js'));
  const bundle = await promisify(bundler.bundle.bind(bundler))();
  expect(callsOf(await specOf({ 'app.js': bundle.toString() }))).toEqual(['PUT /api/seats/hold']);
});

test.each(['system', 'amd'])('Rollup, as %s modules', async (format) => {
  const { cwd } = workspace({
    'send.js': 'export const send = (path, method) => fetch("/api" + path, { method });',
    'main.js': 'import { send } from "./send.js"; window.hold = () => send("/seats/hold", "PUT");',
  });
  const { output } = await (await rollup({ input: join(cwd, 'main.js') })).generate({ format, preserveModules: true });
  expect(callsOf(await specOf(Object.fromEntries(output.map(({ fileName, code }) => [fileName, code]))))).toEqual([
    'PUT /api/seats/hold',
  ]);
});
