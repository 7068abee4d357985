// The shape of a value that is sent: a request's body, query or headers.

import { aliasesOf, callsThrough, memberAliases } from '../evaluate/aliases.ts';
import { resultOf } from '../evaluate/calls.ts';
import { conditionsAt } from '../evaluate/conditions.ts';
import type { Evaluator } from '../evaluate/evaluator.ts';
import { frameAround } from '../evaluate/frames.ts';
import { memberOf } from '../evaluate/members.ts';
import { keysOf } from '../evaluate/objects.ts';
import type { Encoding } from '../models/clients/client-model.ts';
import { Kind } from '../syntax/kinds.ts';
import { argument, mentions } from '../syntax/shapes.ts';
import { alternativesOf } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import { globalPath, rootOf } from '../values/terms.ts';
import { isStringLike, partsOf, printText, wholeString } from '../values/text.ts';
import { type Application, isNullish, stringOf, UNDEFINED, type Value } from '../values/value.ts';
import { Shape, type ValueType } from './shape.ts';

const CONTAINERS = new Set(['FormData', 'URLSearchParams', 'Headers', 'URL']);
const ADDS_FIELD = /^(?:set|append)$/;

function typeOf(value: Value): ValueType | undefined {
  if (value.kind === 'literal') {
    const type = typeof value.value;
    return type === 'string' || type === 'number' || type === 'boolean' ? type : undefined;
  }
  if (value.kind === 'text') return 'string';
  if (value.kind === 'list') return 'array';
  if (value.kind === 'operation') return /^[!=<>]/.test(value.operator) ? 'boolean' : undefined;
  return value.kind === 'object' || value.kind === 'merged' ? 'object' : undefined;
}

const isUnsent = (value: Value): boolean =>
  value.kind === 'function' || (value.kind === 'literal' && value.value === undefined);

/** Whether a call is `JSON.stringify`, `qs.stringify` or `$.param`. */
const serialises = ({ callee }: Application): boolean =>
  callee.kind === 'read' && /^(?:stringify|param|toJson)$/.test(callee.name);

/** What the `value` or `getRawValue()` of an Angular form was built from: `new FormGroup({…})`, `builder.group({…})`. */
function controlsOf(value: Value): Value | undefined {
  const read = value.kind === 'application' ? value.callee : value;
  if (read.kind !== 'read' || !/^(?:value|getRawValue)$/.test(read.name)) return undefined;
  const form = read.of;
  const given = form.kind === 'application' ? form.args : form.kind === 'instance' ? form.args?.() : undefined;
  const controls = given?.items[0]?.();
  return controls?.kind === 'object' ? controls : undefined;
}

class ShapeReader {
  constructor(
    private readonly ev: Evaluator,
    private readonly unseen: Value[],
    private readonly deepest: number,
  ) {}

  read(value: Value, into: Shape, level: number, hops = 0): void {
    const { ev } = this;
    const alternatives = alternativesOf(value).flatMap((one) =>
      one.kind === 'cell' ? alternativesOf(one.content()) : [one],
    );
    for (const one of alternatives) {
      const type = typeOf(one);
      if (type) into.types.add(type);
      if (isNullish(one)) into.optional ||= level > 0;
      else if (one.kind === 'literal') into.values.add(one.value!);
      else into.isOpen = true;
    }
    if (level >= this.deepest || hops > LIMITS.shapeDepth) return;
    const hidden: Value[] = [];
    for (const { name, node, optional } of ev.ledger.capped(
      'calls',
      value.node,
      keysOf(ev, value, hidden),
      LIMITS.fields,
      'fields in one message',
    )) {
      // One field that is hard to follow must not cost the others.
      ev.within(level ? LIMITS.guardSteps : LIMITS.fieldSteps, () => {
        const member = memberOf(ev, value, name, node);
        if (alternativesOf(member).every(isUnsent)) return;
        const field = into.field(name, node);
        field.optional ||= optional;
        this.read(member, field, level + 1, hops);
      });
    }
    for (const one of [...hidden, ...alternatives.filter((other) => stringOf(other) !== undefined)])
      this.readOther(one, into, level, hops + 1);
  }

  private readOther(value: Value, into: Shape, level: number, hops: number): void {
    if (value.kind === 'list')
      for (const item of value.items.slice(0, 4)) this.read(item(), into.item(value.node), level + 1, hops);
    else if (controlsOf(value)) this.readControls(controlsOf(value)!, into);
    else if (isStringLike(value)) {
      if (!level) this.readEncoded(value, into, hops);
    } else if (value.kind !== 'application' || !this.readCall(value, into, level, hops)) {
      if (level < 2) this.unseen.push(value);
    }
    if (value.kind === 'list' && value.rest?.kind === 'application') this.readCall(value.rest, into, level, hops);
  }

  private readControls(controls: Value, into: Shape): void {
    for (const { name, node } of keysOf(this.ev, controls)) into.field(name, node).isOpen = true;
  }

  private readCall(call: Application, into: Shape, level: number, hops: number): boolean {
    const { callee, args, node } = call;
    const first = (): Value => args.items[0]?.() ?? UNDEFINED;
    if (CONTAINERS.has(globalPath(callee))) this.readContainer(call, into, level, hops);
    else if (serialises(call)) {
      if (level) into.types.add('string');
      else this.read(first(), into, level, hops);
    } else if (callee.kind !== 'read') return false;
    else if (callee.name === 'map') this.read(resultOf(this.ev, first()), into.item(node), level + 1, hops);
    else if (ADDS_FIELD.test(callee.name) && CONTAINERS.has(globalPath(rootOf(callee)))) {
      this.read(callee.of, into, level, hops - 1);
      into.field(wholeString(first()) ?? '', node);
      into.fields.delete('');
    } else return false;
    return true;
  }

  /** `new FormData`, `new URLSearchParams(…)` and the like, with what is appended to them. */
  private readContainer(made: Application, into: Shape, level: number, hops: number): void {
    const { ev } = this;
    const isUrl = globalPath(made.callee) === 'URL';
    const first = isUrl ? UNDEFINED : (made.args.items[0]?.() ?? UNDEFINED);
    // Angular's HttpParams takes its fields under a key.
    const wrapping = keysOf(ev, first).find(({ name }) => name === 'fromObject' || name === 'fromString');
    this.read(wrapping ? memberOf(ev, first, wrapping.name) : first, into, level, hops);
    const own = aliasesOf(ev, made.node);
    for (const call of callsThrough(ev, isUrl ? memberAliases(ev, own, 'searchParams') : own, ['append', 'set'])) {
      const frame = frameAround(ev, made.frame, call);
      // What is added beside its making is there whenever it is.
      const isBeside = ev.tree.enclosing(call, Kind.Block) === ev.tree.enclosing(made.node, Kind.Block);
      const when = conditionsAt(ev, call, frame) ?? (isBeside && !conditionsAt(ev, made.node, frame) ? [] : undefined);
      for (const key of when ? alternativesOf(ev.valueOf(argument(ev.tree, call, 0), frame)) : []) {
        const name = wholeString(key);
        if (!name) continue;
        const field = into.field(name, call);
        field.optional ||= when!.length > 0;
        const given = argument(ev.tree, call, 1);
        if (argument(ev.tree, call, 2) || /^files?$|^blob$/i.test(name) || mentions(ev.tree, given, 'files'))
          field.types.add('file');
        else this.read(ev.briefly(given, frame), field, this.deepest, hops);
      }
    }
  }

  /** `a=1&b=${x}` */
  private readEncoded(text: Value, into: Shape, hops: number): void {
    let last: Shape | undefined;
    for (const part of partsOf(text)) {
      const piece = stringOf(part);
      if (piece === undefined) {
        if (last) last.isOpen = true;
        if (!last || part.kind === 'choice') this.read(part, into, 0, hops);
        continue;
      }
      if (last && /^[^&]/.test(piece)) last.values.add(piece.split('&')[0]!);
      if (piece) last = undefined;
      for (const [, name, value] of piece.matchAll(/(?:^|[?&])([A-Za-z_$][\w$.[\]-]{0,60})=([^&]*)/g)) {
        const field = into.field(name!, part.node);
        if (value) field.values.add(value);
        last = value ? undefined : field;
      }
    }
  }
}

/** What may hold more fields, and cannot be seen into, is added to `unseen`. */
export function shapeOfValue(
  ev: Evaluator,
  value: Value,
  unseen: Value[] = [],
  deepest: number = LIMITS.shapeDepth,
): Shape {
  const shape = new Shape(value.node);
  new ShapeReader(ev, unseen, deepest).read(value, shape, 0);
  return shape;
}

/** How a value goes over the wire. `otherwise` is what its client does with an object. */
export function encodingOf(value: Value, otherwise: Encoding | undefined): Encoding | undefined {
  for (const one of alternativesOf(value).filter((other) => !isNullish(other))) {
    const made = one.kind === 'application' ? globalPath(one.callee) || globalPath(rootOf(one)) : '';
    if (made === 'FormData') return 'multipart';
    if (made === 'Blob' || made === 'File') return 'binary';
    if (made === 'JSON.stringify') return 'json';
    if (made === 'URLSearchParams' || (one.kind === 'application' && serialises(one))) return 'form';
    if (isStringLike(one)) return /^[\w.[\]]+=/.test(printText(one)) ? 'form' : 'text';
  }
  return alternativesOf(value).every(isUnsent) ? undefined : otherwise;
}
