// Formats whose bundlers are too large to install for a test are written out here, in the shapes that they emit.
import { expect, test } from 'vitest';
import { callsOf } from '../calls/format.ts';
import { specOf } from '../support/analyse.ts';
import { vite, webpack } from '../support/bundlers.ts';

const SEND = 'function(p,m){return fetch("/api"+p,{method:m})}';

const cases = [
  {
    name: 'webpack 4, with a getter for a CommonJS default',
    files: {
      'vendor.js': `(window.webpackJsonp=window.webpackJsonp||[]).push([[0],{"a1":function(e,t){e.exports=${SEND}}}]);`,
      'app.js': `(window.webpackJsonp=window.webpackJsonp||[]).push([[1],{
        "b2":function(e,t,n){var r=(n("zz"),n("a1")),o=n.n(r);n.d(t,"a",function(){return i});var i=function(e){return o()(e,"PUT")}},
        "c3":function(e,t,n){var r=n("b2");t.a=function(){return Object(r["a"])("/seats/hold")}}}]);`,
    },
  },
  {
    name: 'Rspack, with plain values beside the getters',
    files: {
      'main.js': `(self.rspackChunk_x=self.rspackChunk_x||[]).push([["m"],{Aa(e,t,r){r.d(t,{},{s:${SEND},v:"PUT"})},
        Bb(e,t,r){var n=r("Aa");r.d(t,{g:()=>o});let o=()=>(0,n.s)("/seats/hold",n.v)}}]);`,
    },
  },
  {
    name: 'Turbopack, with two modules in one factory',
    files: {
      'one.js': `(globalThis.TURBOPACK||(globalThis.TURBOPACK=[])).push([document.currentScript,11,12,e=>{
        e.s(["a",0,"PUT"],11);var t=${SEND};e.s(["a",()=>t],12)}]);`,
      'two.js': `(globalThis.TURBOPACK||(globalThis.TURBOPACK=[])).push([document.currentScript,20,e=>{
        var t=e.i(11),r=e.i(12);e.s(["default",0,()=>(0,r.a)("/seats/hold",t.a)])}]);`,
    },
  },
  {
    name: 'native modules that pass exports on, in a cycle',
    files: {
      'send.js': `import "./index.js"; const s=${SEND}; export{s as q}`,
      'index.js': 'export * from "./send.js"; export {default as verb} from "./verb.js"',
      'verb.js': 'export default "PUT"',
      'page.js': 'import * as all from "/assets/index.js"; export const go=()=>all.q("/seats/hold",all.verb)',
    },
  },
];

test.each(cases)('$name', async ({ files }) => {
  expect(callsOf(await specOf(files))).toEqual(['PUT /api/seats/hold']);
});

test.each([vite, webpack])('a lazy chunk of $name that is absent is named', async (bundler) => {
  const files = await bundler.build({
    'main.js': 'export const open = () => [fetch("/api/home/feed"), import("./later.js")];',
    'later.js': 'export const load = () => fetch("/api/later/feed");',
  });
  const causes = async (given: typeof files) => (await specOf(given)).gaps.map((gap) => gap.cause);
  const without = Object.fromEntries(Object.entries(files).filter(([, text]) => !text.includes('/api/later')));
  expect(await causes(files)).toEqual([]);
  expect(await causes(without)).toEqual(['missing-chunk']);
});
