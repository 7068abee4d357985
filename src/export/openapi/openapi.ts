import { compareText } from '../../engine/spec/ids.ts';
import type { Call, Spec } from '../../engine/spec/types.ts';
import { POINTS } from '../../engine/spec/vocabulary.ts';
import { camelCase, createNamer } from '../identifiers.ts';
import { toJson } from '../json.ts';
import { callLabel } from '../labels.ts';
import { callsByResource } from '../paths.ts';
import { ownPurpose, reviewLines } from '../reviewer-words.ts';
import { operationOf, templateOf, type PathTemplate } from './operations.ts';
import { componentsOf, describe, sourceOf, type JsonObject } from './schemas.ts';
import { securitySchemesOf, shapeWriter } from './shapes.ts';

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace']);

const DESCRIPTION =
  "The calls that the app's client makes, read from its shipped files by asbuilt. The server may offer more and accept " +
  'more. What the files do not show is left open. Calls that OpenAPI cannot express are under `x-asbuilt-other-calls`.';

interface PathItem {
  readonly template: PathTemplate;
  readonly operations: Map<string, JsonObject>;
}

/** An event stream is always opened with GET. */
const methodOf = ({ method, protocol }: Call): string => method?.toLowerCase() ?? (protocol === 'sse' ? 'get' : '');

/** Generators decode a path as a URI, some of them twice, and one that fails stops the whole document. */
function decodes(path: string): boolean {
  try {
    decodeURIComponent(decodeURIComponent(path));
    return true;
  } catch {
    return false;
  }
}

function obstacleOf(call: Call): string | undefined {
  if (call.protocol !== 'http' && call.protocol !== 'sse') return `OpenAPI does not describe ${call.protocol}.`;
  if (call.path === null) return 'The path is not shown.';
  if (!decodes(call.path)) return 'The path holds a percent sign that generators cannot read.';
  if (!METHODS.has(methodOf(call))) return call.method ? 'OpenAPI lacks this method.' : 'The method is not shown.';
  return /[{}]/.test(call.origin ?? '') ? 'The host is known only at run time.' : undefined;
}

function otherCall(call: Call, reason: string): JsonObject {
  const { protocol, method, origin, path, operation, query, body } = call;
  return { call: callLabel(call), reason, protocol, method, origin, path, operation, query, body, ...sourceOf(call) };
}

function operationName(call: Call): string {
  return camelCase(call.review?.name ?? `${methodOf(call)} ${call.path?.replaceAll('{', ' by ')}`, 'call');
}

/** The calls and entities as an OpenAPI 3.1 document, in JSON. */
export function toOpenApi(spec: Spec): string {
  const components = componentsOf(spec);
  const write = shapeWriter(components.values());
  const securitySchemes = securitySchemesOf(spec.points.roles.session);
  const schemes = Object.keys(securitySchemes);
  const calls = spec.points.calls.findings;
  const resources = new Map([...callsByResource(calls)].flatMap(([name, group]) => group.map((call) => [call, name])));
  const uniqueId = createNamer();
  const items = new Map<string, PathItem>();
  const tags = new Set<string | undefined>();
  const others: JsonObject[] = [];

  // The app's own server has first claim on a path that another host shares, and a stream comes before its events.
  const rank = ({ origin, operation }: Call): number => (origin === undefined ? 0 : 2) + (operation ? 1 : 0);
  for (const call of calls.toSorted((a, b) => rank(a) - rank(b))) {
    const template = templateOf(call.path ?? '');
    // Two paths that differ only in their parameters' names are one path to OpenAPI.
    const shape = template.path.replace(/\{[^}]*\}/g, '{}');
    const item = items.get(shape) ?? { template, operations: new Map<string, JsonObject>() };
    const taken = item.operations.has(methodOf(call)) ? 'Another call has the same method and path.' : undefined;
    const obstacle = obstacleOf(call) ?? taken;
    if (obstacle) {
      others.push(otherCall(call, obstacle));
      continue;
    }
    items.set(shape, item);
    tags.add(resources.get(call));
    item.operations.set(methodOf(call), {
      tags: [resources.get(call)],
      operationId: uniqueId(operationName(call)),
      ...operationOf(call, item.template, spec, components, write),
    });
  }

  const paths = [...items.values()].toSorted((a, b) => compareText(a.template.path, b.template.path));
  const purpose = describe(ownPurpose(spec)?.split(/\s*\n\s*/) ?? []);
  const description = purpose ? `${purpose}\n\n${DESCRIPTION}` : DESCRIPTION;
  const remarks = reviewLines(spec, POINTS);
  return toJson({
    openapi: '3.1.0',
    info: { title: spec.app.name ?? 'Unnamed app', version: 'not shown', description },
    tags: [...tags].toSorted((a = '', b = '') => compareText(a, b)).map((name) => ({ name })),
    paths: Object.fromEntries(paths.map(({ template, operations }) => [template.path, Object.fromEntries(operations)])),
    components: {
      schemas: Object.fromEntries([...components.values()].map(({ name, schema }) => [name, schema])),
      ...(schemes.length > 0 && { securitySchemes }),
    },
    ...(schemes.length > 0 && { security: [...schemes.map((name) => ({ [name]: [] })), {}] }),
    ...(remarks.length > 0 && { 'x-asbuilt-remarks': remarks }),
    'x-asbuilt-other-calls': others,
    'x-asbuilt-gaps': spec.gaps.filter(({ point }) => point === null || point === 'calls'),
  });
}
