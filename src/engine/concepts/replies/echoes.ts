// A record that is loaded, edited in place and sent back has the fields that it came with.
import { type Shape, sumOf } from '../../flow/shape.ts';
import { addTo } from '../../spec/grouping.ts';
import type { Node } from '../../syntax/kinds.ts';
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

export function withEchoes(replies: readonly Reply[]): Reply[] {
  const given = new Map<Node, { shape: Shape; from: RequestFact }[]>();
  const note = (shape: Shape, from: RequestFact): void => {
    if ((shape.items ?? shape).fields.size >= FEWEST_FIELDS)
      for (const call of shape.givenTo ?? []) addTo(given, call, { shape, from });
    for (const part of shape.parts) note(part, from);
  };
  for (const { success, request } of replies) note(success, request);
  return replies.map((reply) => {
    const { request } = reply;
    // What goes to another resource may only have met this one in shared code.
    const resource = (path: string | null): string | undefined => path?.replace(/\/\{\w*\}$/, '');
    const sent = (sendsUnseen(request) ? request.chain.flatMap((call) => given.get(call) ?? []) : []).filter(
      ({ from }) => resource(from.path) === resource(request.path),
    );
    return sent.length ? { ...reply, echo: loosened(sumOf(sent.map(({ shape }) => shape))) } : reply;
  });
}
