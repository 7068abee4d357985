import { expect, test } from 'vitest';
import { checkExports } from '../../scripts/export-checks.ts';
import { diff, selectPart, toMarkdown, toOpenApi, toTypes } from '../../src/index.ts';
import { call, entity, gap, role, route, specWith } from './specs.ts';

const part = (kind, text, more = {}) => ({ kind, text, evidence: [], ...more });
const boat = { $ref: '#/$defs/Boat', properties: { id: {}, rig: { properties: { masts: { type: 'number' } } } } };

function yard({ encoding = 'multipart', reply = boat, columns = ['Name', 'Rig'] } = {}) {
  const save = call('POST', '/api/boats', {
    body: ['name'],
    encoding,
    bodySchema: { properties: { name: { type: 'string' } }, required: ['name'] },
    replySchema: { properties: { boats: { type: 'array', items: reply } } },
    failureSchema: { properties: { reason: {} } },
  });
  const contents = [
    part('table', undefined, { children: columns.map((text) => part('column', text)) }),
    part('button', 'Save *it*', { does: { confirmation: 'Sure?', calls: [save.id], opens: '/docks' } }),
  ];
  const spec = specWith({
    calls: [save],
    entities: [entity('Boat', ['id', 'rig'])],
    roles: [role('ADMIN'), role('EDIT')],
    routes: [
      route('/boats', {
        contents,
        access: [['roles:ADMIN', 'roles:EDIT']],
        uses: { roles: ['roles:ADMIN', 'roles:EDIT'] },
        gaps: ['gap:own'],
      }),
    ],
    gaps: [gap('calls', 'runtime-input', { id: 'gap:own' }), gap('calls', 'no-caller', { id: 'gap:other' })],
  });
  spec.points.roles.session = {
    sent: [{ in: 'header', name: 'Authorization', scheme: 'Bearer', evidence: [] }],
    notShown: [],
  };
  const leads = Object.fromEntries(
    Object.keys(spec.points).map((point) => [point, { found: 0, open: 0, dismissed: {} }]),
  );
  return { ...spec, account: { code: { app: 1000, provenLibrary: 0, guessedLibrary: 0, repeated: 0 }, leads } };
}

test('every export passes its validators', async () => {
  expect(Object.values(await checkExports(yard())).flat()).toEqual([]);
});

test('a ticket has the gate, the parts, the contract as a tree, and its own gaps alone', () => {
  const ticket = toMarkdown(selectPart(yard(), { screen: '/boats' }));
  expect(ticket).toContain('It needs `ADMIN` or `EDIT`.');
  expect(ticket).toContain('- table\n  - column “Name”');
  expect(ticket).toContain(
    '- button “Save \\*it\\*”: asks “Sure?”, then calls `POST /api/boats`, then goes to `/docks`',
  );
  expect(ticket).toContain('  - `boats`: list of Boat\n    - `id`\n    - `rig`\n      - `masts`: number');
  expect([ticket.includes('A runtime-input gap'), ticket.includes('A no-caller gap')]).toEqual([true, false]);
});

test('OpenAPI has the media type, nested components, failures and the security scheme', () => {
  const { paths, components } = JSON.parse(toOpenApi(yard()));
  const { requestBody, responses } = paths['/api/boats'].post;
  expect(Object.keys(requestBody.content)).toEqual(['multipart/form-data']);
  expect(responses['2XX'].content['application/json'].schema.properties.boats.items.$ref).toBe(
    '#/components/schemas/Boat',
  );
  expect(responses.default.content['application/json'].schema.properties).toEqual({ reason: {} });
  expect(components.securitySchemes).toEqual({ bearer: { type: 'http', scheme: 'bearer' } });
});

test("TypeScript has each call's request and reply", () => {
  expect(toTypes(yard()).replace(/\s+/g, ' ')).toContain(
    '"POST /api/boats": { body: { name: string; }; reply: { boats?: Array<Omit<Boat, "rig"> & { rig?: { masts?: number; }; }>; };',
  );
});

test('diff compares encodings, nested fields and columns', () => {
  const rewrite = yard({ encoding: 'json', reply: { properties: { id: {} } }, columns: ['Name'] });
  expect(diff(yard(), rewrite).points.flatMap(({ changed }) => changed.flatMap(({ changes }) => changes))).toEqual([
    { what: 'column', old: 'Rig' },
    { what: 'encoding', old: 'multipart', new: 'json' },
    { what: 'reply field', old: 'boats[].rig' },
  ]);
});

test('a specification from before screens had contents lacks none of them', () => {
  const { account: _, ...earlier } = yard();
  delete earlier.points.routes.findings[0].contents;
  expect(diff(yard(), earlier).agree).toBe(true);
});
