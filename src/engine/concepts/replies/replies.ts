// What each request gets back, from all that the code does with the reply.
import { nameOf } from '../../evaluate/behaviours.ts';
import { Evaluator } from '../../evaluate/evaluator.ts';
import { Shape } from '../../flow/shape.ts';
import { UseGraph } from '../../flow/uses/graph.ts';
import { shapeFromUses } from '../../flow/uses/read-shape.ts';
import { FAILURE_FIELDS } from '../../lexicon/data-words.ts';
import { callId } from '../../spec/ids.ts';
import { type Guard, guardsOf } from '../../syntax/guards.ts';
import { type Node, Kind } from '../../syntax/kinds.ts';
import { mentions, assignedTo } from '../../syntax/shapes.ts';
import { LIMITS } from '../../values/limits.ts';
import type { RequestFact } from '../requests/request.ts';
import { sendsUnseen, withEchoes } from './echoes.ts';
import { withLists } from './selections.ts';
import { startAtSender, startAtAnchor } from './starts.ts';

export interface Reply {
  readonly request: RequestFact;
  readonly success: Shape;
  readonly failure: Shape;
  /** What the request sends, where that is part of an earlier reply. */
  readonly echo?: Shape;
}

/** In nodes. Code this near to the app's own request is the app's too. */
const NEARBY = 2000;

const isTestOfSuccess = ({ tree }: Evaluator, { test, holds }: Guard): boolean => {
  if (tree.is(test, Kind.Member, 'ok')) return !holds;
  if (tree.kind(test) !== Kind.Binary || !mentions(tree, test, 'status')) return false;
  const code = tree.children(test).find((side) => tree.kind(side) === Kind.Number);
  const isEqual = tree.text(test).startsWith('=') === holds;
  if (!code || !/^[!=]|^>=?$/.test(tree.text(test))) return false;
  return tree.text(test).startsWith('>')
    ? holds && tree.number(code) >= 299
    : tree.number(code) >= 400 === isEqual && tree.number(code) >= 200;
};

/** Whether a field is read only to say what went wrong. */
function isReadInFailure(ev: Evaluator, site: Node): boolean {
  const { tree } = ev;
  const isThrown = tree.enclosing(site, Kind.Throw) > tree.enclosing(site, Kind.Function);
  return (
    isThrown ||
    tree.enclosing(site, Kind.Catch) > tree.enclosing(site, Kind.Function) ||
    guardsOf(tree, site).some((guard) => isTestOfSuccess(ev, guard))
  );
}

function failureIn(ev: Evaluator, shape: Shape): Shape {
  const failure = new Shape(shape.site);
  if (shape.items?.sites?.every((site) => isReadInFailure(ev, site))) {
    shape.items = undefined;
    shape.types.delete('array');
  }
  for (const [name, field] of shape.fields) {
    if (!field.sites?.some((site) => isReadInFailure(ev, site))) continue;
    const isOnlyThere = FAILURE_FIELDS.has(name) || field.sites.every((site) => isReadInFailure(ev, site));
    if (!isOnlyThere) continue;
    failure.fields.set(name, field);
    shape.fields.delete(name);
  }
  return failure;
}

/** A value is a list or a record. Where uses of both meet, those that are fewer belong to something else. */
function settled(shape: Shape): Shape {
  for (const part of shape.parts) settled(part);
  // Code that takes either a record or its id reads an `id` from both.
  shape.fields.get('id')?.fields.clear();
  // What is used as a text or a number has met an object in some shared code.
  const isScalar = shape.sites && (shape.types.has('string') || shape.types.has('number'));
  if (isScalar && shape.fields.size < 4 && !shape.types.has('object')) shape.fields.clear();
  // A text is read by index too, as for an initial.
  if (shape.items?.isEmpty && shape.types.has('string')) {
    shape.types.delete('array');
    shape.items = undefined;
  }
  if (!shape.types.has('array') || !shape.fields.size) return shape;
  // `Array.isArray(reply) ? reply : reply.items` allows for both, and the wrapping is the one to show.
  const isWrapping = [...shape.fields.values()].some((field) => field.items?.fields.size);
  if (!isWrapping && (shape.items?.fields.size ?? 0) >= shape.fields.size) shape.fields.clear();
  else {
    shape.types.delete('array');
    shape.items = undefined;
  }
  return shape;
}

function replyTo(graph: UseGraph, request: RequestFact): Reply {
  const { ev } = graph;
  const { tree } = ev;
  const { anchor, replyShape } = request;
  const around = tree.enclosing(anchor, Kind.Function);
  const follow = (begin: typeof startAtSender): Shape => {
    const start = graph.start();
    begin(start, request);
    const isAdded = (write: Node): boolean =>
      tree.contains(around, write) && !mentions(tree, assignedTo(tree, write), tree.text(write));
    const { shape, isCut } = shapeFromUses(start, anchor, isAdded);
    if (isCut) ev.ledger.cut('entities', anchor, LIMITS.useSteps, 'uses of one reply');
    // Where the wrapping is not known, a `status` that is compared with an HTTP status is the client's own.
    if ([...(shape.fields.get('status')?.values ?? [])].some((value) => typeof value === 'number' && value >= 100))
      shape.fields.delete('status');
    return shape;
  };
  // A data layer unwraps its records itself, so what is read from them is not read from the reply.
  const isUnwrapped =
    request.protocol === 'http' &&
    [...(replyShape?.fields.values() ?? [])].some((field) => (field.items ?? field).name);
  if (isUnwrapped) return { request, success: new Shape(anchor).add(replyShape), failure: new Shape(anchor) };
  let success = follow(startAtSender);
  let failure = failureIn(ev, success);
  if (
    success.isEmpty &&
    (request.chain[0] !== anchor || !request.model) &&
    nameOf(ev, request.chain[0]! + 1) !== 'fetch'
  ) {
    success = follow(startAtAnchor);
    failure = failure.add(failureIn(ev, success));
  }
  return {
    request,
    success: new Shape(anchor)
      .add(request.protocol === 'graphql' && replyShape ? withLists(ev, replyShape) : replyShape)
      .add(settled(success)),
    failure,
  };
}

export function findReplies(ev: Evaluator, requests: readonly RequestFact[]): Reply[] {
  const graph = new UseGraph(ev, new Set(requests.filter(sendsUnseen).flatMap(({ chain }) => chain)));
  const replies = requests.map((request) => replyTo(graph, request));
  const callsAt = new Map<Node, Set<string>>();
  const holdersAt = new Map<Node, Set<string>>();
  const count = (shape: Shape, id: string, name: string, holder: string): void => {
    for (const site of shape.sites ?? []) {
      callsAt.set(site, (callsAt.get(site) ?? new Set<string>()).add(id));
      if (holder) holdersAt.set(site, (holdersAt.get(site) ?? new Set<string>()).add(holder));
    }
    for (const [own, field] of shape.fields) count(field, id, own, name);
    for (const part of [shape.items, shape.entries]) if (part) count(part, id, '', '');
  };
  for (const { request, success } of replies) count(success, callId(request), '', '');
  const isShared = (site: Node): boolean =>
    callsAt.get(site)!.size > LIMITS.repliesAtRead || (holdersAt.get(site)?.size ?? 0) > LIMITS.fieldsAtRead;
  for (const { success, request } of replies) {
    // Code that only may be the app's is most often a component library, which reads what any value might have.
    const isForeign = (site: Node): boolean =>
      ev.origins.of(request.anchor) === 'app' &&
      ev.origins.of(site) !== 'app' &&
      Math.abs(site - request.anchor) > NEARBY;
    dropShared(success, (site) => isShared(site) || isForeign(site));
  }
  return withEchoes(ev.tree, replies);
}

/** Returns whether anything is left of a part. What one place reads from very many replies or fields says nothing of each. */
function dropShared(shape: Shape, isShared: (site: Node) => boolean): boolean {
  for (const [name, field] of shape.fields) if (!dropShared(field, isShared)) shape.fields.delete(name);
  if (shape.items && !dropShared(shape.items, isShared)) shape.items = undefined;
  if (shape.entries && !dropShared(shape.entries, isShared)) shape.entries = undefined;
  return !shape.isEmpty || !shape.sites?.every(isShared);
}
