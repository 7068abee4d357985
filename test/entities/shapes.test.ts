import { describe, expect, test } from 'vitest';
import { shapeRows } from '../../src/export/shape-rows.ts';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';

const GET = 'const get = (path) => fetch(path).then((response) => response.json());';

const fieldsOf = (shape) =>
  shapeRows(shape).map(({ path, type, presence }) =>
    [path, type, presence === 'optional' && '?'].filter(Boolean).join(' '),
  );

const cases: Record<string, [code: string, replies: Record<string, string[]>]> = {
  'nested lists, and types from use': [
    `${GET} export async function show() { const { page, total } = await get("/api/trips");
      return [total.toFixed(), page.rows.map((trip) => [new Date(trip.left), trip.crew?.size])]; }`,
    {
      '/api/trips': [
        'page',
        'page.rows list',
        'page.rows[].crew ?',
        'page.rows[].crew.size',
        'page.rows[].left date',
        'total number',
      ],
    },
  ],
  "a shared table's columns belong to the rows that they are given with": [
    `import { useQuery } from "@tanstack/react-query"; ${GET}
    const Table = ({ columns, rows }) => rows.map((row) => <tr>{columns.map((column) => <td>{column.render(row)}</td>)}</tr>);
    export const Boats = () => <Table rows={useQuery({ queryKey: ["b"], queryFn: () => get("/api/boats") }).data} columns={[{ render: (boat) => boat.hull }]} />;
    export const Crews = () => <Table rows={useQuery({ queryKey: ["c"], queryFn: () => get("/api/crews") }).data} columns={[{ render: (crew) => crew.cox }]} />;`,
    { '/api/boats': ['[].hull'], '/api/crews': ['[].cox'] },
  ],
  "a store's field, read by a selector": [
    `import { createSlice, createAsyncThunk, createSelector } from "@reduxjs/toolkit"; ${GET}
    export const load = createAsyncThunk("tides/load", () => get("/api/tides"));
    export const slice = createSlice({ name: "tides", initialState: { table: [] }, reducers: {},
      extraReducers: (builder) => builder.addCase(load.fulfilled, (state, action) => { state.table = action.payload; }) });
    export const heights = createSelector((state) => state.tides.table.map((tide) => tide.height), (all) => all.length);`,
    { '/api/tides': ['[].height'] },
  ],
  'a text that is searched has no fields, whatever it meets in a list': [
    `${GET} const chosen = []; export const from = () => chosen[0].start;
    export async function show() { const { flag } = await get("/api/signal"); chosen.push(flag); return flag.includes("red"); }`,
    { '/api/signal': ['flag list or string'] },
  ],
  "a response's own members are no fields": [
    `export async function show() { const response = await fetch("/api/wind"); if (!response.ok) return response.status;
      return (await response.json()).knots; }`,
    { '/api/wind': ['knots'] },
  ],
};

describe.each(bundlers)('shapes, built by $name', (bundler) => {
  test.each(Object.entries(cases))('%s', async (_, [code, replies]) => {
    const { findings } = (await specOf(await bundler.build(code))).points.calls;
    const read = findings.map(({ path, replySchema }) => [
      path,
      fieldsOf(replySchema).map((line) => line.replace(/ (?:of )?object/, '')),
    ]);
    expect(Object.fromEntries(read)).toEqual(replies);
  });

  test('a failure is apart, and a body has its nesting and its encoding', async () => {
    const code = `export async function book(berth, from) {
        const response = await fetch("/api/bookings", { method: "POST", body: JSON.stringify({ berth, stay: { from, nights: 2 } }) });
        const reply = await response.json(); if (!response.ok) throw new Error(reply.reason); return reply.reference; }
      export function upload(file) { const form = new FormData(); form.append("chart", file); return fetch("/api/charts", { method: "POST", body: form }); }`;
    const [book, upload] = (await specOf(await bundler.build(code))).points.calls.findings;
    expect(fieldsOf(book.bodySchema)).toEqual(['berth', 'stay object', 'stay.from', 'stay.nights number']);
    expect([fieldsOf(book.replySchema), fieldsOf(book.failureSchema)]).toEqual([['reference'], ['reason']]);
    expect([book.encoding, upload.encoding]).toEqual(['json', 'multipart']);
  });

  test('a record that is sent back has the fields that it came with, less those that are deleted', async () => {
    const code = `${GET} const state = {};
      export const summary = async () => { const { depth, radio } = await get("/api/port"); return [depth, radio.channel]; };
      export async function edit() { const port = await get("/api/port"); delete port.uptime; state.port = port; return [port.name, port.berths]; }
      export const save = () => fetch("/api/port", { method: "PUT", body: JSON.stringify(state.port) });
      export const report = () => fetch("/api/reports", { method: "POST", body: JSON.stringify(state.port) });`;
    const { findings } = (await specOf(await bundler.build(code))).points.calls;
    const sent = (method) => Object.keys(findings.find((call) => call.method === method).bodySchema?.properties ?? {});
    expect([sent('PUT'), sent('POST')]).toEqual([['berths', 'depth', 'name', 'radio'], []]);
  });

  test('a text says where the app cuts it', async () => {
    const code = `${GET} export async function show() { const { mailbox, note } = await get("/api/me");
      return [mailbox.split("@")[1].trim(), note.split(",").length]; }`;
    const { mailbox, note } = (await specOf(await bundler.build(code))).points.calls.findings[0].replySchema.properties;
    expect([mailbox['x-separators'], note['x-separators']]).toEqual([['@'], undefined]);
  });

  test('fields in snake case that no code writes are a record of the server, and those that it writes are not', async () => {
    const code = `fetch("/api/ping"); const rules = { line_comment: 1, no_regex: 2, block_start: 3 };
      window.show = ({ hoist, lexer = rules }) => [hoist.started_on, hoist.tons_lifted, hoist.lifts_done, hoist.crane,
        lexer.line_comment, lexer.no_regex, lexer.block_start];`;
    const { findings } = (await specOf(await bundler.build(code))).points.entities;
    expect(findings.map(({ name, certainty }) => [name, certainty])).toEqual([['Hoist', 'inferred']]);
  });
});
