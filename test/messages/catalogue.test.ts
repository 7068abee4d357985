import { describe, expect, test } from 'vitest';
import { entryText } from '../../src/engine/concepts/messages/formats.ts';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';

const EN = { cart: { failed: 'Could not save the "{{name}}" cart', gone: 'Cart not found', title: 'Your cart' } };
const DE = { cart: { failed: 'Korb "{{name}}" nicht gespeichert', title: 'Dein Korb' } };
const APP = `
  export async function save(name) {
    document.title = window.i18n.t('cart.title');
    const reply = await fetch('/api/cart', { method: 'PUT' });
    if (reply.status === 404) window.toast.error(window.i18n.t('cart.gone'));
    else if (!reply.ok) window.toast.error(window.i18n.t('cart.failed', { name }));
  }`;
const ENGLISH = ['Could not save the "{name}" cart', 'Cart not found'];
const flat = ({ cart }) => Object.fromEntries(Object.entries(cart).map(([key, text]) => [`cart.${key}`, text]));
const parsed = (table) => `JSON.parse(${JSON.stringify(JSON.stringify(table, null, 1))})`;

const layouts = [
  {
    name: 'JSON files in a folder for each language',
    files: {
      'main.js': APP,
      'public/locales/de/common.json': JSON.stringify(DE),
      'public/locales/en/common.json': JSON.stringify(EN, null, 2).replaceAll('\n', '\r\n'),
    },
  },
  {
    name: 'lazy chunks behind a map of loaders',
    files: {
      'main.js': `window.loaders = { './lang/de.json': () => import('./a.js'), './lang/en.json': () => import('./b.js') };${APP}`,
      'a.js': `export default ${JSON.stringify(flat(DE))};`,
      'b.js': `export default ${JSON.stringify(flat(EN))};`,
    },
  },
  {
    name: 'JSON.parse strings under their languages',
    files: {
      'main.js': `window.resources = { de: { translation: ${parsed(DE)} }, en: { translation: ${parsed(EN)} } };${APP}`,
    },
  },
  {
    name: 'imported JSON given to a setter',
    files: {
      'main.js': `import a from './a.json'; import b from './b.json'; window.i18n.setTranslation('de', a); window.i18n.setTranslation('en', b);${APP}`,
      'a.json': JSON.stringify(DE),
      'b.json': JSON.stringify(EN),
    },
  },
];

const messagesOf = (spec) => spec.points.errors.findings.filter(({ kind }) => kind === 'message');

describe.each(bundlers)('catalogues, built by $name', (bundler) => {
  test.each(layouts)('$name', { timeout: 120_000 }, async ({ files }) => {
    const built = await bundler.build(files);
    const english = await specOf(built);
    expect(messagesOf(english).map(({ message }) => message)).toEqual(ENGLISH);
    expect(english.points.errors.note).toBeUndefined();
    for (const { evidence } of messagesOf(english)) {
      const [{ file, line, column, text }] = evidence;
      expect(built[file].split('\n')[line - 1].startsWith(text, column - 1)).toBe(true);
      expect(text).toMatch(/(Could not save the .* cart|Cart not found)\\*["'`]$/);
    }

    const german = await specOf(built, { locale: 'de-AT' });
    expect(messagesOf(german).map(({ message }) => message)).toEqual([
      'Korb "{name}" nicht gespeichert',
      'Cart not found',
    ]);
    expect(german.points.errors.note).toMatch(/not translated into "de-AT" are given in English/);

    const french = await specOf(built, { locale: 'fr' });
    expect(messagesOf(french).map(({ message }) => message)).toEqual(ENGLISH);
    expect(french.points.errors.note).toMatch(/no messages in "fr"/);
  });
});

test("a table of operators is no language's catalogue", async () => {
  const spec = await specOf({
    'app.js': `const operators={lt:{name:"Invalid below"},gt:{name:"Invalid above"}};fetch("/api/rows?by="+get("name")+operators)`,
  });
  expect(spec.points.errors).toMatchObject({ findings: [] });
});

test('default messages stand in for a catalogue that is not there', async () => {
  const spec = await specOf({
    'app.js': `fetch("/api/cart").catch(()=>{toast.error(intl.formatMessage({id:"cart.load",defaultMessage:"No cart for {user}"}));toast.error(i18n.t("cart.retry","Try the cart later"))})`,
  });
  expect(messagesOf(spec).map(({ key, message }) => [key, message])).toEqual([
    ['cart.load', 'No cart for {user}'],
    ['cart.retry', 'Try the cart later'],
  ]);
});

test("vue-i18n's compiled functions are read", async () => {
  const message = (parts) => `e=>{const{normalize:n,interpolate:i,named:m}=e;return n([${parts}])}`;
  const spec = await specOf({
    'app.js': `setup({messages:{en:{cart:{failed:${message('"Could not add ",i(m("item"))')},title:${message('"Cart"')}}}}});fetch("/api/cart").catch(()=>toast.error(vm.$t("cart.failed")))`,
  });
  expect(messagesOf(spec).map(({ message: text }) => text)).toEqual(['Could not add {item}']);
});

test.each([
  ['i18next', 'Moved {{ count, number }} of {{- total}}', 'Moved {count} of {total}'],
  ['ICU', 'Moved {n, plural, one {# file} other {# files to {place}}}.', 'Moved {n} files to {place}.'],
  ['vue-i18n plurals', 'One file | {count} files', '{count} files'],
  ['a title with a bar', 'Cart | Shop', 'Cart | Shop'],
  [
    'vue-i18n tree',
    {
      t: 0,
      b: {
        t: 2,
        i: [
          { t: 3, v: 'Moved ' },
          { t: 4, k: 'n' },
        ],
      },
    },
    'Moved {n}',
  ],
  ['vue-i18n static tree', { type: 0, body: { type: 2, items: [{ type: 3 }], static: 'Moved' } }, 'Moved'],
  [
    'Lingui',
    ['Moved ', ['n', 'plural', { one: ['one file'], other: ['#', ' files'] }], ' to ', ['place']],
    'Moved {n} files to {place}',
  ],
  [
    'FormatJS',
    [
      { type: 0, value: 'Moved ' },
      { type: 1, value: 'n' },
    ],
    'Moved {n}',
  ],
  ['a table', { type: 'Type', body: 'Body' }, undefined],
])('message format: %s', (_, entry, text) => {
  expect(entryText(entry)).toBe(text);
});
