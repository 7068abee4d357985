// Answers a GraphQL request with just what it selects.
import pluralize from 'pluralize';
import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  parse,
  type SelectionSetNode,
} from 'graphql';
import { groupBy } from '../engine/spec/grouping.ts';
import { pascalCase } from '../export/identifiers.ts';
import type { Api } from './api.ts';
import type { Answer } from './backend.ts';
import { isJson, type Json } from './records.ts';

interface Selected {
  readonly fields: FieldNode[];
  typeName?: string;
}

/** Of a union's members the first that is no error is taken. */
function flattened(
  set: SelectionSetNode,
  fragments: ReadonlyMap<string, FragmentDefinitionNode>,
  into: Selected,
  open: readonly string[] = [],
): Selected {
  for (const selection of set.selections) {
    if (selection.kind === Kind.FIELD) {
      into.fields.push(selection);
      continue;
    }
    const name = selection.kind === Kind.FRAGMENT_SPREAD ? selection.name.value : '';
    const fragment =
      selection.kind === Kind.INLINE_FRAGMENT ? selection : open.includes(name) ? undefined : fragments.get(name);
    const type = fragment?.typeCondition?.name.value;
    if (!fragment || type?.includes('Error')) continue;
    into.typeName ??= type;
    flattened(fragment.selectionSet, fragments, into, [...open, name]);
  }
  return into;
}

/** A client's cache wants every field that was selected, so what the sample lacks is null, or an empty list if its name is a plural. */
function fitted(
  value: unknown,
  sets: readonly SelectionSetNode[],
  fragments: ReadonlyMap<string, FragmentDefinitionNode>,
  name: string,
): unknown {
  if (Array.isArray(value)) return value.map((item) => fitted(item, sets, fragments, pluralize.singular(name)));
  if (!isJson(value) || !sets.length) return value ?? (!sets.length && /[^isu]s$/.test(name) ? [] : null);
  const { fields, typeName = pascalCase(name, 'Query') } = sets.reduce<Selected>(
    (all, set) => flattened(set, fragments, all),
    { fields: [] },
  );
  return Object.fromEntries(
    [...groupBy(fields, (field) => (field.alias ?? field.name).value)].map(([key, same]) => [
      key,
      key === '__typename'
        ? typeName
        : fitted(
            value[key],
            same.flatMap(({ selectionSet }) => selectionSet ?? []),
            fragments,
            /^(?:items|nodes)$/.test(key) ? name : key,
          ),
    ]),
  );
}

function documentIn({ query }: Json): DocumentNode | undefined {
  try {
    return typeof query === 'string' ? parse(query) : undefined;
  } catch {
    return undefined;
  }
}

export const isGraphql = (body: unknown): body is Json =>
  isJson(body) && (documentIn(body) !== undefined || typeof body['operationName'] === 'string');

export function answerGraphql({ backend, matcher, journal }: Api, body: Json): Answer {
  const definitions = documentIn(body)?.definitions ?? [];
  const operations = definitions.filter((one) => one.kind === Kind.OPERATION_DEFINITION);
  const operation = operations.find(({ name }) => name?.value === body['operationName']) ?? operations[0];
  const [first] = operation?.selectionSet.selections ?? [];
  const name =
    operation?.name?.value ?? (first?.kind === Kind.FIELD ? first.name.value : String(body['operationName']));
  const call = matcher.operation(name, ({ protocol }) => protocol === 'graphql');
  if (!call) {
    journal.unexpected(`GraphQL ${name}`);
    return { status: 404, body: { errors: [{ message: `No finding predicts ${name}.` }] } };
  }
  journal.expected(call, body['variables']);
  const { status, body: data } = backend.answer({
    call,
    values: [],
    query: new URLSearchParams(),
    body: body['variables'],
  });
  const fragments = new Map(
    definitions.filter((one) => one.kind === Kind.FRAGMENT_DEFINITION).map((one) => [one.name.value, one]),
  );
  return { status, body: { data: operation ? fitted(data, [operation.selectionSet], fragments, '') : data } };
}
