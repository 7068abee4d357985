// GraphQL documents, as text or compiled to a syntax tree, and the shapes that they declare.
import type {
  DefinitionNode,
  FragmentDefinitionNode,
  OperationDefinitionNode,
  SelectionSetNode,
  TypeNode,
} from 'graphql';
import { parse } from 'graphql/language/parser.js';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { matchingInApp, namedInApp } from '../../flow/app-code.ts';
import { dataOf } from '../../flow/literals.ts';
import { Shape, type ValueType } from '../../flow/shape.ts';
import type { Doubt } from '../../ledger/ledger.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';

export interface Definition {
  readonly site: Node;
  readonly node: DefinitionNode;
}

const STARTS_DEFINITION =
  /^\s*(?:#[^\n]*\n\s*)*(?:(?:query|mutation|subscription)\b\s*\w*\s*[({@]|fragment\s+\w+\s+on\s)/;
const SCALARS: Readonly<Record<string, ValueType>> = {
  String: 'string',
  ID: 'string',
  Int: 'number',
  Float: 'number',
  Boolean: 'boolean',
  DateTime: 'date',
  Upload: 'file',
};

const UNPARSED: Doubt = {
  cause: 'not-understood',
  reason: 'This text starts like a GraphQL operation, and does not parse as one. It may be put together at run time.',
  remedy: 'Read the code at this place, or add a HAR recording.',
};

function writtenDefinitions(ev: Evaluator): Definition[] {
  const { tree } = ev;
  return matchingInApp(ev, STARTS_DEFINITION, Infinity, Kind.String).flatMap((site) => {
    const whole = tree.parent(site);
    // What is put into a document is nearly always a fragment, which is found where it is written.
    const pieces =
      tree.kind(whole) === Kind.Template
        ? tree.children(whole).filter((piece) => tree.kind(piece) === Kind.String)
        : [site];
    try {
      return parse(pieces.map((piece) => tree.text(piece)).join(' '), { noLocation: true }).definitions.map((node) => ({
        site,
        node,
      }));
    } catch {
      if (tree.text(site).includes('{')) ev.ledger.gap('calls', site, UNPARSED);
      return [];
    }
  });
}

function compiledDefinitions(ev: Evaluator): Definition[] {
  const { tree } = ev;
  return namedInApp(ev, ['OperationDefinition', 'FragmentDefinition'], Kind.String)
    .map((kind) => tree.parent(tree.parent(kind)))
    .filter((site) => tree.kind(propertyValue(tree, site, 'selectionSet')) === Kind.Object)
    .map((site) => ({ site, node: dataOf(tree, site) as DefinitionNode }));
}

export class Documents {
  readonly operations: readonly (Definition & { node: OperationDefinitionNode })[];
  private readonly fragments = new Map<string, Definition & { node: FragmentDefinitionNode }>();

  constructor(ev: Evaluator) {
    const all = [...writtenDefinitions(ev), ...compiledDefinitions(ev)];
    this.operations = all.flatMap(({ site, node }) => ('operation' in node ? [{ site, node }] : []));
    for (const { site, node } of all) if ('typeCondition' in node) this.fragments.set(node.name.value, { site, node });
  }

  /** What the server is asked for. A field marked `@client` is the browser's own. */
  selected(
    { selections = [] }: Partial<SelectionSetNode>,
    site: Node,
    into = new Shape(site),
    open: readonly string[] = [],
  ): Shape {
    for (const selection of selections.filter(Boolean)) {
      if (selection.directives?.some(({ name }) => name.value === 'client')) continue;
      if ('selectionSet' in selection && !('name' in selection))
        this.selected(selection.selectionSet, site, into, open);
      else if (String(selection.kind) === 'FragmentSpread') {
        const fragment = open.includes(selection.name.value) ? undefined : this.fragments.get(selection.name.value);
        if (!fragment) continue;
        if (!/Error/.test(fragment.node.typeCondition.name.value)) into.name ??= fragment.node.typeCondition.name.value;
        this.selected(fragment.node.selectionSet, fragment.site, into, [...open, selection.name.value]);
      } else if (selection.name.value !== '__typename') {
        const { alias, name, selectionSet } = selection as {
          alias?: { value: string };
          name: { value: string };
          selectionSet?: SelectionSetNode;
        };
        const field = into.field((alias ?? name).value, site);
        if (selectionSet) this.selected(selectionSet, site, field, open);
      }
    }
    return into;
  }
}

function addType(type: TypeNode, into: Shape): void {
  if ('name' in type) {
    const scalar = SCALARS[type.name.value];
    if (scalar) into.types.add(scalar);
  } else addType(type.type, String(type.kind) === 'ListType' ? into.item(into.site) : into);
}

export function variablesOf({ variableDefinitions = [] }: OperationDefinitionNode, site: Node): Shape {
  const shape = new Shape(site);
  for (const { variable, type } of variableDefinitions) {
    const field = shape.field(variable.name.value, site);
    field.optional = String(type.kind) !== 'NonNullType';
    addType(type, field);
  }
  return shape;
}
