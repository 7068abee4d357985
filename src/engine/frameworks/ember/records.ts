// Ember Data's models, and the keys that their serializer gives them on the wire.
import pluralize from 'pluralize';
import { nameOf } from '../../evaluate/behaviours.ts';
import { shapeOf } from '../../evaluate/classes.ts';
import { tabled, type Evaluator } from '../../evaluate/evaluator.ts';
import { ancestryOf, someInstance } from '../../evaluate/instances.ts';
import { memberOf } from '../../evaluate/members.ts';
import { Entries } from '../../flow/entries.ts';
import { Shape, type ValueType } from '../../flow/shape.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions } from '../../syntax/shapes.ts';
import { ANY_ELEMENT, UNDEFINED } from '../../values/value.ts';
import { classNamed, container, dasherize, decoratorsIn } from './container.ts';

const TYPES: Readonly<Record<string, ValueType>> = {
  string: 'string',
  number: 'number',
  boolean: 'boolean',
  date: 'date',
};

export const modelNames = tabled((ev, _: undefined): string[] =>
  [...container(ev, undefined).keys()].flatMap((name) => /^models\/(.+)/.exec(name)?.[1] ?? []),
);

/** Whether the app's own code for something, or the code that it inherits, has a word in a member. */
export function overrideMentions(ev: Evaluator, made: Node, member: string, words: readonly string[]): boolean {
  return ancestryOf(ev, made).some((one) =>
    words.some((word) => mentions(ev.tree, shapeOf(ev, one).members.get(member)?.value ?? 0, word)),
  );
}

export const classFor = (ev: Evaluator, kind: string, model: string): Node =>
  classNamed(ev, `${kind}/${model}`) || classNamed(ev, `${kind}/application`);

/** JSON:API is the default, and the app's adapter or serializer says otherwise by what it extends. */
export function isJsonApi(ev: Evaluator, made: Node): boolean {
  const top = ev.program.modules.around(ancestryOf(ev, made).at(-1) ?? 0);
  return !made || !top || /json-?api/i.test(ev.tree.source(ev.tree.parent(top.root)));
}

export function spelledFor(ev: Evaluator, made: Node, member: string, name: string): string {
  if (overrideMentions(ev, made, member, ['underscore', 'decamelize'])) return dasherize(name).replaceAll('-', '_');
  return isJsonApi(ev, made) || overrideMentions(ev, made, member, ['dasherize'])
    ? dasherize(name)
    : name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export const recordShape = tabled((ev, model: string): Shape => attributesOf(ev, model, true));

/** A model's attributes, under the names that they have on the wire or in the app. */
export function attributesOf(ev: Evaluator, model: string, isOnWire: boolean): Shape {
  const { tree } = ev;
  const made = classNamed(ev, `models/${model}`);
  const serializer = classFor(ev, 'serializers', model);
  const renamed = new Entries(ev, serializer ? memberOf(ev, someInstance(ev, serializer), 'attrs') : UNDEFINED);
  const shape = new Shape(made);
  shape.name = model;
  for (const one of made ? ancestryOf(ev, made) : []) {
    const written = [...shapeOf(ev, one).members].map(([name, { value }]): [string, Node[]] => [name, [value]]);
    for (const [name, [site = 0]] of [...written, ...decoratorsIn(ev, ev.program.modules.around(one)?.root ?? 0)]) {
      const macro = nameOf(ev, tree.kind(site) === Kind.Call ? site + 1 : site) || tree.text(site + 1);
      if (!/^(?:attr|belongsTo|hasMany)$/.test(macro)) continue;
      const field = shape.field(
        isOnWire
          ? (renamed.text(name) ??
              renamed.within(name).text('key') ??
              spelledFor(ev, serializer, 'keyForAttribute', name))
          : name,
        site,
      );
      const given = tree.kind(site) === Kind.Call ? tree.text(argument(tree, site, 0)) : '';
      field.isOpen = true;
      if (macro === 'attr') {
        const type = TYPES[given] ?? (/date|moment/.test(given) ? 'date' : undefined);
        if (type) field.types.add(type);
      } else (macro === 'hasMany' ? field.item(site) : field).name = given || pluralize.singular(dasherize(name));
    }
  }
  if (shape.fields.size) shape.field('id', made).types.add('string');
  return shape;
}

/** A message that carries one record or a list of them. */
export function payloadShape(ev: Evaluator, model: string, isList: boolean): Shape {
  const serializer = classFor(ev, 'serializers', model);
  const record = recordShape(ev, model);
  const payload = new Shape(record.site);
  const many =
    isList ||
    ['serializeIntoHash', 'payloadKeyFromModelName'].some((member) =>
      overrideMentions(ev, serializer, member, ['pluralize']),
    );
  const path = isJsonApi(ev, serializer)
    ? ['data', ...(isList ? [ANY_ELEMENT] : []), 'attributes']
    : many
      ? [spelledFor(ev, serializer, 'keyForAttribute', pluralize(model)), ANY_ELEMENT]
      : [spelledFor(ev, serializer, 'keyForAttribute', model)];
  payload.at(path, record.site).add(record);
  return payload;
}
