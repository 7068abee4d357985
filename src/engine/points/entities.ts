import type { EntityFacts } from '../concepts/entities/entities.ts';
import { isDependent, nounOfKey, titleOf } from '../concepts/entities/names.ts';
import { hostsOf, listedFields } from '../concepts/entities/own-fields.ts';
import type { Sighting } from '../concepts/entities/sightings.ts';
import type { Thing } from '../concepts/entities/things.ts';
import type { Reading } from '../flow/reading.ts';
import { groupBy } from '../spec/grouping.ts';
import { callId, compareText, findingId } from '../spec/ids.ts';
import type { Call, Entity, Evidence, Field } from '../spec/types.ts';
import { distinctEvidence, type Extracted } from './extracted.ts';

const NOTES: Readonly<Record<Sighting['from'], string>> = {
  reply: 'read from a reply',
  body: 'sent as a body',
  reads: 'fields read here',
  literal: 'built here',
  schema: 'its schema',
  columns: "a table's columns",
};

const TRAVELS = [
  ['body', 'sent'],
  ['reply', 'received'],
  ['schema', 'form'],
] as const;

export function entityId(thing: Thing): string {
  return findingId('entities', titleOf(thing.noun));
}

/** The id of the entity that some field names belong to, such as those of a form. */
export function entityWithFields({ index }: EntityFacts, names: readonly string[]): string | undefined {
  const thing = index.owner(names, 0.6, 1.3);
  return thing && entityId(thing);
}

function merged(facts: readonly Field[]): Field[] {
  return [...groupBy(facts, (field) => field.name)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, same]) => {
      const types = new Set(same.flatMap((field) => field.type ?? []));
      // A date travels as a string.
      if (types.has('date')) types.delete('string');
      const values = same.find((field) => field.values)?.values;
      return {
        name,
        ...(types.size === 1 && { type: [...types][0] }),
        ...(same.some((field) => field.optional) && { optional: true }),
        ...(values && { values }),
      };
    });
}

/** Whether a field that has another thing's name, and is not seen to hold one, is likely to. */
function refersByName(thing: Thing, { name, type }: Field, other: Thing): boolean {
  if (type && type !== 'array' && type !== 'object') return false;
  // `user.settings` are the user's own, and `plugin.version` is a number.
  if (other.noun.endsWith('settings') || isDependent(name) || name === 'version') return false;
  // `settings.folders` are the settings for folders.
  return !thing.noun.endsWith('settings') || type === 'array' || !name.endsWith('s');
}

function relationsOf(thing: Thing, fields: readonly Field[], facts: EntityFacts): Entity['relations'] {
  // `stats.orders` is how many there are.
  const isTally = /\b(?:stats|statistics|count|limit|usage|total)$/.test(thing.noun);
  return fields.flatMap((field) => {
    const { name, type } = field;
    const stem = name.replace(/(?<=.)(?:Id|_id|ID)(s?)$/, '$1');
    // `orderResponse` is what came back for one.
    if ((isTally && stem === name) || name.endsWith('Response')) return [];
    const held = facts.holdings.get(thing)?.get(name);
    const named = facts.things.get(nounOfKey(stem));
    const other = held?.thing ?? (named && (stem !== name || refersByName(thing, field, named)) ? named : undefined);
    if (!other || (other === thing && !/^(?:parent|child)/.test(name))) return [];
    const isPlural = stem.endsWith('s') && !other.noun.endsWith('s');
    return [{ field: name, entity: entityId(other), many: Boolean(held?.many) || type === 'array' || isPlural }];
  });
}

/** The sightings that between them show most fields. */
function evidenceFor(reading: Reading, sightings: readonly Sighting[], fields: readonly Field[]): Evidence[] {
  const unseen = new Set(fields.map(({ name }) => name));
  const news = (sighting: Sighting): number => sighting.names.filter((name) => unseen.has(name)).length;
  const evidence: Evidence[] = [];
  while (unseen.size && evidence.length < 6) {
    const best = sightings.reduce((most, sighting) => (news(sighting) > news(most) ? sighting : most));
    evidence.push(reading.evidenceAt(best.site, NOTES[best.from]));
    for (const name of best.fields.keys()) unseen.delete(name);
  }
  return distinctEvidence(evidence);
}

export function extractEntities(reading: Reading, facts: EntityFacts): Extracted<Entity> {
  const findings = [...facts.things.values()].map((thing) => {
    const hosts = hostsOf(thing);
    const kept = new Set(listedFields(thing, hosts));
    const fields = merged(
      thing.sightings.flatMap((one) => [...one.fields.values()]).filter(({ name }) => kept.has(name)),
    );
    const travelsOf = (name: string): Field['travels'] => {
      const ways = TRAVELS.filter(([from]) =>
        hosts.some((one) => one.from === from && one.fields.has(name) && !(from === 'schema' && one.isDeclared)),
      );
      return ways.length > 1 ? ways.map(([, way]) => way).filter((way) => way !== 'form') : ways.map(([, way]) => way);
    };
    const finding: Entity = {
      id: entityId(thing),
      name: titleOf(thing.noun),
      fields: fields.map((field) => ({
        ...field,
        ...(travelsOf(field.name)!.length > 0 && { travels: travelsOf(field.name) }),
      })),
      relations: relationsOf(thing, fields, facts),
      certainty: thing.sightings.some((sighting) => sighting.requests.length) ? 'derived' : 'inferred',
      evidence: evidenceFor(reading, hosts, fields),
    };
    return { finding, sites: thing.sightings.map((sighting) => sighting.site) };
  });
  return { findings };
}

/** Gives each call the entities that it sends, receives or acts on. */
export function withEntities(calls: Extracted<Call>, facts: EntityFacts): Extracted<Call> {
  const carried = groupBy(facts.carried, ({ request }) => callId(request));

  const findings = calls.findings.map(({ finding, sites }) => {
    const entities = [...new Set(carried.get(finding.id)?.map(({ thing }) => entityId(thing)))].sort(compareText);
    return { sites, finding: { ...finding, ...(entities.length && { entities }) } };
  });
  return { ...calls, findings };
}
