// The object schemas in the app's code.
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { isReadableName } from '../../link/modules.ts';
import { OBJECT_BUILDERS, SHAPE_METHODS } from '../../models/schemas.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName, propertyValue } from '../../syntax/shapes.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { builderAt, stepsOf } from './builders.ts';
import { builtField, messageIn } from './built-fields.ts';
import { jsonFields } from './json-schemas.ts';
import type { Schema, SchemaField } from './schema.ts';

/** The key or export that a schema is stored under. */
function nameFor({ tree, bindings }: Evaluator, whole: Node): string | undefined {
  const parent = tree.parent(whole);
  const kind = tree.kind(parent);
  const stored = kind === Kind.Declarator ? bindings.label(bindings.of(parent + 1)) : undefined;
  const name = stored ?? tree.text(kind === Kind.Property ? parent : kind === Kind.Assign ? parent + 1 : 0);
  return isReadableName(name) && !/^(?:schema|validationSchema|items|exports|parameters)$/.test(name)
    ? name
    : undefined;
}

/** `.refine(fn,{path:["confirm"],message})` on the whole object is a check of the field that it blames. */
function withRefinement(ev: Evaluator, fields: readonly SchemaField[], call: Node): SchemaField[] {
  const { tree } = ev;
  const options = argument(tree, call, 1);
  const path = propertyValue(tree, options, 'path');
  const check = { rule: 'custom', site: call, test: argument(tree, call, 0), message: messageIn(ev, options) } as const;
  return fields.map((field) =>
    path && field.name === tree.text(path + 1) ? { ...field, checks: [...field.checks, check] } : field,
  );
}

function isObjectSchema(ev: Evaluator, call: Node): boolean {
  if (!SHAPE_METHODS.has(methodName(ev.tree, call))) return OBJECT_BUILDERS.has(builderAt(ev, call));
  return OBJECT_BUILDERS.has(stepsOf(ev, call + 2)[0]?.name ?? '');
}

function builtSchema(ev: Evaluator, call: Node): Schema[] {
  const { tree } = ev;
  const site = definitionOf(ev, argument(tree, call, 0));
  const entries = tree.children(site).filter((entry) => tree.kind(entry) === Kind.Property && tree.text(entry));
  const steps = entries.map((entry) => stepsOf(ev, entry + 1));
  if (!steps.some((some) => some.length)) return [];
  let fields = entries.map((entry, index) => builtField(ev, entry, steps[index]!));
  let whole = call;
  for (; tree.kind(tree.parent(whole)) === Kind.Member && callOf(tree, whole - 1); whole -= 2) {
    if (tree.text(whole - 1) === 'refine') fields = withRefinement(ev, fields, whole - 2);
    if (tree.text(whole - 1) === 'partial') fields = fields.map((field) => ({ ...field, optional: true }));
  }
  return [{ site, whole, name: nameFor(ev, whole), fields }];
}

function jsonSchema(ev: Evaluator, properties: Node): Schema[] {
  const { tree } = ev;
  const fields = jsonFields(ev, properties);
  if (!fields.length) return [];
  const whole = tree.parent(properties);
  const name = tree.text(propertyValue(tree, whole, 'title')) || nameFor(ev, whole);
  return [{ site: properties + 1, whole, name, fields }];
}

const allSchemas = tabled((ev, _: undefined): Schema[] => {
  const { tree, bindings, origins } = ev;
  const schemas: Schema[] = [];
  for (const object of tree.all(Kind.Object)) {
    const call = tree.parent(object);
    if (tree.kind(call) !== Kind.Call || tree.after(call + 1) !== object || tree.size(object) < 3) continue;
    const mayBuild =
      tree.kind(object + 2) === Kind.Call || bindings.of(object + 2) || tree.kind(object + 1) === Kind.Spread;
    if (mayBuild && !origins.isLibrary(call) && isObjectSchema(ev, call)) schemas.push(...builtSchema(ev, call));
  }
  return [...schemas, ...namedInApp(ev, ['properties'], Kind.Property).flatMap((entry) => jsonSchema(ev, entry))];
});

/** Worked out once for an evaluator. A nested object is a schema of its own, named by its key. */
export function findSchemas(ev: Evaluator): readonly Schema[] {
  return allSchemas(ev, undefined);
}
