// The rules that are written on inputs.
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { BOUND_ATTRIBUTE, RULE_ATTRIBUTES } from '../../../lexicon/validation.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { assignedTo, propertyValue, returnsOf } from '../../../syntax/shapes.ts';
import { patternAt, scalarAt } from '../../../flow/literals.ts';
import type { Reading } from '../../../flow/reading.ts';
import type { Check } from '../../schemas/schema.ts';
import { subjectAt } from '../conditions/subjects.ts';
import type { Control } from '../forms/controls.ts';
import { attributeRule } from './attributes.ts';
import { checksIn } from './rule-lists.ts';

/** What a Vue component keeps under a path such as `rules.name`: in `data`, in `computed`, or assigned later. */
function storedAt(ev: Evaluator, read: Node, home: Node): Node[] {
  const { tree } = ev;
  if (tree.kind(read) !== Kind.Member || !subjectAt(ev, read)?.key.startsWith('this')) return [];
  const name = tree.text(read);
  if (tree.kind(read + 1) === Kind.Member)
    return storedAt(ev, read + 1, home).flatMap((table) => propertyValue(tree, table, name) || []);
  return tree.named(name).flatMap((node) => {
    if (!tree.contains(home, node)) return [];
    const value = tree.kind(node) === Kind.Property ? node + 1 : assignedTo(tree, node);
    if (!value) return [];
    const isComputed = tree.kind(value) === Kind.Function && tree.child(value, 1) === 0;
    return isComputed ? returnsOf(tree, value) : [value];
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
