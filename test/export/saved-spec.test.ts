import { describe, expect, test } from 'vitest';
import { savedSpecText } from '../../src/export/saved-spec-text.ts';
import { parseSpec, POINTS, selectPart, SpecError, toJson } from '../../src/index.ts';
import { AWKWARD, shop, specOfTexts } from './specs.ts';

describe('parseSpec', () => {
  test('gives back the same bytes, with fields that it does not know', () => {
    const spec = specOfTexts(AWKWARD);
    Object.assign(spec.points.calls.findings[0], { ticket: 'A-1' });
    const json = toJson({ ...spec, owner: { team: 'web' } });
    expect(toJson(parseSpec(json))).toBe(json);
  });

  test.each([
    [toJson(shop()).slice(0, 900), 'a.json is cut short'],
    ['null', 'a.json is not a specification'],
    ['{"format":2}', 'a.json has format 2, and this asbuilt reads format 1'],
    [toJson(shop()).replace('"path": "/orders"', '"path": 7'), 'a.json is damaged at points.routes.findings.1.path'],
  ])('names the cause of a refusal (%#)', (text, message) => {
    expect(() => parseSpec(text, 'a.json')).toThrow(SpecError);
    expect(() => parseSpec(text, 'a.json')).toThrow(message);
  });
});

describe('a saved specification is told by its content', () => {
  const json = toJson(shop());
  const { format, ...rest } = shop();
  test.each([
    ['with a byte-order mark and CRLF', `\uFEFF${json.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\uFEFF${json}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\uFEFF${json}`, 'utf16le').swap16()],
    ['on one line, in another order', JSON.stringify({ ...rest, format })],
  ])('%s', async (_, content) => {
    expect(parseSpec(await savedSpecText(new Blob([content])))).toEqual(shop());
  });

  test.each(['', '{"log":{"entries":[]}}', '{"format":"DD.MM"}', 'x={"points":{"findings":[]}}'])(
    'and %j is not one',
    async (content) => expect(await savedSpecText(new Blob([content]))).toBeUndefined(),
  );
});

describe('selectPart', () => {
  const idsOf = (spec) => POINTS.flatMap((point) => spec.points[point].findings.map(({ id }) => id));

  test.each(['/orders/:id', '/orders/{orderId}/', 'orders/7'])('%s keeps that screen and what it uses', (screen) => {
    const part = selectPart(shop(), { screen });
    expect(idsOf(part)).toEqual([
      'purpose:title Shop',
      'routes:/orders/:',
      'entities:Order',
      'states:Order.status',
      'validation:Payment note maxLength',
      'roles:cashier',
      'calls:POST /api/orders/{}/pay',
      'errors:Already paid',
    ]);
    expect(part.points.constants.notShown).toBe('None is linked to this screen.');
    expect(parseSpec(toJson(part)).part.screen).toBe('/orders/:id');
  });

  test('leaves no link to what was cut', () => {
    const part = selectPart(shop(), { only: ['calls'] });
    expect(part.points.calls.findings.map(({ entities, screens }) => [...entities, ...screens])).toEqual([[], []]);
  });

  test('suggests screens when there is no such one', () => {
    expect(() => selectPart(shop(), { screen: '/order' })).toThrow(
      'There is no screen /order. Try /orders, /orders/:id',
    );
  });
});
