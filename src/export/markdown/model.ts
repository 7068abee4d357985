// Points 3 to 5: the things that the app handles, and what may be done to them.
import { groupBy } from '../../engine/spec/grouping.ts';
import type { Entity, Field, Rule, StateSet } from '../../engine/spec/types.ts';
import { fullFields } from '../entity-fields.ts';
import { valueText } from '../labels.ts';
import type { Context } from './context.ts';
import { relationDiagrams, stateDiagram } from './mermaid.ts';
import { code, codes, heading, table, text } from './syntax.ts';

export function ruleCell({ rule, value }: Rule): string {
  return value === true ? rule : `${rule} ${code(valueText(value))}`.trimEnd();
}

export function fieldList(fields: readonly Field[]): string {
  return codes(fields.map(({ name, optional }) => (optional ? `${name}?` : name)));
}

function entitySection({ spec, room, mention, cite }: Context, entity: Entity): string[] {
  const fields = fullFields(spec, entity);
  const rows = fields.map((field) => [
    code(field.name),
    field.type ?? '',
    field.optional === undefined ? '' : field.optional ? 'no' : 'yes',
    codes(field.values?.map(String) ?? []),
    field.relation ? `${field.relation.many ? 'many ' : ''}${mention([field.relation.target.id])}` : '',
    [...new Set(field.rules.filter(({ rule }) => rule !== 'required' && rule !== 'oneOf').map(ruleCell))].join(', '),
  ]);
  // A table's row is wasted on a field of which only the name is known.
  const described = rows.filter(([, ...facts]) => facts.some(Boolean));
  const bare = rows.filter((row) => !described.includes(row)).map(([name]) => name);
  const calls = spec.points.calls.findings.filter(({ entities }) => entities?.includes(entity.id)).map(({ id }) => id);
  return [
    heading(3, `Entity ${text(entity.review?.name ?? entity.name)}`),
    table(['Field', 'Type', 'Required', 'Values', 'Refers to', 'Rules'], described),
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

function lifecycleSection({ mention, place, cite }: Context, state: StateSet): string[] {
  const owner = mention([state.entity]);
  const rows = state.transitions.map(({ from, to, guard, action, call, evidence }) => [
    from === null ? 'not shown' : codes([from]),
    codes([to]),
    text(action ?? ''),
    code(guard ?? ''),
    mention([call]),
    place(evidence),
  ]);
  return [
    heading(3, `States: ${text(state.review?.name ?? state.name)}`),
    `${codes(state.values)}.${owner && ` Held by ${owner}.`} Evidence: ${cite(state)}`,
    stateDiagram(state),
    table(['From', 'To', 'Action', 'Only if', 'Call', 'Evidence'], rows),
  ];
}

export function statesSection(context: Context): string[] {
  const states = context.spec.points.states.findings;
  const valuesTable = (title: string, kind: StateSet['kind']): string[] => {
    const rows = states
      .filter((state) => state.kind === kind && state.transitions.length === 0)
      .map((state) => [text(state.name), codes(state.values), context.mention([state.entity]), context.cite(state)]);
    return rows.length > 0 ? [heading(3, title), table(['Name', 'Values', 'Entity', 'Evidence'], rows)] : [];
  };
  return [
    ...states.filter(({ transitions }) => transitions.length > 0).flatMap((state) => lifecycleSection(context, state)),
    ...valuesTable('Lifecycles whose transitions are not shown', 'lifecycle'),
    ...valuesTable('Plain enumerations', 'enumeration'),
  ];
}

export function validationSection({ spec, mention, cite }: Context): string[] {
  const entityName = (id: string | undefined): string | undefined =>
    spec.points.entities.findings.find((entity) => entity.id === id)?.name;
  const forms = groupBy(spec.points.validation.findings, ({ form, entity }) => form ?? entityName(entity));
  const ordered = [...forms].toSorted(([a], [b]) => Number(a === undefined) - Number(b === undefined));
  return ordered.flatMap(([form, rules]) => {
    const owners = mention([...new Set(rules.map(({ entity }) => entity))]);
    const rows = [...groupBy(rules, ({ field }) => field).values()]
      .flat()
      .map((rule) => [code(rule.field), ruleCell(rule), text(rule.message ?? ''), cite(rule)]);
    return [
      heading(3, form === undefined ? 'Rules outside a named form' : `Rules: ${text(form)}`),
      owners && `For ${owners}.`,
      table(['Field', 'Rule', 'Message', 'Evidence'], rows),
    ];
  });
}
