import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { specSchema } from '../../src/engine/spec/schema.ts';
import { applyReview, splitReview } from '../../src/review/apply-review.ts';
import { applyEdits, inverseOf, mergeReview } from '../../src/review/edit-review.ts';
import { OWN_FIELDS, ownFinding } from '../../src/review/own-finding.ts';
import { parseReview } from '../../src/review/parse-review.ts';
import { EMPTY_REVIEW, findingsOf, printReview } from '../../src/review/review.ts';
import { shop } from '../export/specs.ts';

const PAY = 'calls:POST /api/orders/{}/pay';
const reviewWith = (parts) => ({ ...EMPTY_REVIEW, ...parts });
const remark = (id, said) => ({ id, label: id, ...said });
const own = (point, answers) => ownFinding(point, new Map(Object.entries(answers)));
const ids = findingsOf(shop()).map(({ finding }) => finding.id);

describe('applying a review', () => {
  test.each(ids)('rejecting %s leaves no trace of it but the rejection', (id) => {
    const reviewed = applyReview(shop(), reviewWith({ remarks: [remark(id, { status: 'rejected' })] }));
    expect(JSON.stringify({ ...reviewed, review: undefined })).not.toContain(JSON.stringify(id));
    expect(findingsOf(reviewed)).toHaveLength(ids.length - 1);
    expect(reviewed.review).toEqual({ rejected: 1, orphans: [], rejections: [{ id, label: id }] });
    expect(specSchema.safeParse(reviewed).error).toBeUndefined();
  });

  test('a point whose findings were all rejected says so', () => {
    const review = reviewWith({ remarks: [remark('roles:cashier', { status: 'rejected' })] });
    expect(applyReview(shop(), review).points.roles).toEqual({
      findings: [],
      notShown: 'The reviewer rejected every finding.',
    });
  });

  test('remarks reach their finding, and the given specification is left as it was', () => {
    const spec = shop();
    const said = { status: 'confirmed', name: 'payOrder', note: 'Needs a till.' };
    const reviewed = applyReview(spec, reviewWith({ remarks: [remark(PAY, said)] }));
    expect(reviewed.points.calls.findings.map(({ review }) => review)).toEqual([undefined, said]);
    expect(spec).toEqual(shop());
  });

  test('a note whose finding is gone is kept', () => {
    const gone = remark('calls:GET /old', { note: 'Ask billing.' });
    expect(applyReview(shop(), reviewWith({ remarks: [gone] })).review).toEqual({ rejected: 0, orphans: [gone] });
  });

  test('own findings and the purpose are marked as added, and cannot claim evidence', () => {
    const route = own('routes', { path: '/refunds/{id}' });
    route.finding.evidence = [{ file: 'main.js' }];
    const { points } = applyReview(shop(), reviewWith({ purpose: 'A till.', added: [route] }));
    const marked = { evidence: [], review: { status: 'added' } };
    expect(points.purpose.findings[0]).toMatchObject({ kind: 'statement', text: 'A till.', ...marked });
    expect(points.routes.findings.at(-1)).toMatchObject({ path: '/refunds/:id', parameters: ['id'], ...marked });
  });

  test('an own finding gives way once the code shows it', () => {
    const added = [own('calls', { method: 'POST', path: '/api/orders/:id/pay' })];
    expect(applyReview(shop(), reviewWith({ added })).points.calls).toEqual(shop().points.calls);
  });

  test('a review that is taken out of a specification and applied again gives the same', () => {
    const remarks = [
      remark(PAY, { status: 'confirmed', note: 'n' }),
      remark('roles:cashier', { status: 'rejected' }),
      remark('gone', { note: 'g' }),
    ];
    const reviewed = applyReview(
      shop(),
      reviewWith({ purpose: 'A till.', remarks, added: [own('roles', { name: 'owner' })] }),
    );
    const { spec, review } = splitReview(reviewed, ({ finding }) => finding.id);
    expect(findingsOf(spec).filter(({ finding }) => finding.review)).toEqual([]);
    expect(applyReview(spec, review)).toEqual(reviewed);
  });
});

describe('the review file', () => {
  test('holds an own finding of every point', () => {
    const added = Object.entries(OWN_FIELDS).map(([point, fields]) =>
      own(
        point,
        Object.fromEntries(fields.map(({ name, choices, example }) => [name, choices?.[0] ?? example ?? '5'])),
      ),
    );
    const review = reviewWith({ added, remarks: [remark(PAY, { note: 'déjà </script>' })] });
    expect(parseReview(`\uFEFF${printReview(review).replaceAll('\n', '\r\n')}`)).toEqual(review);
  });

  test.each([
    ['cut short', printReview(EMPTY_REVIEW).slice(0, 20), 'not valid JSON'],
    ['a specification', JSON.stringify(shop()), 'not a review file'],
    ['newer', printReview(reviewWith({ format: 2 })), 'has format 2'],
    ['a bad status', printReview(reviewWith({ remarks: [remark('a', { status: 'ok' })] })), 'remarks.0.status'],
    ['a misspelt key', printReview(reviewWith({ remarks: [remark('a', { notes: 'x' })] })), 'notes'],
    ['a repeated id', printReview(reviewWith({ remarks: [remark('a', {}), remark('a', {})] })), 'same id'],
  ])('is refused when it is %s', (_, text, cause) => {
    expect(() => parseReview(text)).toThrow(cause);
  });
});

describe('editing', () => {
  const text = fc.constantFrom(undefined, '', 'a', 'b');
  const change = fc.record(
    { status: fc.constantFrom(undefined, 'confirmed', 'rejected'), name: text, note: text },
    { requiredKeys: [] },
  );
  const role = own('roles', { name: 'owner' });
  const edit = fc.oneof(
    fc
      .tuple(fc.constantFrom('x', 'y'), change)
      .map(([id, values]) => ({ type: 'remark', id, label: id, change: values })),
    text.map((value) => ({ type: 'purpose', text: value })),
    fc.constantFrom(role, undefined).map((entry) => ({ type: 'own', id: role.finding.id, entry })),
  );

  test('the inverse of any edits puts the review back', () => {
    fc.assert(
      fc.property(fc.array(edit), fc.array(edit), (earlier, edits) => {
        const review = applyEdits(EMPTY_REVIEW, earlier);
        expect(applyEdits(applyEdits(review, edits), inverseOf(review, edits))).toEqual(review);
      }),
      { seed: 4 },
    );
  });

  test('merging keeps both notes, and counts what it replaces', () => {
    const ours = reviewWith({ remarks: [remark('x', { status: 'confirmed', name: 'n', note: 'ours' })] });
    const { edits, replaced } = mergeReview(
      ours,
      reviewWith({ remarks: [remark('x', { status: 'rejected', note: 'theirs' })] }),
    );
    const merged = applyEdits(ours, edits);
    expect(merged.remarks).toEqual([remark('x', { status: 'rejected', name: 'n', note: 'ours\n\ntheirs' })]);
    expect(replaced).toBe(1);
    expect(applyEdits(merged, mergeReview(merged, ours).edits).remarks[0].note).toBe('ours\n\ntheirs');
  });
});
