import { callId, findingId, routeId } from '../engine/spec/ids.ts';
import type { Call, Point } from '../engine/spec/types.ts';
import { RULES } from '../engine/spec/vocabulary.ts';
import type { PointFinding } from './review.ts';

/** The purpose is written as free text, so it has no form. */
export type AddablePoint = Exclude<Point, 'purpose'>;

export interface OwnField {
  readonly name: string;
  readonly label: string;
  readonly example?: string;
  readonly choices?: readonly string[];
  readonly optional?: boolean;
  readonly type?: 'path' | 'number' | 'entity';
}

const CONSTANT_KINDS = ['limit', 'page-size', 'timeout', 'interval', 'delay', 'retries', 'default'] as const;
const ROLE_KINDS = ['role', 'permission'] as const;

/** What a reviewer is asked for when adding a finding of their own. */
export const OWN_FIELDS: Record<AddablePoint, readonly OwnField[]> = {
  routes: [
    { name: 'path', label: 'Path', example: '/orders/:id', type: 'path' },
    { name: 'title', label: 'Title', optional: true },
  ],
  entities: [
    { name: 'name', label: 'Name', example: 'Order' },
    { name: 'fields', label: 'Fields', example: 'id, total, status', optional: true },
  ],
  states: [
    { name: 'name', label: 'Name', example: 'Order.status' },
    { name: 'values', label: 'Values', example: 'draft, paid, shipped' },
  ],
  validation: [
    { name: 'field', label: 'Field', example: 'password' },
    { name: 'rule', label: 'Rule', choices: RULES },
    { name: 'value', label: 'Value', optional: true },
    { name: 'message', label: 'Message', optional: true },
    { name: 'form', label: 'Form', optional: true },
    { name: 'entity', label: 'Entity', optional: true, type: 'entity' },
  ],
  roles: [
    { name: 'name', label: 'Name', example: 'admin' },
    { name: 'kind', label: 'Kind', choices: ROLE_KINDS },
  ],
  calls: [
    { name: 'method', label: 'Method', choices: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] },
    { name: 'path', label: 'Path', example: '/api/orders/{orderId}', type: 'path' },
    { name: 'query', label: 'Query names', example: 'page, sort', optional: true },
    { name: 'body', label: 'Body fields', optional: true },
  ],
  errors: [
    { name: 'message', label: 'Message' },
    { name: 'code', label: 'Code', optional: true },
  ],
  constants: [
    { name: 'meaning', label: 'Meaning', example: 'largest upload' },
    { name: 'value', label: 'Value', type: 'number' },
    { name: 'kind', label: 'Kind', choices: CONSTANT_KINDS },
    { name: 'display', label: 'With its unit', example: '25 MB', optional: true },
  ],
};

export function listIn(text: string): string[] {
  return [...new Set(text.split(/\s*,\s*/).filter(Boolean))];
}

/** Makes a finding from the answers to `OWN_FIELDS`. */
export function ownFinding(point: AddablePoint, answers: ReadonlyMap<string, string>): PointFinding {
  const text = (name: string): string => answers.get(name)?.trim() ?? '';
  const optional = (name: string): string | undefined => text(name) || undefined;
  const list = (name: string): string[] => listIn(text(name));
  const fields = (name: string): { name: string }[] => list(name).map((field) => ({ name: field }));
  const choice = <Choice extends string>(name: string, choices: readonly [Choice, ...Choice[]]): Choice =>
    choices.find((option) => option === text(name)) ?? choices[0];
  const namesIn = (path: string, pattern: RegExp): string[] => [...path.matchAll(pattern)].map(([, name = '']) => name);
  const base = { certainty: 'inferred' as const, evidence: [] };
  const idBy = (...names: string[]): typeof base & { id: string } => ({
    ...base,
    id: findingId(point, ...names.map(text)),
  });
  const named = { ...idBy('name'), name: text('name') };

  switch (point) {
    case 'routes': {
      const path = text('path').replace(/\{(\w+)\}/g, ':$1');
      const parameters = namesIn(path, /:(\w+)/g);
      return { point, finding: { ...base, id: routeId(path), path, parameters, title: optional('title') } };
    }
    case 'entities':
      return { point, finding: { ...named, fields: fields('fields'), relations: [] } };
    case 'states':
      return { point, finding: { ...named, kind: 'enumeration', values: list('values'), transitions: [] } };
    case 'roles':
      return {
        point,
        finding: { ...named, kind: choice('kind', ROLE_KINDS), gates: { routes: [], calls: [], controls: [] } },
      };
    case 'validation': {
      const rule = choice('rule', RULES);
      const isBound = /^(min|max)/.test(rule) && text('value') !== '' && Number.isFinite(Number(text('value')));
      const value = isBound ? Number(text('value')) : rule === 'oneOf' ? list('value') : optional('value');
      const id = findingId(point, text('form') || text('entity').replace(/^entities:/, ''), text('field'), rule);
      const finding = { ...base, id, field: text('field'), rule, value, entity: optional('entity') };
      return { point, finding: { ...finding, message: optional('message'), form: optional('form') } };
    }
    case 'calls': {
      const path = text('path').replace(/\/:(\w+)/g, '/{$1}');
      const call: Omit<Call, 'id'> = {
        ...base,
        protocol: 'http',
        method: text('method'),
        path,
        parameters: namesIn(path, /\{([^}]+)\}/g),
        query: list('query'),
        body: fields('body'),
        headers: [],
      };
      return { point, finding: { id: callId(call), ...call } };
    }
    case 'errors':
      return {
        point,
        finding: { ...idBy('message'), kind: 'message', message: text('message'), code: optional('code') },
      };
    case 'constants': {
      const finding = { ...idBy('meaning'), kind: choice('kind', CONSTANT_KINDS), value: Number(text('value')) };
      return { point, finding: { ...finding, meaning: text('meaning'), display: optional('display') } };
    }
  }
}
