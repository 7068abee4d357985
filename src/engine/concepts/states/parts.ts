// What each place and each declaration shows of a set of values, and whose it is.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { ACTION_WORDS, IDENTITY_FIELD } from '../../lexicon/data-words.ts';
import { groupBy } from '../../spec/grouping.ts';
import type { Node } from '../../syntax/kinds.ts';
import type { EntityFacts, Whereabouts } from '../entities/entities.ts';
import { nounsOf } from '../entities/place-names.ts';
import type { Place } from '../entities/place.ts';
import type { Thing } from '../entities/things.ts';
import type { Declaration } from './declarations.ts';
import type { Mention } from './mentions.ts';
import { areKin, isEveryday, isFieldName, phraseOf, roleOfName, subjectOf } from './state-names.ts';

type Entities = EntityFacts & Whereabouts;

interface Owner {
  /** What it is a field of. */
  readonly noun: string;
  readonly thing?: Thing | undefined;
}

export interface Part extends Owner {
  readonly values: readonly string[];
  /** The field, or else the best key that it is kept under. '' when no name survived. */
  readonly name: string;
  readonly phrase: string;
  readonly subject: string;
  /** Whether the name is that of a member, or of a form's field. */
  readonly isField: boolean;
  /** The top-level statement that it stands in. */
  readonly unit: number;
  /** Whether it is a plain list or a table, whose words need not all be values. */
  readonly isLoose: boolean;
  /** Whether it is an enum or a schema, which allows no other value. */
  readonly isClosed: boolean;
  readonly enumeration: number;
  readonly mentions: readonly Mention[];
  readonly declaration?: Declaration | undefined;
  readonly place?: Place | undefined;
}

type Naming = Pick<Part, 'name' | 'isField' | 'noun' | 'thing'>;
type Showing = Pick<Part, 'values' | 'isLoose' | 'isClosed' | 'enumeration' | 'mentions' | 'declaration' | 'place'>;

const NO_OWNER: Owner = { noun: '' };

function ownerOf(ev: Evaluator, { thingAt, things }: Entities, field: Place): Owner {
  const owner = field.owner!.self;
  const thing = thingAt.get(owner);
  const nouns = nounsOf(ev, owner);
  // Shared fields can give a place to a thing that the code calls something else.
  const isCalledSo = (noun: string): boolean => noun.split(' ').some((word) => thing?.noun.includes(word));
  if (thing && (!nouns.length || nouns.some(isCalledSo))) return { noun: thing.noun, thing };
  const [noun = ''] = nouns;
  const namesake = things.get(noun);
  // `nameExists` is the answer to a question, and owns nothing.
  if (!namesake && ACTION_WORDS.has(noun.split(' ').at(-1)!)) return NO_OWNER;
  return { noun, thing: namesake?.counts.has(field.key) ? namesake : undefined };
}

function namingOf(ev: Evaluator, owner: Owner, field: string, keys: readonly string[]): Naming {
  const names = [field, ...keys].filter((name) => isFieldName(ev, name));
  const name =
    owner.thing && names[0] === field
      ? field
      : (names.find((one) => roleOfName(ev, one) === 'lifecycle') ??
        names.find((one) => roleOfName(ev, one)) ??
        names[0] ??
        '');
  const isField = name !== '' && name === field;
  const { noun, thing } = isField ? owner : NO_OWNER;
  return { name, isField, noun, thing };
}

function partAt(ev: Evaluator, site: Node, { name, isField, noun, thing }: Naming, showing: Showing): Part {
  const { values, isLoose, isClosed, enumeration, mentions, declaration, place } = showing;
  const phrase = phraseOf(ev, name);
  const [subject, unit] = [subjectOf(noun, phrase), ev.origins.units.of(site)];
  return {
    name,
    phrase,
    subject,
    isField,
    noun,
    thing,
    unit,
    values,
    isLoose,
    isClosed,
    enumeration,
    mentions,
    declaration,
    place,
  };
}

/** The keys of a table are less sure than tests, and a variable can hold the members of two enums: each is a part. */
function partsOfPlace(ev: Evaluator, entities: Entities, place: Place, mentions: readonly Mention[]): Part[] {
  const field = [place, ...mentions.map((mention) => mention.place)].find((one) => one.kind === 'member');
  const naming = namingOf(ev, field ? ownerOf(ev, entities, field) : NO_OWNER, field?.key ?? '', place.names ?? []);
  const enumerations = new Set(mentions.map((mention) => mention.enumeration).filter(Boolean));
  const apart = groupBy(mentions, ({ how, site, enumeration }) =>
    how === 'listed' ? site : enumerations.size > 1 ? enumeration : 0,
  );
  return [...apart.values()].map((same) => {
    const { how, use } = same[0]!;
    const enumeration = same.find((mention) => mention.enumeration)?.enumeration ?? 0;
    return partAt(ev, use, naming, {
      values: [...new Set(same.map((mention) => mention.text))],
      isLoose: how === 'listed' && !enumeration,
      isClosed: same.every((mention) => mention.how === 'declared'),
      enumeration,
      mentions: same,
      place,
    });
  });
}

function partOfDeclaration(ev: Evaluator, entities: Entities, declaration: Declaration): Part {
  const { values, names, form, site, control } = declaration;
  const place = control?.bound ? entities.places.of(control.bound) : undefined;
  const field = [place, ...(place?.sources ?? [])].find((one) => one?.kind === 'member');
  const thing = control && entities.index.owner(control.form, 0.4, 2);
  const keys = [...names, ...(place?.names ?? [])];
  const naming = field
    ? namingOf(ev, ownerOf(ev, entities, field), field.key, keys)
    : namingOf(ev, thing ? { noun: thing.noun, thing } : NO_OWNER, control?.form.length ? control.field : '', keys);
  return partAt(ev, site, naming, {
    values,
    isLoose: form === 'list',
    isClosed: form === 'enum' || form === 'schema',
    enumeration: form === 'enum' ? site : 0,
    mentions: [],
    declaration,
    place,
  });
}

/** The words that say little of whose a set is: those that most lifecycles have, or several of this app's things. */
export function commonValues(parts: readonly Part[]): (value: string) => boolean {
  const owned = parts.filter((part) => part.subject && !part.isLoose);
  const met = owned.flatMap(({ values, subject }) => values.map((value) => ({ value, subject })));
  const common = new Set<string>();
  for (const [value, same] of groupBy(met, (one) => one.value)) {
    const apart: string[] = [];
    for (const { subject } of same) if (!apart.some((other) => areKin(other, subject))) apart.push(subject);
    if (apart.length > 3) common.add(value);
  }
  return (value) => isEveryday(value) || common.has(value);
}

export function findParts(
  ev: Evaluator,
  entities: Entities,
  mentions: readonly Mention[],
  declarations: readonly Declaration[],
): Part[] {
  // One word under no telling name says nothing.
  const saysSomething = (same: readonly Mention[]): boolean =>
    same.some(
      ({ text, enumeration, place }) =>
        text !== same[0]!.text ||
        enumeration ||
        roleOfName(ev, place.key) ||
        (place.owner && entities.thingAt.has(place.owner.self) && isFieldName(ev, place.key)),
    );
  return (
    [
      ...[...groupBy(mentions, (mention) => mention.place.self)]
        .filter(([, same]) => saysSomething(same))
        .flatMap(([place, same]) => partsOfPlace(ev, entities, place, same)),
      ...declarations.map((declaration) => partOfDeclaration(ev, entities, declaration)),
    ]
      // A list with `id` in it is one of fields.
      .filter(({ values, enumeration }) => enumeration || !values.some((value) => IDENTITY_FIELD.test(value)))
  );
}
