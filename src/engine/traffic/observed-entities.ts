import { mergeShapes } from '../input/shape.ts';
import type { Shape } from '../input/types.ts';
import type { Entity } from '../spec/types.ts';
import { bodyOf, evidenceOf, isFailure, replyOf } from './observed-calls.ts';
import type { Sighting } from './sightings.ts';

function* objectsIn(shape: Shape | undefined): Iterable<Shape> {
  if (!shape) return;
  if (shape.fields) yield shape;
  yield* objectsIn(shape.items);
  for (const field of shape.fields?.values() ?? []) yield* objectsIn(field);
}

/** The object in a body that is most like the entity, since a reply often wraps it: `{ items: [ … ], total }`. */
function likeness(entity: Entity, body: Shape | undefined): Shape | undefined {
  let best: Shape | undefined;
  let mostShared = Math.min(2, entity.fields.length) - 1;
  for (const object of objectsIn(body)) {
    const shared = entity.fields.filter(({ name }) => object.fields?.has(name)).length;
    if (shared > mostShared) [best, mostShared] = [object, shared];
  }
  return best;
}

/** Gives an entity's untyped fields the types that its calls carried. `sightings` are of those calls. */
export function typedEntity(entity: Entity, sightings: readonly Sighting[]): Entity {
  const witnesses = sightings
    .map(({ exchanges }) => exchanges.filter((exchange) => !isFailure(exchange)))
    .map((exchanges) => ({
      exchange: exchanges[0],
      shape: likeness(entity, replyOf(exchanges)) ?? likeness(entity, bodyOf(exchanges)),
    }));
  const seen = witnesses.map(({ shape }) => shape).reduce(mergeShapes, undefined);
  const exchange = witnesses.find(({ shape }) => shape)?.exchange;
  if (!seen || !exchange) return entity;
  const fields = entity.fields.map((field) => {
    const type = field.type ?? seen.fields?.get(field.name)?.type;
    return type ? { ...field, type } : field;
  });
  return { ...entity, fields, evidence: [...entity.evidence, evidenceOf(exchange)] };
}
