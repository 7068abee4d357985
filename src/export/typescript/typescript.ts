import type { Entity, Field, Finding, Point, Role, Spec, StateSet } from '../../engine/spec/types.ts';
import { POINT_TITLES } from '../../engine/spec/vocabulary.ts';
import { embedsRelation, fullFields, stateValues, type FullField } from '../entity-fields.ts';
import { createNamer, pascalCase, upperSnakeCase } from '../identifiers.ts';
import { amountOf, reviewRemarks, ruleText, shownName } from '../labels.ts';
import { ownPurpose, reviewLines } from '../reviewer-words.ts';
import { pointsOf } from '../select-part.ts';
import { oneLine } from '../text.ts';
import { callDeclarations } from './calls.ts';
import { comment, key, literal, type Names, remarksOn, union } from './syntax.ts';

const LINE_WIDTH = 100;
/** What the generated file itself declares or refers to. */
const TAKEN = [
  'Array',
  'Blob',
  'Calls',
  'Omit',
  'Record',
  'RoleName',
  'PermissionName',
  'RoutePath',
  'RouteParameters',
  'ROLES',
  'PERMISSIONS',
  'ROUTE_PATHS',
];

const FIELD_TYPES: Record<NonNullable<Field['type']>, string> = {
  string: 'string',
  number: 'number',
  boolean: 'boolean',
  date: 'string | number',
  array: 'unknown[]',
  object: 'Record<string, unknown>',
  file: 'Blob',
};

function typeOf(field: FullField, names: Names): string {
  const { type, values, states, relation } = field;
  const suffix = type === 'array' ? '[]' : '';
  if (relation && embedsRelation(field)) return `${names.get(relation.target)}${suffix}`;
  if (!values || type === 'object') return type ? FIELD_TYPES[type] : 'unknown';
  const named = states.find((state) => new Set(state.values).size === values.length);
  if (named) return `${names.get(named)}${suffix}`;
  return suffix ? `(${union(values)})[]` : union(values);
}

function entityDeclaration(spec: Spec, entity: Entity, names: Names): string {
  const members = fullFields(spec, entity).map((field) => {
    const rules = [...new Set(field.rules.map(ruleText))].join('; ');
    const remarks = [
      field.type === 'date' && 'A date.',
      field.relation && !embedsRelation(field) && `Refers to ${names.get(field.relation.target)}.`,
      rules && `Rules: ${rules}`,
    ];
    return `${comment(remarks, '  ')}  ${key(field.name)}${field.optional === false ? '' : '?'}: ${typeOf(field, names)};\n`;
  });
  return `${comment(remarksOn(entity))}export interface ${names.get(entity)} {\n${members.join('')}}`;
}

function stateDeclaration(spec: Spec, state: StateSet, names: Names): string {
  const entity = spec.points.entities.findings.find(({ id }) => id === state.entity);
  const values = stateValues(state, entity?.fields.find(({ name }) => name === state.field)?.type);
  const moves = state.transitions.map(({ from, to }) => `${from ?? '(start not shown)'} → ${to}`);
  const start = `export type ${names.get(state)} =`;
  const long = start.length + union(values).length > LINE_WIDTH;
  const members = long ? [...new Set(values)].map((value) => `\n  | ${literal(value)}`).join('') : ` ${union(values)}`;
  return `${comment([...new Set(moves), ...remarksOn(state)])}${start}${members};`;
}

/** A list that code can loop over, and the union of its members. */
function listDeclaration(constant: string, type: string, members: readonly (readonly [string, Finding])[]): string[] {
  if (members.length === 0) return [];
  const lines = [...new Map(members)].map(([name, one]) => `${comment(reviewRemarks(one), '  ')}  ${literal(name)},\n`);
  return [
    `export const ${constant} = [\n${lines.join('')}] as const;\nexport type ${type} = (typeof ${constant})[number];`,
  ];
}

function roleDeclarations(roles: readonly Role[]): string[] {
  const ofKind = (kind: Role['kind']): [string, Role][] =>
    roles.filter((role) => role.kind === kind).map((role) => [role.name, role]);
  return [
    ...listDeclaration('ROLES', 'RoleName', ofKind('role')),
    ...listDeclaration('PERMISSIONS', 'PermissionName', ofKind('permission')),
  ];
}

function routeDeclarations(spec: Spec): string[] {
  const routes = new Map(spec.points.routes.findings.map((route) => [route.path, route]));
  const members = [...routes.values()].flatMap(({ path, parameters }) => {
    const fields = [...new Set(parameters)].map(
      (name) => `${key(name)}${path.includes(`:${name}?`) ? '?' : ''}: string`,
    );
    return fields.length > 0 ? `  ${literal(path)}: { ${fields.join('; ')} };\n` : [];
  });
  return [
    ...listDeclaration('ROUTE_PATHS', 'RoutePath', [...routes]),
    ...(members.length > 0 ? [`export interface RouteParameters {\n${members.join('')}}`] : []),
  ];
}

function namesOf({ points: { entities, states, constants } }: Spec): Names {
  const unique = createNamer(TAKEN, '_');
  const names = new Map<Finding, string>();
  for (const one of entities.findings) names.set(one, unique(pascalCase(shownName(one), 'Entity')));
  for (const one of states.findings) names.set(one, unique(pascalCase(shownName(one), 'State')));
  for (const one of constants.findings) {
    names.set(one, unique(upperSnakeCase(one.review?.name ?? one.meaning, 'CONSTANT')));
  }
  return names;
}

/** TypeScript for the entities, states, roles, route paths, calls and constants. */
export function toTypes(spec: Spec): string {
  const names = namesOf(spec);
  const { entities, states, roles, constants } = spec.points;
  const declarations: [Point, string[]][] = [
    ['entities', entities.findings.map((entity) => entityDeclaration(spec, entity, names))],
    ['states', states.findings.map((state) => stateDeclaration(spec, state, names))],
    ['roles', roleDeclarations(roles.findings)],
    ['routes', routeDeclarations(spec)],
    ['calls', callDeclarations(spec, names)],
    [
      'constants',
      constants.findings.map((constant) => {
        const remarks = comment([`${constant.meaning}: ${amountOf(constant)}`, ...remarksOn(constant)]);
        return `${remarks}export const ${names.get(constant)} = ${constant.value};`;
      }),
    ],
  ];
  const kept = declarations.filter(([point]) => pointsOf(spec).includes(point));
  const blocks = kept.flatMap(([point, declared]) => {
    const absence = declared.length === 0 ? `: not shown. ${oneLine(spec.points[point].notShown ?? '')}` : '';
    return [`// ${POINT_TITLES[point]}${absence}`, ...declared];
  });
  const header =
    `// Types of ${oneLine(spec.app.name ?? 'the app')}, read from its shipped files by asbuilt.\n` +
    '// A field is optional unless the files show that it is required, and `unknown` where they show no type.';
  const lineComments = (lines: readonly string[]): string[] =>
    lines.length > 0 ? [lines.map((line) => `// ${oneLine(line)}`.trimEnd()).join('\n')] : [];
  const purpose = lineComments(
    ownPurpose(spec)
      ?.split('\n')
      .map((line) => `> ${line}`) ?? [],
  );
  const remarks = reviewLines(spec, ['purpose', 'validation', 'errors']).map((line) => `- ${line}`);
  const review = lineComments(remarks.length > 0 ? ['Review', ...remarks] : []);
  const isModule = kept.some(([, declared]) => declared.length > 0);
  return `${[header, ...purpose, ...blocks, ...review, ...(isModule ? [] : ['export {};'])].join('\n\n')}\n`;
}
