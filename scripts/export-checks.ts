// Gives each export to the tools that users will give it to. Every check returns its complaints.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compileErrors, validate } from '@readme/openapi-parser';
import { Ajv2020 } from 'ajv/dist/2020.js';
import GithubSlugger from 'github-slugger';
import { Window } from 'happy-dom';
import { marked } from 'marked';
import { typesFromOpenApi } from 'openapi-typescript-host';
import type { Spec } from '../src/engine/spec/types.ts';
import { toJson } from '../src/export/json.ts';
import { toMarkdown } from '../src/export/markdown/markdown.ts';
import { toOpenApi } from '../src/export/openapi/openapi.ts';
import { toTypes } from '../src/export/typescript/typescript.ts';
import { SCHEMA_FILE } from './json-schema.ts';
import { TSC } from './paths.ts';

/** All that our Markdown makes. Anything else came from the input. */
const OUR_TAGS = new Set('h1 h2 h3 p ul li table thead tbody tr th td pre code a br em strong blockquote'.split(' '));

export function checkJson(json: string): string[] {
  const check = new Ajv2020({ allowUnionTypes: true }).compile(JSON.parse(readFileSync(SCHEMA_FILE, 'utf8')));
  return check(JSON.parse(json)) ? [] : (check.errors ?? []).map((error) => `${error.instancePath} ${error.message}`);
}

/** Runs `tsc --strict` on each source as a module of its own. */
export function checkTypeScript(...sources: readonly string[]): string[] {
  const cwd = mkdtempSync(join(tmpdir(), 'asbuilt-types-'));
  try {
    for (const [index, source] of sources.entries()) writeFileSync(join(cwd, `${index}.ts`), source);

    const files = sources.map((_, index) => `${index}.ts`);
    const run = spawnSync(process.execPath, [TSC, '--strict', '--noEmit', ...files], { cwd, encoding: 'utf8' });
    return run.status === 0 ? [] : (run.stdout + run.stderr).trim().split('\n');
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function* schemasIn(value: unknown): Generator<object> {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, member] of Object.entries(value)) {
    if (key === 'schema') yield member;
    else if (key === 'schemas') yield* Object.values<object>(member);
    else if (!key.startsWith('x-')) yield* schemasIn(member);
  }
}

export async function checkOpenApi(json: string): Promise<string[]> {
  const result = await validate(JSON.parse(json), { resolve: { external: false } });
  // That validator does not look inside schemas.
  const ajv = new Ajv2020();
  const badSchemas = [...schemasIn(JSON.parse(json))].flatMap((one) =>
    ajv.validateSchema(one) ? [] : ajv.errorsText(),
  );
  return [...(result.valid ? [] : [compileErrors(result)]), ...badSchemas];
}

/** The document as a browser holds it once rendered. */
export function renderMarkdown(markdown: string): Window['document']['body'] {
  const settings = { disableJavaScriptFileLoading: true, disableCSSFileLoading: true };
  const { body } = new Window({ settings }).document;
  body.innerHTML = marked.parse(markdown, { async: false });
  return body;
}

async function checkDiagrams(diagrams: readonly string[]): Promise<string[]> {
  // Mermaid's sanitiser wants a window when it is first loaded.
  const scope: { window?: unknown } = globalThis;
  scope.window = new Window();
  try {
    const { default: mermaid } = await import('mermaid');
    const complaints: string[] = [];
    for (const diagram of diagrams) await mermaid.parse(diagram).catch((error) => complaints.push(String(error)));
    return complaints;
  } finally {
    delete scope.window;
  }
}

export async function checkMarkdown(markdown: string): Promise<string[]> {
  const body = renderMarkdown(markdown);
  const all = (selector: string): ReturnType<typeof body.querySelectorAll>[number][] => [
    ...body.querySelectorAll(selector),
  ];
  const slugger = new GithubSlugger();
  const anchors = new Set(all('h1, h2, h3').map(({ textContent }) => `#${slugger.slug(textContent)}`));
  const targets = all('a').map((link) => decodeURI(link.getAttribute('href') ?? ''));
  return [
    ...all('*').flatMap(({ localName }) => (OUR_TAGS.has(localName) ? [] : `an element from the input: ${localName}`)),
    ...targets.flatMap((target) => (anchors.has(target) ? [] : `a link to no heading: ${target}`)),
    ...(await checkDiagrams(all('code.language-mermaid').map(({ textContent }) => textContent))),
  ];
}

export async function checkExports(spec: Spec): Promise<Record<string, string[]>> {
  const openApi = toOpenApi(spec);
  return {
    json: checkJson(toJson(spec)),
    openapi: await checkOpenApi(openApi),
    'openapi-typescript': await typesFromOpenApi(openApi).then(checkTypeScript, (error) => [String(error)]),
    types: checkTypeScript(toTypes(spec)),
    markdown: await checkMarkdown(toMarkdown(spec)),
  };
}
