// What a reviewer wrote reaches every export, and a comparison.
import { describe, expect, test } from 'vitest';
import { diffReviewed } from '../../src/diff/diff-reviewed.ts';
import { diff, parseSpec, toJson, toMarkdown, toOpenApi, toTypes } from '../../src/index.ts';
import { applyReview, splitReview } from '../../src/review/apply-review.ts';
import { applyEdits, changeOwn } from '../../src/review/edit-review.ts';
import { answersOf, objectionTo } from '../../src/review/own-answers.ts';
import { OWN_FIELDS, ownFinding } from '../../src/review/own-finding.ts';
import { EMPTY_REVIEW, findingsOf } from '../../src/review/review.ts';
import { shop } from '../export/specs.ts';

const reviewWith = (parts) => ({ ...EMPTY_REVIEW, ...parts });
const remark = (id, said) => ({ id, label: id, ...said });
const own = (point, answers) => ownFinding(point, new Map(Object.entries(answers)));
const reviewed = (parts) => applyReview(shop(), reviewWith(parts));

describe.each([toMarkdown, toOpenApi, toTypes, toJson])('$name', (write) => {
  test.each([undefined, 'rejected'])('holds the note on every finding whose status is %s', (status) => {
    const remarks = findingsOf(shop()).map(({ finding }, index) =>
      remark(finding.id, { status, note: `note${index}x` }),
    );
    const text = write(reviewed({ remarks }));
    expect(remarks.filter(({ note }) => !text.includes(note))).toEqual([]);
  });

  test('holds the purpose, a note on a finding that is gone, and a rule that names no entity', () => {
    const added = [own('validation', { field: 'voucher', rule: 'maxLength', value: '12', message: 'Twelve at most' })];
    const text = write(
      reviewed({ purpose: 'A till\nfor the depot', added, remarks: [remark('gone', { note: 'Ask billing' })] }),
    );
    for (const said of ['A till', 'for the depot', 'Ask billing', 'voucher', 'Twelve at most'])
      expect(text).toContain(said);
  });
});

test('an added rule constrains its entity, even in a field that the code does not show', () => {
  const spec = reviewed({
    added: [own('validation', { field: 'discount', rule: 'max', value: '50', entity: 'entities:Order' })],
  });
  expect(JSON.parse(toOpenApi(spec)).components.schemas.Order.properties.discount.maximum).toBe(50);
  expect(toTypes(spec)).toContain('/** Rules: max 50 */\n  discount?: unknown;');
});

test('a note keeps its line breaks in Markdown', () => {
  const spec = reviewed({ purpose: 'a\nb', remarks: [remark('roles:cashier', { note: 'first\n- second' })] });
  expect(toMarkdown(spec)).toContain('first<br>\\- second');
  expect(toMarkdown(spec)).toContain('> a<br>b');
});

test('a name in another script names the type, and titles the component', () => {
  const spec = reviewed({
    remarks: [remark('entities:Order', { name: 'заказ' }), remark('entities:Customer', { name: ' ' })],
    added: [own('entities', { name: '注文' })],
  });
  expect(toTypes(spec).match(/(?<=interface )\S+/g)).toEqual(['Customer', 'Заказ', '注文', 'RouteParameters', 'Calls']);
  const { schemas } = JSON.parse(toOpenApi(spec)).components;
  expect(Object.entries(schemas).map(([name, { title }]) => [name, title])).toEqual([
    ['Customer', undefined],
    ['Order', 'заказ'],
    ['U6ce8U6587', '注文'],
  ]);
});

test('a rejected library is no longer recognised', () => {
  const spec = { ...shop(), app: { name: 'Shop', stack: ['Vite', 'React'] } };
  const review = reviewWith({ remarks: [remark('purpose:stack Vite', { status: 'rejected' })] });
  expect(applyReview(spec, review).app.stack).toEqual(['React']);
});

test('a saved specification keeps its rejections, for reopening and for comparing', () => {
  const remarks = [remark('roles:cashier', { status: 'rejected', note: 'A label' })];
  const saved = parseSpec(toJson(reviewed({ remarks })));
  expect(splitReview(saved, ({ finding }) => finding.id).review.remarks).toEqual(remarks);
  expect([diff(saved, shop()).agree, diff(shop(), saved).agree]).toEqual([true, true]);
});

test('an own finding takes the place and the links of a rejected one, also once saved and reopened', () => {
  const spec = reviewed({
    remarks: [remark('entities:Order', { status: 'rejected', note: 'Wrong fields' })],
    added: [own('entities', { name: 'Order', fields: 'number' })],
  });
  expect(spec.points.entities.findings.filter(({ name }) => name === 'Order')).toMatchObject([
    { fields: [{ name: 'number' }], review: { status: 'added' } },
  ]);
  expect(spec.points.calls.findings[0].entities).toEqual(['entities:Order']);
  const reopened = splitReview(spec, ({ finding }) => finding.id);
  expect(applyReview(reopened.spec, reopened.review)).toEqual(spec);
});

test('an own finding is no change, even against the code’s version of it', () => {
  const without = shop();
  without.points.constants = { findings: [], notShown: 'None.' };
  const added = [
    own('roles', { name: 'owner' }),
    own('constants', { meaning: 'Polling of GET /api/orders', value: '5' }),
  ];
  expect(diffReviewed(without, shop(), reviewWith({ added, purpose: 'A till.' })).totals).toMatchObject({
    added: 0,
    removed: 0,
    changed: 0,
    unknown: 1,
  });
});

test('every own finding gives back the answers that made it', () => {
  for (const [point, fields] of Object.entries(OWN_FIELDS)) {
    const answers = Object.fromEntries(
      fields.map(({ name, choices, example }) => [name, choices?.[0] ?? example ?? '5']),
    );
    expect(answersOf(own(point, answers))).toEqual(answers);
  }
});

test('the note and the rules of an own entity follow it to its new name', () => {
  const rule = own('validation', { field: 'sum', rule: 'required', entity: 'entities:Refnd' });
  const review = reviewWith({
    added: [own('entities', { name: 'Refnd' }), rule],
    remarks: [remark('entities:Refnd', { note: 'n' })],
  });
  expect(applyEdits(review, changeOwn(review, 'entities:Refnd', own('entities', { name: 'Refund' })))).toMatchObject({
    remarks: [{ id: 'entities:Refund', note: 'n' }],
    added: [{ finding: { name: 'Refund' } }, { finding: { entity: 'entities:Refund' } }],
  });
});

test.each([
  ['validation', { rule: 'max', value: 'abc' }, 'value'],
  ['validation', { rule: 'min', value: '' }, 'value'],
  ['validation', { rule: 'maxLength', value: '1.5' }, 'value'],
  ['validation', { rule: 'pattern', value: '(' }, 'value'],
  ['validation', { rule: 'oneOf', value: ' , ' }, 'value'],
  ['validation', { rule: 'max', value: '-2.5' }, undefined],
  ['states', { values: ',' }, 'values'],
  ['calls', { path: '/a?b=1' }, 'path'],
  ['routes', { path: '/a/:id?tab=1' }, 'path'],
  ['routes', { path: '/a/:id?' }, undefined],
])('the form for %s, answered with %j, objects to: %s', (point, answers, field) => {
  expect(objectionTo(point, new Map(Object.entries(answers)))?.field).toBe(field);
});
