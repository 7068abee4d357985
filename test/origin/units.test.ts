import { describe, expect, test } from 'vitest';
import { Units } from '../../src/engine/origin/units.ts';
import { bundlers } from '../support/bundlers.ts';
import { programOf } from './program.ts';

const SOURCES = {
  'main.js': `export const open = () => import('./page.js').then((page) => page.show('opened'));
    export { other } from './other.js';`,
  'page.js': `import { load } from './load.js'; export const show = (why) => [load(why), load('shown')];`,
  'load.js': `export function load(why) { console.log(why); return fetch('/api/orders'); }`,
  'other.js': `export const other = () => console.log('unrelated');`,
};

function closure(start, step) {
  const reached = new Set([start]);
  for (const unit of reached) for (const next of step(unit)) reached.add(next);
  return reached;
}

describe.each(bundlers)('units of a build by $name', (bundler) => {
  test('cover every node, and references lead through a lazy chunk in both directions', async () => {
    const program = await programOf(await bundler.build(SOURCES));
    const units = new Units(program);
    const nodes = Array.from({ length: program.tree.count }, (_, node) => node);
    expect(nodes.filter((node) => node < units.root(units.of(node)) || node >= units.after(units.of(node)))).toEqual(
      [],
    );

    const unitWith = (text) => units.of(program.tree.named(text)[0]);
    const forwards = closure(unitWith('opened'), (unit) => units.refersTo(unit));
    expect(forwards).toContain(unitWith('/api/orders'));
    expect(forwards).not.toContain(unitWith('unrelated'));
    expect(closure(unitWith('/api/orders'), (unit) => units.referredFrom(unit))).toContain(unitWith('opened'));
  }, 120_000);
});

test('a variable belongs to the statement that assigns it', async () => {
  const program = await programOf({ 'a.js': 'var a; (function(e){e.Paid="paid"})(a||(a={})); console.log("use", a)' });
  const units = new Units(program);
  const unitWith = (text) => units.of(program.tree.named(text)[0]);
  expect([...units.refersTo(unitWith('use'))]).toEqual([unitWith('paid')]);
});
