// What is known of a message, or of one value in it.

import type { Field } from '../spec/types.ts';
import type { Node } from '../syntax/kinds.ts';
import { ANY_ELEMENT } from '../values/value.ts';
import type { Scalar } from './literals.ts';

export type ValueType = NonNullable<Field['type']>;

export class Shape {
  readonly types = new Set<ValueType>();
  readonly fields = new Map<string, Shape>();
  /** The fixed values that it is given or compared with. */
  readonly values = new Set<Scalar>();
  items: Shape | undefined;
  /** The values of a map that is keyed at run time. */
  entries: Shape | undefined;
  optional = false;
  /** Whether a sent value can be other than its `values`. */
  isOpen = false;
  /** The name of its type, where a schema or a model gives one. */
  name: string | undefined;

  /** Whether its `length` is read, or it is searched, as a list and a text are. */
  hasLength = false;
  /** Whether it is searched for a fixed text. */
  isSearched = false;
  /** Whether it is laid over values that the app already has. */
  isOverlaid = false;
  /** Whether it is a text that the app parses as JSON. */
  holdsJson = false;
  /** What the app cuts the text at, by the places where it does. */
  readonly separators = new Map<Node, string>();
  /** The call that puts it into the browser's storage. */
  storedAt: Node | undefined;
  /** The calls that it is handed to whole. */
  givenTo: readonly Node[] | undefined;
  /** Every place that reads it, for a part of a reply. */
  sites: readonly Node[] | undefined;

  constructor(readonly site: Node) {}

  get isEmpty(): boolean {
    return !this.fields.size && !this.items && !this.entries;
  }

  /** The same for a shape and for its copies. */
  get identity(): string {
    return [this.name, ...[...this.fields].map(([name, { site }]) => `${name} ${site}`)].join();
  }

  get parts(): Shape[] {
    return [...this.fields.values(), this.items, this.entries].filter((part) => part !== undefined);
  }

  /** Its type, when all that is known agrees. */
  get type(): ValueType | undefined {
    if (this.items || this.types.has('array')) return this.fields.size ? undefined : 'array';
    if (this.fields.size || this.entries) return 'object';
    // A date travels as a string.
    if (this.types.has('date')) return 'date';
    return this.types.size === 1 ? [...this.types][0] : undefined;
  }

  field(name: string, site: Node): Shape {
    let field = this.fields.get(name);
    if (!field) this.fields.set(name, (field = new Shape(site)));
    return field;
  }

  item(site: Node): Shape {
    return (this.items ??= new Shape(site));
  }

  /** `[]` is any item. */
  at(path: readonly string[], site: Node): Shape {
    return path.reduce<Shape>(
      (shape, step) => (step === ANY_ELEMENT ? shape.item(site) : shape.field(step, site)),
      this,
    );
  }

  add(other: Shape | undefined): this {
    if (!other || other === this) return this;
    // Most shapes that are added are hints, which hold nothing of these.
    if (other.types.size) for (const type of other.types) this.types.add(type);
    if (other.values.size) for (const value of other.values) this.values.add(value);
    if (other.fields.size) for (const [name, field] of other.fields) this.field(name, field.site).add(field);
    if (other.separators.size) for (const [site, text] of other.separators) this.separators.set(site, text);
    if (other.items) this.item(other.items.site).add(other.items);
    if (other.entries) (this.entries ??= new Shape(other.entries.site)).add(other.entries);
    this.optional ||= other.optional;
    this.isOpen ||= other.isOpen;
    this.hasLength ||= other.hasLength;
    this.isSearched ||= other.isSearched;
    this.holdsJson ||= other.holdsJson;
    this.isOverlaid ||= other.isOverlaid;
    this.name ??= other.name;
    this.storedAt ??= other.storedAt;
    if (other.givenTo) this.givenTo = this.givenTo ? [...this.givenTo, ...other.givenTo] : other.givenTo;
    if (other.sites) this.sites = this.sites ? [...new Set([...this.sites, ...other.sites])] : other.sites;
    return this;
  }
}

/** One shape for the forms that a message takes. A field that some of them lack is optional. */
export function eitherShape(shapes: readonly Shape[]): Shape {
  const whole = shapes.reduce((sum, shape) => sum.add(shape), new Shape(shapes[0]?.site ?? 0));
  const known = shapes.filter((shape) => shape.fields.size);
  for (const [name, field] of whole.fields) field.optional ||= known.some((shape) => !shape.fields.has(name));
  return whole;
}

export interface FieldFact extends Field {
  readonly site: Node;
}

/** The fields at its top, as a flat list. */
export function fieldsOfShape(shape: Shape | undefined): FieldFact[] {
  return [...(shape?.fields ?? [])].map(([name, { site, type, optional }]) => ({
    name,
    site,
    ...(type && { type }),
    ...(optional && { optional }),
  }));
}

export const sumOf = (shapes: readonly Shape[]): Shape => shapes.reduce((all, shape) => all.add(shape), new Shape(0));
