import { expect, test } from 'vitest';
import { callsByScreen } from '../routes/lines.ts';
import { specOf } from '../support/analyse.ts';

const component = (id, props, path) =>
  `${id}:(e,t,n)=>{n.d(t,{default:()=>c});function c(${props}){fetch("/api/${path}")}}`;

/** A layout whose server code imports a frame, its own banner, and some dialogs from an index of components. */
function layoutWith(count) {
  const dialogs = Array.from({ length: count }, (_, at) => 100 + at);
  const loads = [2, 3, ...dialogs].map((id) => `Promise.resolve().then(n.bind(n,${id}))`);
  const index = `4:(e,t,n)=>{n.d(t,{${[2, ...dialogs].map((id) => `x${id}:()=>m${id}.default`).join()}});
    var ${[2, ...dialogs].map((id) => `m${id}=n(${id})`).join()}}`;
  const modules = [
    `1:(e,t,n)=>{${loads.join()}}`,
    component(2, '{children:e}', 'frame'),
    component(3, '', 'banner'),
    index,
    ...dialogs.map((id) => component(id, '{isOpen:e}', 'dialog')),
  ];
  return {
    'chunks/app/layout-0123456789abcdef.js': `(self.webpackChunk_N_E=self.webpackChunk_N_E||[]).push([[1],{${modules.join()}},e=>{e(e.s=1)}])`,
    'chunks/app/page-0123456789abcdef.js': '(self.webpackChunk_N_E=self.webpackChunk_N_E||[]).push([[2],{}])',
  };
}

test('a Next.js layout that imports an index of components does not show them all', async () => {
  expect(callsByScreen(await specOf(layoutWith(25)))).toEqual({ '/': ['GET /api/banner', 'GET /api/frame'] });
});

test('one that imports a few shows each', async () => {
  expect(callsByScreen(await specOf(layoutWith(2)))).toEqual({
    '/': ['GET /api/banner', 'GET /api/dialog', 'GET /api/frame'],
  });
});
