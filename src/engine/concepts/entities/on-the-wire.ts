// The records among the shapes of replies, and those that a data layer declares.
import { Evaluator } from '../../evaluate/evaluator.ts';
import { fieldsOfShape, Shape, sumOf } from '../../flow/shape.ts';
import { ENVELOPE_FIELDS, IDENTITY_FIELD, OUTCOME_FIELDS } from '../../lexicon/data-words.ts';
import { groupBy } from '../../spec/grouping.ts';
import { callId } from '../../spec/ids.ts';
import { frameworksOf } from '../framework.ts';
import type { Reply } from '../replies/replies.ts';
import type { RequestFact } from '../requests/request.ts';
import { isDependent, nounOfKey, ownedBy, singular, wordsOf } from './names.ts';
import { resourceOfRequest, WRAPPINGS } from './place-names.ts';
import type { Seen } from './sightings.ts';

const FEWEST_FIELDS = 3;

/** A reply such as `{orders, total}` only wraps what it is about. */
function isEnvelope(shape: Shape): boolean {
  const names = [...shape.fields.keys()].filter((name) => !OUTCOME_FIELDS.has(name));
  const own = names.filter((name) => !ENVELOPE_FIELDS.has(name) && shape.fields.get(name)!.isEmpty);
  return (
    !names.some((name) => IDENTITY_FIELD.test(name)) && own.length * 2 <= names.length && own.length < FEWEST_FIELDS
  );
}

interface Naming {
  readonly noun: string;
  readonly isListed: boolean;
  /** Whether only wrappings stand around it. */
  readonly isTop: boolean;
}

function recordsIn(shape: Shape, request: RequestFact, { noun: called, isListed, isTop }: Naming): Seen[] {
  const declared = shape.name && !/Error|Result$/.test(shape.name) ? singular(wordsOf(shape.name)) : '';
  const noun = declared || called;
  const isWrapping = isEnvelope(shape);
  // A GraphQL union has the fields of its errors beside those of its record.
  const isOutcome = (name: string): boolean =>
    shape.fields.has('errorCode')
      ? /^(?:errorCode|message)$|Error(?:Message)?$/.test(name)
      : isTop && !isListed && !declared && OUTCOME_FIELDS.has(name);
  const fields = fieldsOfShape(shape).filter(({ name }) => !isOutcome(name));
  const own: Seen[] =
    isWrapping || !noun || fields.length < FEWEST_FIELDS
      ? []
      : [
          {
            from: 'reply',
            site: fields[0]!.site,
            fields: new Map(fields.map((field) => [field.name, field])),
            nouns: [noun],
            requests: [request],
            isListed,
            isDeclared: declared !== '',
            shape,
          },
        ];
  const inFields = [...shape.fields].flatMap(([key, field]) => {
    const named = WRAPPINGS.test(key) ? noun : nounOfKey(key);
    const isShort = isTop && isWrapping && noun.endsWith(` ${named}`);
    // What has no identity and stands in a record is that record's, as a device's `display` is.
    const isPart =
      own.length > 0 &&
      field.fields.size > 0 &&
      ![...field.fields.keys()].some((name) => name === 'name' || IDENTITY_FIELD.test(name));
    const called = named || (isPart ? wordsOf(key).join(' ') : '');
    const whole = isShort
      ? noun
      : (isPart || isDependent(named)) && noun && called !== noun
        ? ownedBy(noun, called)
        : named;
    return recordsIn(field, request, { noun: whole, isListed: false, isTop: isTop && isWrapping });
  });
  const listed = shape.items ?? shape.entries;
  return [...own, ...inFields, ...(listed ? recordsIn(listed, request, { noun, isListed: true, isTop }) : [])];
}

export function wireSightings(ev: Evaluator, replies: readonly Reply[]): Seen[] {
  const declared = frameworksOf(ev)
    .flatMap((framework) => framework.records?.(ev) ?? [])
    .map(({ name, shape }): Seen => ({
      from: 'schema',
      site: shape.site,
      fields: new Map(fieldsOfShape(shape).map((field) => [field.name, field])),
      nouns: [singular(wordsOf(name))],
      requests: [],
      isDeclared: true,
    }));
  // Several callers of one request show one reply.
  const byCall = [...groupBy(replies, ({ request }) => callId(request)).values()];
  const served = byCall.flatMap((same) => {
    const { request } = same[0]!;
    const resource = resourceOfRequest(ev, request);
    const noun = resource && (!resource.isAction || request.method === 'GET') ? resource.noun : '';
    return recordsIn(sumOf(same.map(({ success }) => success)), request, { noun, isListed: false, isTop: true });
  });
  return [...declared.filter(({ fields }) => fields.size), ...served];
}
