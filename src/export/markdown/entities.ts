import type { Entity } from '../../engine/spec/types.ts';
import { fullFields } from '../entity-fields.ts';
import { shownName } from '../labels.ts';
import { linksIn } from '../links.ts';
import type { Context } from './context.ts';
import { relationDiagrams } from './mermaid.ts';
import { code, codes, heading, table, text } from './syntax.ts';
import { ruleCell } from './validation.ts';

function entitySection({ spec, room, mention, cite }: Context, entity: Entity): string[] {
  const fields = fullFields(spec, entity);
  const rows = fields.map((field) => [
    code(field.name),
    field.type ?? '',
    field.optional === undefined ? '' : field.optional ? 'no' : 'yes',
    codes(field.values?.map(String) ?? []),
    field.relation ? `${field.relation.many ? 'many ' : ''}${mention([field.relation.target.id])}` : '',
    [...new Set(field.rules.filter(({ rule }) => rule !== 'required' && rule !== 'oneOf').map(ruleCell))].join(', '),
    field.travels?.join(', ') ?? '',
  ]);
  // A table's row is wasted on a field of which only the name is known.
  const described = rows.filter(([, ...facts]) => facts.some(Boolean));
  const bare = rows.filter((row) => !described.includes(row)).map(([name]) => name);
  const calls = linksIn(spec)
    .touching('calls', [entity.id])
    .map(({ id }) => id);
  return [
    heading(3, `Entity ${text(shownName(entity))}`),
    table(['Field', 'Type', 'Required', 'Values', 'Refers to', 'Rules', 'Travels'], described),
    bare.length > 0 ? `${described.length > 0 ? 'Other fields' : 'Fields'}, type not shown: ${bare.join(', ')}.` : '',
    `${calls.length > 0 ? `Used by ${mention(calls, room.inLine)}. ` : ''}Evidence: ${cite(entity)}`,
  ];
}

export function entitiesSection(context: Context): string[] {
  const entities = context.spec.points.entities.findings;
  return [
    entities.length > 1 ? context.mention(entities.map(({ id }) => id)) : '',
    ...relationDiagrams(entities),
    ...entities.flatMap((entity) => entitySection(context, entity)),
  ];
}
