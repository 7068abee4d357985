import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { routeAt, screenLines } from './lines.ts';

const YARD = `import { useEffect, useState } from "react";
  import { createBrowserRouter, Link, Outlet, useNavigate } from "react-router";
  function useLoaded(path) { const [data, setData] = useState(); useEffect(() => { fetch(path).then((r) => r.json()).then(setData); }, [path]); return data; }
  function Allowed({ any, children }) { const user = useLoaded("/api/me"); return any.some((one) => user?.permissions.includes(one)) ? children : null; }
  function Frame() { const news = useLoaded("/api/news"); return <><nav><Link to="/boats">Boats</Link></nav>{news?.headline}<Outlet /></>; }
  const COLUMNS = [{ header: "Name", cell: (boat) => boat.name }, { header: "Length", cell: (boat) => boat.metres }];
  const UNUSED = [{ header: "Draught", cell: (boat) => boat.draught }];
  function Boats() { const boats = useLoaded("/api/boats");
    const sink = (id) => confirm("Remove this boat?") && fetch("/api/boats/" + id, { method: "DELETE" });
    return <><h1>All boats</h1><table><thead><tr>{COLUMNS.map((c) => <th>{c.header}</th>)}</tr></thead>
      <tbody>{boats?.map((boat) => <tr>{COLUMNS.map((c) => <td>{c.cell(boat)}</td>)}</tr>)}</tbody></table>
      <Allowed any={["DELETE_BOAT"]}><button onClick={() => sink(boats[0].id)}>Remove</button></Allowed><Link to="/boats/new">Add a boat</Link></>; }
  function NewBoat() { const navigate = useNavigate();
    const save = async () => { await fetch("/api/boats", { method: "POST" }); navigate("/boats"); };
    return <form onSubmit={save}><h2>New boat</h2><label>Name<input name="name" required /></label>
      <label>Rig<select name="rig"><option>Sloop</option><option>Ketch</option></select></label><button>Save</button></form>; }
  function Fees() { return <Allowed any={["ADMIN", "UPDATE_FEES"]}><h1>Mooring fees</h1><button onClick={() => fetch(window.feesUrl)}>Recount</button></Allowed>; }
  export const kept = UNUSED, router = createBrowserRouter([{ element: <Frame />, children: [
    { path: "/boats", element: <Boats /> }, { path: "/boats/new", element: <NewBoat /> }, { path: "/fees", element: <Fees /> }] }]);`;

const VUE = `import { createRouter, createWebHashHistory } from "vue-router"; import { compiled } from "./compiled.js";
  const Berths = { render: compiled, data: () => ({ berths: [], note: "" }),
    async mounted() { this.berths = await (await fetch("/api/berths")).json(); },
    methods: { free() { return fetch("/api/berths/free", { method: "POST" }); } } };
  export const router = createRouter({ history: createWebHashHistory(), routes: [{ path: "/berths", component: Berths }] });`;

describe.each(bundlers)('screens, built by $name', (bundler) => {
  const yard = async () => specOf(await bundler.build(YARD));

  test('columns that are described as data, a confirmation, and a gated control', async () => {
    const spec = await yard();
    expect(screenLines(spec, '/boats')).toEqual([
      'heading "All boats"',
      'table',
      ' column "Name"',
      ' column "Length"',
      'button "Remove" asks "Remove this boat?" DELETE /api/boats/{} [DELETE_BOAT]',
      'link "Add a boat" -> /boats/new',
    ]);
    expect(routeAt(spec, '/boats').access).toBeUndefined();
    expect(routeAt(spec, '/boats').leadsTo).toEqual(['routes:/boats/new']);
  });

  test("a form's fields, its call and the screen that follows", async () => {
    const lines = screenLines(await yard(), '/boats/new').map((line) => line.trim());
    expect(lines).toEqual(
      expect.arrayContaining([
        'field "Name" (text)',
        'field "Rig" (select Sloop Ketch)',
        'button "Save" POST /api/boats -> /boats',
      ]),
    );
  });

  test('a wrapper around a page gates it, and a screen lists its own gaps', async () => {
    const spec = await yard();
    expect(routeAt(spec, '/fees').access).toEqual([['roles:ADMIN', 'roles:UPDATE_FEES']]);
    expect(routeAt(spec, '/fees').gaps).toEqual(spec.gaps.filter(({ point }) => point === 'calls').map(({ id }) => id));
    expect(routeAt(spec, '/boats').gaps).toBeUndefined();
  });

  test('the shell is described once', async () => {
    const spec = await yard();
    expect(spec.points.routes.shells.flatMap(({ calls }) => calls)).toEqual(['calls:GET /api/news']);
    expect(JSON.stringify(spec.points.routes.shells)).toContain('"Boats"');
    expect(screenLines(spec, '/fees').join()).not.toContain('Boats');
  });

  test("Vue's compiled templates", async () => {
    const { compileTemplate } = await import('vue/compiler-sfc');
    const source = `<h1>Berths</h1><table><tr><th>Number</th></tr><tr v-for="berth in berths"><td>{{ berth.number }}</td></tr></table>
      <label>Note <input v-model="note"></label><button @click="free">Free them</button>`;
    const { code } = compileTemplate({ source, id: 'a', filename: 'a.vue' });
    const spec = await specOf(
      await bundler.build({ 'main.js': VUE, 'compiled.js': `${code}\nexport { render as compiled };` }),
    );
    expect(spec.points.routes.routing.mode).toBe('hash');
    expect(screenLines(spec, '/berths')).toEqual([
      'heading "Berths"',
      'table',
      ' column "Number"',
      'field "Note" (text)',
      'button "Free them" POST /api/berths/free',
    ]);
  });
});
