import { expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';

test.each(bundlers)('the sample signs in as its code does, built by $name', async (bundler) => {
  const { session } = (await specOf(await buildSample(bundler))).points.roles;
  expect(session).toMatchObject({
    start: [{ call: expect.stringMatching(/GET .*\/users\/me$/) }],
    signIn: [{ call: expect.stringMatching(/POST .*\/session$/), returns: ['token'] }],
    stored: [{ place: 'localStorage', holds: 'token' }],
    sent: [{ in: 'header', name: 'Authorization', scheme: 'Bearer' }],
    unauthorised: { leadsTo: '/login' },
    signOut: { call: expect.stringMatching(/DELETE .*\/session$/), leadsTo: '/login' },
  });
});

test.each(bundlers)('a stored preference is no session, built by $name', async (bundler) => {
  const code = `export const pick = (theme) => { localStorage.setItem("theme", theme); return fetch("/api/themes/" + theme); };`;
  expect((await specOf(await bundler.build(code))).points.roles.session).toBeUndefined();
});
