// Inputs whose attributes are plain text: in templates kept as strings, and in compiled templates' tables.
import { parseFragment, type DefaultTreeAdapterTypes as Html } from 'parse5';
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { matchingInApp, namedInApp } from '../../../flow/app-code.ts';
import { BOUND_ATTRIBUTE, NAME_ATTRIBUTES, NATIVE_INPUTS } from '../../../lexicon/validation.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { argument, outcomeOf } from '../../../syntax/shapes.ts';
import { homeOf } from '../../views/homes.ts';
import { withoutWidget } from '../forms/field-names.ts';
import type { FieldCheck, Stated } from '../rule.ts';
import { attributeRule } from './attributes.ts';

function rulesOf(attributes: ReadonlyMap<string, string>): (Stated & { field: string; attribute: string })[] {
  const name = [...NAME_ATTRIBUTES.toReversed(), 'v-model', 'ng-model', 'id', 'aria-label']
    .map((key) => attributes.get(key))
    .find(Boolean);
  if (!name || /[{}$]/.test(name) || attributes.has('readonly')) return [];
  return [...attributes].flatMap(([attribute, value]) => {
    const rule =
      attribute === 'type' || BOUND_ATTRIBUTE.test(attribute)
        ? attributeRule(attribute, value, attributes.get('type'))
        : undefined;
    return rule ? [{ ...rule, attribute, field: withoutWidget(name) }] : [];
  });
}

function checksAt(ev: Evaluator, site: Node, attributes: ReadonlyMap<string, string>): FieldCheck[] {
  return rulesOf(attributes).map(({ field, rule, value }) => ({ field, rule, value, site, home: homeOf(ev, site) }));
}

/** Angular's `consts:[["type","number","min","1",1,"a-class"]]`: pairs, up to the first number. */
function angularChecks(ev: Evaluator): FieldCheck[] {
  const { tree } = ev;
  return namedInApp(ev, ['consts'], Kind.Property).flatMap((consts) => {
    const checks: FieldCheck[] = [];
    for (let list = consts; list < tree.after(consts); list++) {
      if (tree.kind(list) !== Kind.Array) continue;
      const attributes = new Map<string, string>();
      for (let at = list + 1; at + 1 < tree.after(list) && tree.kind(at) === Kind.String; at += 2)
        attributes.set(tree.text(at), tree.text(at + 1));
      checks.push(...checksAt(ev, list, attributes));
    }
    return checks;
  });
}

/** Svelte 5, Solid and Lit keep a template's fixed part as HTML. */
function templateChecks(ev: Evaluator): FieldCheck[] {
  const { tree } = ev;
  const translated = new Set(ev.program.templates.map(({ node }) => node));
  const strings = matchingInApp(ev, /<(?:input|textarea|select)\s/, Infinity, Kind.String);
  return strings
    .filter((site) => !translated.has(site) && !translated.has(tree.parent(site)))
    .flatMap((site) =>
      [...tree.text(site).matchAll(/<(?:input|textarea|select)\s[^<>]*>/g)].flatMap(([tag]) => {
        const { attrs = [] } = (parseFragment(tag).childNodes[0] ?? {}) as Partial<Html.Element>;
        return checksAt(ev, site, new Map(attrs.map(({ name, value }) => [name, value])));
      }),
    );
}

/** Svelte 3 and 4: `n=element("input"),attr(n,"maxlength","20"),n.required=!0`. */
function builtChecks(ev: Evaluator): FieldCheck[] {
  const { tree, bindings } = ev;
  return namedInApp(ev, NATIVE_INPUTS, Kind.String).flatMap((tag) => {
    const made = tree.parent(tag);
    const isMade = tree.kind(made) === Kind.Call && argument(tree, made, 0) === tag && !tree.next(tag);
    const binding = isMade && tree.parent(made) === made - 2 ? bindings.of(made - 1) : 0;
    const attributes = new Map<string, string>();
    for (const read of binding ? bindings.reads(binding) : []) {
      const isAssigned = tree.kind(read - 1) === Kind.Member && tree.kind(read - 2) === Kind.Assign;
      const key = isAssigned ? read - 1 : tree.next(read);
      // An attribute in braces is kept for comparing later: `attr(n,"max",m=30)`.
      const value = outcomeOf(tree, tree.next(key));
      const kind = tree.kind(value);
      if (kind === Kind.Number) attributes.set(tree.text(key), String(tree.number(value)));
      else if (kind === Kind.String || kind === Kind.True) attributes.set(tree.text(key), tree.text(value));
    }
    return checksAt(ev, tree.parent(made), attributes);
  });
}

export function markupChecks(ev: Evaluator): FieldCheck[] {
  return [...angularChecks(ev), ...templateChecks(ev), ...builtChecks(ev)];
}
