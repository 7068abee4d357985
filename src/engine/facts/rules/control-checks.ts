// The rules that are written on inputs, and in the tables of rules that forms take.
import { definitionOf } from '../../evaluate/classes.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { BOUND_ATTRIBUTE, RULE_ATTRIBUTES } from '../../models/validation.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { assignedTo, propertyValue, returnsOf } from '../../syntax/shapes.ts';
import type { Reading } from '../reading.ts';
import { patternAt, scalarAt } from '../schemas/literals.ts';
import type { Check } from '../schemas/schema.ts';
import { attributeRule } from './attributes.ts';
import type { Control } from './controls.ts';
import { isFieldName } from './field-names.ts';
import { homeOf } from './homes.ts';
import type { FieldCheck } from './rule.ts';
import { subjectAt } from './subjects.ts';
import { checksIn } from './validators.ts';

/** What a Vue component keeps under a path such as `rules.name`: in `data`, in `computed`, or assigned later. */
function storedAt(ev: Evaluator, read: Node, home: Node): Node[] {
  const { tree } = ev;
  if (tree.kind(read) !== Kind.Member || !subjectAt(ev, read)?.key.startsWith('this')) return [];
  const name = tree.text(read);
  if (tree.kind(read + 1) === Kind.Member)
    return storedAt(ev, read + 1, home).flatMap((table) => propertyValue(tree, table, name) || []);
  return tree.named(name).flatMap((node) => {
    const value = !tree.contains(home, node)
      ? 0
      : tree.kind(node) === Kind.Property
        ? node + 1
        : assignedTo(tree, node);
    const isComputed = tree.kind(value) === Kind.Function && tree.child(value, 1) === 0;
    return value ? (isComputed ? returnsOf(tree, value) : [value]) : [];
  });
}

function givenChecks(reading: Reading, given: Node, home: Node, used: Set<Node>): Check[] {
  const { ev } = reading;
  if (ev.tree.kind(given) === Kind.Array && ev.tree.kind(given + 1) === Kind.Member)
    return ev.tree.children(given).flatMap((one) => givenChecks(reading, one, home, used));
  const stored = storedAt(ev, given, home);
  return (stored.length ? stored : [given]).flatMap((node) => {
    const value = ev.valueOf(node);
    used.add(value.node).add(node);
    return checksIn(reading, value);
  });
}

/** `used` gathers the lists of rules that were taken, so that their table is not read again. */
export function controlChecks(reading: Reading, { attributes, home }: Control, used: Set<Node>): Check[] {
  const { ev } = reading;
  const { tree } = ev;
  if (['readOnly', 'readonly', 'disabled'].some((key) => tree.kind(attributes.get(key) ?? 0) === Kind.True)) return [];
  const type = tree.text(attributes.get('type') ?? 0);
  return [...attributes].flatMap(([key, node]): Check[] => {
    if (RULE_ATTRIBUTES.has(key)) return givenChecks(reading, node, home, used);
    if (key !== 'type' && !BOUND_ATTRIBUTE.test(key)) return [];
    // Beside Vuetify's `rules`, `required` checks nothing.
    if (key === 'required' && attributes.has('rules') && tree.kind(node) === Kind.String) return [];
    // A prop that is passed on has whatever one caller gave it.
    const isPassedOn = subjectAt(ev, node)?.name === key;
    const value = key === 'pattern' ? patternAt(ev, node) : isPassedOn ? undefined : scalarAt(ev, node);
    const rule = attributeRule(key, value, type);
    return rule ? [{ ...rule, site: node - 1 }] : [];
  });
}

/** The entries `name:[{required:!0,trigger:"blur"}]` and `name:{isValid:fn,error:"…"}`, and those of Vuelidate. */
function tableEntries(ev: Evaluator): Set<Node> {
  const { tree, origins } = ev;
  const entries = new Set<Node>();
  for (const key of ['trigger', 'message', 'error', 'errorMessage']) {
    for (const entry of tree.named(key, Kind.Property)) {
      const rule = tree.parent(entry);
      const holder = tree.kind(tree.parent(rule)) === Kind.Array ? tree.parent(rule) : rule;
      if (tree.kind(holder - 1) !== Kind.Property || tree.kind(rule) !== Kind.Object || origins.isLibrary(entry))
        continue;
      const tests = ['validator', 'validate', 'isValid'].some(
        (name) => tree.kind(definitionOf(ev, propertyValue(tree, rule, name))) === Kind.Function,
      );
      const states =
        holder !== rule &&
        ['required', 'min', 'max', 'pattern', 'validator'].some((name) => propertyValue(tree, rule, name));
      if (tests || states) entries.add(holder - 1);
    }
  }
  for (const table of ['validations', 'validate'].flatMap((key) => tree.named(key, Kind.Property))) {
    const body =
      tree.kind(table + 1) === Kind.Function && tree.text(table) === 'validations'
        ? (returnsOf(tree, table + 1)[0] ?? 0)
        : table + 1;
    const isForm = tree.text(table) === 'validations' || propertyValue(tree, tree.parent(table), 'initialValues');
    if (!isForm || tree.kind(body) !== Kind.Object || origins.isLibrary(table)) continue;
    for (let node = body; node < tree.after(body); node++) {
      const isTable = tree.kind(node + 1) === Kind.Object && tree.kind(node + 3) !== Kind.Object;
      if (tree.kind(node) === Kind.Property && (isTable || tree.parent(node) === body)) entries.add(node);
    }
  }
  return entries;
}

export function tableChecks(reading: Reading, used: ReadonlySet<Node>): FieldCheck[] {
  const { ev } = reading;
  return [...tableEntries(ev)].flatMap((entry) => {
    const field = ev.tree.text(entry);
    if (
      used.has(entry + 1) ||
      !isFieldName(field) ||
      RULE_ATTRIBUTES.has(field) ||
      /^(?:required|pattern|m(?:in|ax)(?:Length)?)$/.test(field)
    )
      return [];
    return checksIn(reading, ev.valueOf(entry + 1)).map((check) => ({
      ...check,
      field,
      home: homeOf(ev, entry),
      usedAt: entry,
    }));
  });
}
