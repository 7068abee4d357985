// GraphQL operations share one URL, so each is told by its document: as text, or compiled to a syntax tree.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Call } from '../../spec/types.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import type { FieldFact } from '../../flow/fields.ts';
import { type Address, addressOf } from './address.ts';
import type { RequestFact } from './request.ts';

type OperationType = NonNullable<Call['operation']>['type'];

interface Operation {
  readonly site: Node;
  readonly type: OperationType;
  readonly name: string;
  readonly variables: readonly FieldFact[];
}

/** The type, the name, the variables, and the first field, which names an operation that has no name. */
const OPERATION =
  /(?:^|[}\n])\s*(query|mutation|subscription)\b\s*(\w*)\s*(?:\(([^()]{0,2000})\))?(?:\s*@[^{}\n]{1,80})?\s*\{\s*(\w*)/g;
const VARIABLE = /\$(\w+)\s*:\s*(\[)?\s*(\w+)[\s!]*?\]?(!)?(?=[\s,=]|$)/g;
const SCALARS = new Map<string, FieldFact['type']>([
  ['String', 'string'],
  ['ID', 'string'],
  ['Int', 'number'],
  ['Float', 'number'],
  ['Boolean', 'boolean'],
]);

function variableOf(site: Node, name: string, type: string, isList: boolean, required: boolean): FieldFact {
  const known = isList ? 'array' : SCALARS.get(type);
  return { site, name, ...(known && { type: known }), ...(!required && { optional: true }) };
}

function writtenOperations({ tree }: Evaluator): Operation[] {
  const documents = tree.texts.filter(
    (text) => text.length > 12 && /^\s*(?:#|query\b|mutation\b|subscription\b|fragment\b)/.test(text),
  );
  return documents.flatMap((text) =>
    tree.named(text, Kind.String).flatMap((site) =>
      [...text.matchAll(OPERATION)]
        .filter((match) => match[2] || match[4])
        .map(([, type, name, variables = '', field]) => ({
          site,
          type: type as OperationType,
          name: name || field!,
          variables: [...variables.matchAll(VARIABLE)].map((one) =>
            variableOf(site, one[1]!, one[3]!, !!one[2], !!one[4]),
          ),
        })),
    ),
  );
}

/** `{kind:"OperationDefinition",operation:"query",name:{kind:"Name",value:"Orders"},variableDefinitions:[…]}` */
function compiledOperations({ tree }: Evaluator): Operation[] {
  const at = (node: Node, ...keys: string[]): Node =>
    keys.reduce((object, key) => propertyValue(tree, object, key), node);
  return tree.named('OperationDefinition', Kind.String).flatMap((kind): Operation[] => {
    const site = tree.parent(tree.parent(kind));
    const [type, name] = [tree.text(at(site, 'operation')), tree.text(at(site, 'name', 'value'))];
    if (!/^(?:query|mutation|subscription)$/.test(type) || tree.kind(at(site, 'name', 'value')) !== Kind.String)
      return [];
    const variables = tree.children(at(site, 'variableDefinitions')).map((definition) => {
      const required = tree.text(at(definition, 'type', 'kind')) === 'NonNullType';
      const own = required ? at(definition, 'type', 'type') : at(definition, 'type');
      const isList = tree.text(at(own, 'kind')) === 'ListType';
      return variableOf(
        definition,
        tree.text(at(definition, 'variable', 'name', 'value')),
        tree.text(at(own, 'name', 'value')),
        isList,
        required,
      );
    });
    return [{ site, type: type as OperationType, name, variables }];
  });
}

/** The one address in the app's code that ends like a GraphQL endpoint. */
function endpointOf(ev: Evaluator): Address | undefined {
  const { tree } = ev;
  const sites = tree.texts
    .filter((text) => /(?:^|\/)(?:graphql|gql)\/?$/.test(text) && text.includes('/'))
    .flatMap((text) => tree.named(text, Kind.String));
  const addresses = sites
    .filter((site) => !ev.origins.isLibrary(site))
    .map((site) => ([Kind.Template, Kind.Sum].includes(tree.kind(tree.parent(site))) ? tree.parent(site) : site))
    .flatMap((site) => alternativesOf(ev.valueOf(site)).flatMap((url) => addressOf(url) ?? []));
  return new Set(addresses.map((address) => address.path)).size === 1 ? addresses[0] : undefined;
}

export function findOperations(ev: Evaluator): RequestFact[] {
  const operations = [...writtenOperations(ev), ...compiledOperations(ev)].filter(
    ({ site, name }) => !ev.origins.isLibrary(site) && name !== 'IntrospectionQuery',
  );
  const endpoint = operations.length ? endpointOf(ev) : undefined;
  return operations.map(({ site, type, name, variables }) => ({
    protocol: 'graphql',
    method: null,
    path: endpoint?.path ?? null,
    origin: endpoint?.origin,
    operation: { type, name },
    query: [],
    body: variables,
    headers: [],
    inferred: false,
    anchor: site,
    chain: [site],
    pieces: endpoint?.pieces ?? [],
  }));
}
