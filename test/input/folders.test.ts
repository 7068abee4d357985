import { describe, expect, test } from 'vitest';
import {
  APP,
  APP_ENTRIES,
  MAIN,
  ORDERS,
  PAGE,
  addresses,
  har,
  read,
  refusal,
  renamed,
  script,
  seen,
  zip,
} from './fixtures.ts';

const SOURCE = {
  'package.json': '{"scripts":{"build":"vite build"}}',
  'index.html': '<script type="module" src="/src/main.tsx"></script>',
  'vite.config.js': 'export default {}',
  'src/main.tsx': 'const a: number = 1',
  'src/old.js': 'fetch("/source")',
  'public/worker.js': 'self.onfetch=()=>{}',
  'coverage/index.html': '<script src="sorter.js"></script>',
  'coverage/sorter.js': 'var sorter=1',
  'node_modules/lib/dist/index.js': 'fetch("/library")',
  '.git/hooks/hook.js': 'var hook=1',
};
const inFolder = (folder: string) => renamed(APP, (path) => `${folder}/${path}`);

describe('a whole project', () => {
  test.each(['dist', 'build', 'dist/shop/browser', '.output/public', 'server/wwwroot'])(
    'built into %s',
    async (folder) => {
      const input = await read({ ...SOURCE, ...inFolder(folder) });
      expect(input.scripts.map(({ file }) => file.path)).toEqual([
        `${folder}/assets/main.js`,
        `${folder}/assets/orders.js`,
      ]);
      expect(input.data).toHaveLength(1);
      expect(input.notes).toEqual([expect.stringContaining(`${folder}/`)]);
    },
  );

  test("a server's build beside the browser's is passed over, in a zip too", async () => {
    const project = { ...SOURCE, ...inFolder('web/dist'), 'api/dist/server.js': 'listen()' };
    const input = await read({ 'project.zip': await zip(renamed(project, (path) => `shop-main/${path}`)) });
    expect(addresses(input)).toEqual(['web/dist/assets/main.js', 'web/dist/assets/orders.js']);
  });

  test('scripts beside the build that it has no copy of are a gap', async () => {
    const more = { 'public/main.js': MAIN, 'server.js': 'listen()', 'api/dist/index.js': 'listen()' };
    const { gaps } = await read({ ...SOURCE, ...inFolder('dist'), ...more });
    expect(gaps).toMatchObject([{ point: null, reason: 'Scripts outside dist/ were not read: public/worker.js.' }]);
  });

  test.each([SOURCE, {}])('several builds are named', async (rest) => {
    const message = await refusal(read({ ...rest, ...inFolder('admin/dist'), ...inFolder('shop/dist') }));
    expect(message).toBe('The input holds several builds: admin/dist/, shop/dist/. Give one of them.');
  });

  test.each([SOURCE, { 'App.vue': '<template/>', 'main.ts': 'mount()' }])(
    'source alone must be built',
    async (source) => {
      expect(await refusal(read(source))).toMatch(/has not been built.*give the output folder/);
    },
  );

  test.each([
    ['a package.json', { 'package.json': '{"scripts":{"build":"x"}}' }, 2],
    [
      'a library with its source',
      { 'assets/ed/src/a.ts': '', 'assets/ed/dist/a.js': 'a()', 'assets/ed/dist/index.html': '' },
      3,
    ],
    ['a copied package', { 'assets/node_modules/sql/dist/sql.js': 'sql()' }, 3],
    ['a second page with scripts', { 'login/index.html': '<script src="a.js"></script>', 'login/a.js': 'a()' }, 3],
  ])('a build with %s is not a project', async (_, extra, count) => {
    const input = await read({ ...APP, ...extra });
    expect(input.scripts).toHaveLength(count);
    expect(input.notes).toEqual([]);
  });
});

describe('two apps given together get a note', () => {
  const other = { 'index.html': '<title>Yard</title><script src="yard.js"></script>', 'yard.js': 'fetch("/boats")' };
  test.each([
    [
      'folders',
      async () => ({ ...inFolder('shop'), ...renamed(other, (path) => `yard/${path}`) }),
      '2 apps: shop/, yard/',
    ],
    [
      'archives',
      async () => ({ 'a.zip': await zip(APP), 'b.zip': await zip(other) }),
      '2 apps: b.zip/, the top folder',
    ],
    [
      'recordings',
      async () => ({ 'a.har': har(...APP_ENTRIES), 'b.har': har(script('https://yard.test/yard.js', 'a()')) }),
      '2 sites: a.har, b.har',
    ],
  ])('%s', async (_, make, note) => {
    expect((await read(await make())).notes).toEqual([expect.stringContaining(note)]);
  });
});

test.each([
  [{ 'a.js': '' }, 'a.js holds no code'],
  [{ 'a.js': '/* built */\n', 'index.html': '<script src="a.js"></script>' }, 'a.js holds no code'],
  [{ 'index.html': '<title>Shop</title>' }, 'index.html holds no script and no form'],
  [{ 'index.html': '<form action="/order"></form>' }, undefined],
  [{ 'a.js': '', 'b.js': ORDERS }, undefined],
])('input with nothing to read has a gap %#', async (contents, reason) => {
  const { gaps } = await read(contents);
  expect(gaps.map((gap) => gap.reason.replace(/(, and .*|\.)$/, ''))).toEqual(reason ? [reason] : []);
});

describe('saved pages and mirrors', () => {
  test.each(['main.js.download', 'main.js.téléchargement', 'main.js?v=3', 'main.js@v=3', 'main.js%3Fv=3'])(
    '%s',
    async (name) => {
      const path = `Shop_files/${name}`;
      const input = await read({
        'Shop.html': `<script src="./Shop_files/${encodeURIComponent(name)}"></script>`,
        [path]: MAIN,
      });
      expect(input.scripts).toMatchObject([{ address: 'Shop_files/main.js', file: { path } }]);
      expect(input.gaps).toEqual([]);
    },
  );

  test('licences, styles and second copies are not scripts', async () => {
    const extra = { 'assets/main.js.LICENSE.txt': 'var is free', 'assets/main.js?v=3': MAIN, LICENSE: 'MIT License' };
    expect(addresses(await read({ ...APP, ...extra }))).toEqual(['assets/main.js', 'assets/orders.js']);
  });

  test('files that are alike under different names all stay', async () => {
    const paths = ['app/a/page.js', 'app/b/page.js', 'app/b/page2.js'];
    expect(addresses(await read(Object.fromEntries(paths.map((path) => [path, ORDERS]))))).toEqual(paths);
  });

  test("a page's absent script is a gap, and another host's is a note", async () => {
    const page = `${PAGE}\n<script src="/assets/gone.js?v=1"></script><script src="https://stats.example/s.js"></script>`;
    const input = await read({ ...APP, 'index.html': page });
    expect(input.gaps).toMatchObject([
      {
        cause: 'missing-chunk',
        evidence: [{ file: 'index.html', line: 2, column: 9, text: 'src="/assets/gone.js?v=1"' }],
      },
    ]);
    expect(input.notes).toEqual([expect.stringContaining('stats.example')]);
  });
});

test('inline scripts, .mjs, .cjs, <base href> and a template page', async () => {
  const inline = 'if(a<b)fetch("/x");\r\n/*<!--<script>*/ /*</script>-->*/';
  const input = await read({
    'index.ejs': `<base href="<%= base %>"><script>${inline}</script><script type="application/json">{}</script>
      <script src="js/a.mjs"></script><script src="<%= extra %>"></script>`,
    'static/js/a.mjs': MAIN,
    'static/js/b.cjs': ORDERS,
  });
  expect(seen(input)).toMatchObject({
    scripts: [
      ['index.ejs', inline],
      ['static/js/a.mjs', MAIN],
      ['static/js/b.cjs', ORDERS],
    ],
    gaps: [],
  });
});

describe('a build for old browsers is left out', () => {
  test.each([
    ['Vite', 'index-Bx3k_9aZ.js', 'index-legacy-C1d2e3f4.js', 'Orders-Dk29sl1a.js', 'Orders-legacy-E5f6a7b8.js'],
    ['Vue CLI', 'app.1a2b3c4d.js', 'app-legacy.5e6f7a8b.js', '12.9c0d1e2f.js', '12-legacy.3a4b5c6d.js'],
    ['Angular', 'main-es2015.1a2b3c4d5e.js', 'main-es5.1a2b3c4d5e.js', '4-es2015.9c0d1e2f3a.js', '4-es5.9c0d1e2f3a.js'],
  ])('%s', async (_, main, oldMain, chunk, oldChunk) => {
    const scripts = { [main]: MAIN, [oldMain]: 'var a', [chunk]: ORDERS, [oldChunk]: 'var b' };
    const page = `<script type="module" src="${main}"></script><script nomodule src="${oldMain}"></script><script nomodule>old()</script>`;
    expect(addresses(await read({ ...scripts, 'index.html': page }))).toEqual([main, chunk].sort());
    expect(addresses(await read(scripts))).toEqual([main, chunk].sort());
  });

  test('but not a feature that is called legacy', async () => {
    const input = await read({ ...APP, 'assets/orders-legacy.js': 'fetch("/api/v0/orders")' });
    expect(input.scripts).toHaveLength(3);
  });
});

describe('encodings', () => {
  const utf16 = Buffer.from(`\uFEFF${MAIN}`, 'utf16le');
  const windows1252 = MAIN.replace('–', '\x96').replace('“', '\x93').replace('”', '\x94');
  test.each([
    ['UTF-8 with a mark', `\uFEFF${MAIN}`],
    ['UTF-16', utf16],
    ['UTF-16 without a mark', utf16.subarray(2)],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['Windows-1252', Buffer.from(windows1252, 'latin1')],
  ])('%s', async (_, content) => {
    const input = await read({ 'main.js': content, 'other.js': ORDERS });
    expect(input.scripts[0]?.file.text).toBe(MAIN);
  });

  test('UTF-8 that is cut inside a character keeps its accents', async () => {
    const input = await read({ 'main.js': Buffer.from('a("é");b("ü').subarray(0, -1) });
    expect(input.scripts[0]?.file.text).toBe('a("é");b("\uFFFD');
  });
});

describe('what cannot be read is named', () => {
  const obfuscated = Array.from({ length: 12 }, (_, n) => `var _0x${(0x3a10 + n).toString(16)}=_0x51f2(${n});`).join(
    '',
  );
  test.each([
    ['assets/lazy.js', '<!DOCTYPE html><h1>404</h1>', 'missing-chunk', /holds an HTML page/],
    ['assets/noise.js', Buffer.from('11020304050607ff'.repeat(20), 'hex'), 'unreadable', /not text/],
    ['locales/de.json', '{"failed":"Konnte', 'parse-error', /not valid JSON/],
    ['locales/fr.json', '{"failed":"Échec",}', 'parse-error', /not valid JSON/],
    ['main.dart.js', '(function dartProgram(){})()', 'unreadable', /Flutter/],
    ['_framework/blazor.webassembly.js', 'boot()', 'unreadable', /Blazor/],
    ['app_bg.wasm', `\0asm${'\0'.repeat(5000)}`, 'unreadable', /WebAssembly/],
    ['assets/guard.js', obfuscated, 'unreadable', /obfuscated/],
  ])('%s', async (file, content, cause, reason) => {
    const input = await read({ ...APP, [file]: content });
    expect(input.gaps).toMatchObject([{ cause, reason: expect.stringMatching(reason), evidence: [{ file }] }]);
    expect(addresses(input)).toContain('assets/main.js');
  });

  test('a small WebAssembly helper is not the app', async () => {
    expect((await read({ ...APP, 'hash.wasm': '\0asm\x01\0\0\0' })).gaps).toEqual([]);
  });
});
