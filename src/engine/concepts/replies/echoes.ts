// A record that is loaded, edited in place and sent back has the fields that it came with.
import { type Shape, sumOf } from '../../flow/shape.ts';
import { addTo, groupBy } from '../../spec/grouping.ts';
import { callId } from '../../spec/ids.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import type { Tree } from '../../syntax/tree.ts';
import { ANY_ELEMENT } from '../../values/value.ts';
import type { RequestFact } from '../requests/request.ts';
import type { Reply } from './replies.ts';

const FEWEST_FIELDS = 3;

/** Whether a request sends a body in which no field was seen. */
export function sendsUnseen({ method, encoding, body }: RequestFact): boolean {
  return method !== 'GET' && encoding === 'json' && !body.length;
}

/** The server decides which of them it needs. */
function loosened(shape: Shape): Shape {
  shape.isOpen = true;
  for (const field of shape.fields.values()) field.optional = true;
  shape.parts.forEach(loosened);
  return shape;
}

const collectionOf = ({ path }: RequestFact): string | undefined => path?.replace(/\/\{\w*\}$/, '');

type Path = readonly string[];

interface Given {
  readonly shape: Shape;
  readonly from: RequestFact;
  /** Where it stands in that request's reply. */
  readonly path: Path;
}

const stepsOf = ({ fields, items }: Shape): [string, Shape][] => (items ? [[ANY_ELEMENT, items]] : [...fields]);

const partAt = (shape: Shape | undefined, [step, ...rest]: Path): Shape | undefined =>
  step === undefined ? shape : partAt(shape && new Map(stepsOf(shape)).get(step), rest);

/** Takes out what the app deletes before it sends the record. */
function dropDeleted(tree: Tree, whole: Shape, own: Shape): void {
  for (const [step, part] of stepsOf(own)) {
    const kept = partAt(whole, [step]);
    if (part.sites?.some((site) => tree.is(tree.parent(site), Kind.Unary, 'delete'))) whole.fields.delete(step);
    else if (kept) dropDeleted(tree, kept, part);
  }
}

export function withEchoes(tree: Tree, replies: readonly Reply[]): Reply[] {
  const given = new Map<Node, Given[]>();
  const note = (shape: Shape, from: RequestFact, path: Path): void => {
    if ((shape.items ?? shape).fields.size >= FEWEST_FIELDS)
      for (const call of shape.givenTo ?? []) addTo(given, call, { shape, from, path });
    for (const [step, part] of stepsOf(shape)) note(part, from, [...path, step]);
  };
  for (const { success, request } of replies) note(success, request, []);
  const byCall = groupBy(replies, ({ request }) => callId(request));
  // The server sends the same record to each place that asks for it, and each reads some of its fields.
  const wholeOf = ({ shape, from, path }: Given): Shape => {
    const whole = sumOf(byCall.get(callId(from))!.flatMap(({ success }) => partAt(success, path) ?? []));
    dropDeleted(tree, whole, shape);
    return whole;
  };
  return replies.map((reply) => {
    const { request } = reply;
    // What goes to another resource may only have met this one in shared code.
    const sent = (sendsUnseen(request) ? request.chain.flatMap((call) => given.get(call) ?? []) : []).filter(
      ({ from }) => collectionOf(from) === collectionOf(request),
    );
    return sent.length ? { ...reply, echo: loosened(sumOf(sent.map(wholeOf))) } : reply;
  });
}
