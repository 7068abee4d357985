import type { Reading } from '../flow/reading.ts';
import type { RuleFact } from '../concepts/rules/rule.ts';
import { groupBy } from '../spec/grouping.ts';
import { findingId } from '../spec/ids.ts';
import type { Evidence, Rule } from '../spec/types.ts';
import { distinctEvidence, type Extracted, type Sited } from './extracted.ts';

/** The id of the entity that some fields belong to. */
export type EntityFinder = (fields: readonly string[]) => string | undefined;

const slotOf = ({ form, field, rule }: RuleFact): string => findingId('validation', form, field, rule);

/** What tells two rules of one kind on one field apart. */
const detailOf = ({ rule, value, message }: RuleFact): string => String(value ?? (rule === 'custom' ? message : ''));

function evidenceFor(reading: Reading, { sites: [site = 0, usedAt] }: RuleFact): Evidence[] {
  return [reading.evidenceAt(site), ...(usedAt ? [reading.evidenceAt(usedAt, 'applied here')] : [])];
}

function ruleFrom(reading: Reading, id: string, facts: readonly RuleFact[], entity: string | undefined): Sited<Rule> {
  const { field, rule, value, form } = facts[0]!;
  const message = facts.find((fact) => fact.message)?.message;
  const finding: Rule = {
    id,
    field,
    rule,
    ...(value !== undefined && { value }),
    ...(message && { message }),
    form,
    ...(entity && { entity }),
    certainty: facts.every((fact) => fact.inferred) ? 'inferred' : 'derived',
    evidence: distinctEvidence(facts.slice(0, 4).flatMap((fact) => evidenceFor(reading, fact))),
  };
  return { finding, sites: [...new Set(facts.flatMap((fact) => fact.sites))] };
}

/** A changed bound is the same rule, so the value is part of an id only where a field has several rules of one kind. */
export function extractValidation(
  reading: Reading,
  facts: readonly RuleFact[],
  entityOf: EntityFinder,
): Extracted<Rule> {
  const entities = new Map(
    [...groupBy(facts, (fact) => fact.form)].map(([form, own]) => [
      form,
      entityOf([...new Set(own.map((fact) => fact.field))]),
    ]),
  );
  // One field can be known by its label in one place and by its name in another.
  const spelledAlike = (fact: RuleFact): string =>
    slotOf({ ...fact, field: fact.field.toLowerCase().replace(/[\s_-]/g, '') });
  const findings = [...groupBy(facts, spelledAlike).values()].flatMap((all) => {
    const field = all
      .map((fact) => fact.field)
      .sort()
      .at(-1)!;
    const alike = all.map((fact) => ({ ...fact, field }));
    const slot = slotOf(alike[0]!);
    const detailed = alike.filter(detailOf);
    const variants = [...groupBy(detailed.length ? detailed : alike, detailOf)];
    return variants.map(([detail, same]) => {
      const isOnly = variants.length === 1;
      return ruleFrom(
        reading,
        isOnly ? slot : `${slot} ${detail}`,
        isOnly ? [...new Set([...same, ...alike])] : same,
        entities.get(same[0]!.form),
      );
    });
  });
  return { findings };
}
