// The rules in tables that a form takes whole, with an entry for each field.
import { definitionOf } from '../../../evaluate/definitions.ts';
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { RULE_ATTRIBUTES } from '../../../lexicon/validation.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { propertyValue, returnsOf } from '../../../syntax/shapes.ts';
import { namedInApp } from '../../../flow/app-code.ts';
import { homeOf } from '../../views/homes.ts';
import type { Reading } from '../../../flow/reading.ts';
import { hasAnyKey } from '../../../flow/subtrees.ts';
import { isFieldName } from '../forms/field-names.ts';
import type { FieldCheck } from '../rule.ts';
import { checksIn } from './rule-lists.ts';

/** The name of a rule, which stands where a field's name could. */
const RULE_KEY = /^(?:required|pattern|m(?:in|ax)(?:Length)?)$/;

/** The entries `name:[{required:!0,trigger:"blur"}]` and `name:{isValid:fn,error:"…"}`, told by their rules. */
function entriesWithRules(ev: Evaluator): Node[] {
  const { tree } = ev;
  return namedInApp(ev, ['trigger', 'message', 'error', 'errorMessage'], Kind.Property).flatMap((entry) => {
    const rule = tree.parent(entry);
    const holder = tree.kind(tree.parent(rule)) === Kind.Array ? tree.parent(rule) : rule;
    if (tree.kind(holder - 1) !== Kind.Property || tree.kind(rule) !== Kind.Object) return [];
    const tests = ['validator', 'validate', 'isValid'].some(
      (name) => tree.kind(definitionOf(ev, propertyValue(tree, rule, name))) === Kind.Function,
    );
    const states = holder !== rule && hasAnyKey(tree, rule, ['required', 'min', 'max', 'pattern', 'validator']);
    return tests || states ? holder - 1 : [];
  });
}

/** Vuelidate's `validations`, and a `validate` beside a form's `initialValues`. */
function formTables(ev: Evaluator): Node[] {
  const { tree } = ev;
  const validations = namedInApp(ev, ['validations'], Kind.Property).map((entry) =>
    tree.kind(entry + 1) === Kind.Function ? (returnsOf(tree, entry + 1)[0] ?? 0) : entry + 1,
  );
  const validates = namedInApp(ev, ['validate'], Kind.Property)
    .filter((entry) => propertyValue(tree, tree.parent(entry), 'initialValues'))
    .map((entry) => entry + 1);
  return [...validations, ...validates].filter((table) => tree.kind(table) === Kind.Object);
}

/** A table's own entries, and those of the groups of fields within it. */
function entriesIn({ tree }: Evaluator, table: Node): Node[] {
  const entries: Node[] = [];
  for (let node = table; node < tree.after(table); node++) {
    const holdsRules = tree.kind(node + 1) === Kind.Object && tree.kind(node + 3) !== Kind.Object;
    if (tree.kind(node) === Kind.Property && (holdsRules || tree.parent(node) === table)) entries.push(node);
  }
  return entries;
}

export function tableChecks(reading: Reading, used: ReadonlySet<Node>): FieldCheck[] {
  const { ev } = reading;
  const entries = new Set([...entriesWithRules(ev), ...formTables(ev).flatMap((table) => entriesIn(ev, table))]);
  return [...entries].flatMap((entry) => {
    const field = ev.tree.text(entry);
    if (used.has(entry + 1) || !isFieldName(field) || RULE_ATTRIBUTES.has(field) || RULE_KEY.test(field)) return [];
    const home = homeOf(ev, entry);
    return checksIn(reading, ev.valueOf(entry + 1)).map((check) => ({ ...check, field, home, usedAt: entry }));
  });
}
