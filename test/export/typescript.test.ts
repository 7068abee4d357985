import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { checkTypeScript } from '../../scripts/export-checks.ts';
import { toTypes } from '../../src/index.ts';
import { AWKWARD, entity, role, shop, specWith, state } from './specs.ts';

test('the types accept what the app has and refuse what it has not', () => {
  const uses = `
    const order: Order = { total: 1, status: 'paid', buyer: { email: 'a' } };
    const where: [RoutePath, RouteParameters['/orders/:id'], RoleName] = ['/orders', { id: '7' }, 'cashier'];
    const interval: 30000 = POLLING_OF_GET_API_ORDERS;
    // @ts-expect-error
    order.status = 'lost';
    // @ts-expect-error
    const path: RoutePath = '/nowhere';
    // @ts-expect-error
    const id: string = order.id;`;
  expect(checkTypeScript(toTypes(shop()) + uses)).toEqual([]);
});

test('numeric states are numbers, and names that collide are kept apart', () => {
  const spec = specWith({
    entities: [entity('Record', [{ name: 'meta', type: 'object' }]), entity('job level', ['id'])],
    states: [state('Job.level', ['0', '1'])],
  });
  expect(toTypes(spec).match(/^export .*/gm)).toEqual([
    'export interface Record_2 {',
    'export interface JobLevel {',
    'export type JobLevel_2 = 0 | 1;',
  ]);
});

test('awkward strings come back to the letter, and none becomes code', async () => {
  const roles = AWKWARD.map((name) => role(name, {}, { review: { note: name } }));
  const { code } = transformSync(toTypes(specWith({ roles, name: AWKWARD.join('') })), { loader: 'ts', format: 'esm' });
  const exported = await import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);
  expect({ ...exported }).toEqual({ ROLES: AWKWARD });
});
