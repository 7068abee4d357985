import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';

const REMOVE = `const remove = () => fetch('/api/pets/1', { method: 'DELETE' });`;

const cases = [
  {
    name: 'a comparison gates a button and its call',
    code: `${REMOVE}
      export const Row = ({ user }) => <p>{user.role === 'keeper' && <button onClick={remove}>Remove pet</button>}</p>;`,
    roles: ['role keeper: DELETE /api/pets/1, Remove pet'],
  },
  {
    name: 'an early return gates what follows',
    code: `${REMOVE}
      export function purge(session) { if (!session.permissions.includes('pets:delete')) return; return remove(); }`,
    roles: ['permission pets:delete: DELETE /api/pets/1'],
  },
  {
    name: "a numeric enum's members, tested or not",
    code: `${REMOVE}
      enum Level { GUEST = 1, ADMIN = 9 }
      export const levels = Object.keys(Level);
      export const Row = ({ user }) => (user.role === user.wanted ? null : <button onClick={remove}>Remove pet</button>);`,
    roles: ['role ADMIN: ', 'role GUEST: '],
  },
  {
    name: 'a constant that a guarded button takes, but not a test id of the same look',
    code: `${REMOVE}
      const DELETE_PET = 'DELETE_PET', PET_BUTTON = 'PET_BUTTON';
      export const Row = ({ Guarded }) => <Guarded permission={DELETE_PET} data-testid={PET_BUTTON} onClick={remove}>Remove pet</Guarded>;`,
    roles: ['permission DELETE_PET: DELETE /api/pets/1, Remove pet'],
  },
  {
    name: 'a checker whose name is minified, but not an event of the same look',
    code: `${REMOVE}
      function may(what) { const all = window.store.user.permissions; for (const one of all) if (one === what) return true; return false; }
      export const Row = ({ bus }) => <p onClick={() => bus.emit('pets:changed')}>{may('pets:delete') && <button onClick={remove}>Remove pet</button>}{may('pets:edit') && <a>Edit pet</a>}</p>;`,
    roles: ['permission pets:delete: DELETE /api/pets/1, Remove pet', 'permission pets:edit: Edit pet'],
  },
  {
    name: "a route's data",
    code: `import { createRouter, createWebHistory } from 'vue-router';\n${REMOVE}
      export const router = createRouter({ history: createWebHistory(), routes: [
        { path: '/pets', component: { methods: { remove } } },
        { path: '/staff', component: { template: '<p>Staff</p>' }, meta: { roles: ['vet', 'owner'] } },
      ] });`,
    roles: ['role owner: /staff', 'role vet: /staff'],
  },
  {
    name: "a user's flag, but not a machine's",
    code: `${REMOVE}
      export const Row = ({ auth, host }) => <p>{auth.user.isStaff && <a>Open the till</a>}{host.isAdmin && <a onClick={remove}>Open ports</a>}</p>;`,
    roles: ['role staff: Open the till'],
  },
  {
    name: 'ARIA roles, chat roles, OAuth scopes and translations are none',
    code: `${REMOVE}
      export const oauth = { clientId: 'pets', scopes: ['user:email', 'repo:read'] };
      export const german = { roles: 'Rollen', permissions: 'Rechte und Pflichten' };
      export const first = [{ role: 'system', content: 'Be kind' }];
      export const Chat = ({ message, node }) => (
        <div role="dialog" onClick={remove}>{message.role === 'user' && <b>You</b>}{message.role === 'assistant' && <b>Helper</b>}{node.role === 'menuitem' && <hr />}</div>
      );`,
    roles: [],
  },
];

const line = ({ kind, name, gates }) =>
  `${kind} ${name}: ${[...gates.routes, ...gates.calls, ...gates.controls].map((id) => id.replace(/^(?:routes|calls):/, '')).join(', ')}`;

describe.each(bundlers)('roles, minified by $name', (bundler) => {
  test.each(cases)('$name', { timeout: 120_000 }, async ({ code, roles }) => {
    const spec = await specOf(await bundler.build({ 'main.tsx': code }));
    expect(spec.points.roles.findings.map(line).sort()).toEqual(roles);
  });
});
