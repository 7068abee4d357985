import { fieldsOf } from '../input/shape.ts';
import type { Exchange, Shape, Traffic } from '../input/types.ts';
import { compareText, findingId } from '../spec/ids.ts';
import type { AppError } from '../spec/types.ts';
import { evidenceOf, isFailure, type Sighting } from './observed-calls.ts';

const CODE_FIELD = /^(error|(error_?)?code)$/i;
const MOST_EVIDENCE = 6;

/** `{ error: { code, message } }`, two levels deep. */
function outline(shape: Shape | undefined, traffic: Traffic, isInner = false): string {
  const names = fieldsOf(shape, traffic.isPrivate).map(({ name }) => {
    const inner = isInner ? '' : outline(shape?.fields?.get(name), traffic, true);
    return inner ? `${name}: ${inner}` : name;
  });
  if (names.length === 0) return '';
  const object = `{ ${names.toSorted(compareText).join(', ')} }`;
  return shape?.type === 'array' ? `[${object}]` : object;
}

function codesIn(reply: Shape | undefined, traffic: Traffic): string[] {
  return [reply, reply?.fields?.get('error'), reply?.fields?.get('errors')]
    .flatMap((shape) => fieldsOf(shape, traffic.isPrivate))
    .flatMap(({ name, values = [] }) => (CODE_FIELD.test(name) ? values.map(String) : []));
}

/** A server's own message is a value and can name a person, so a failure is told by its status, shape and code. */
function errorsOf({ status, reply }: Exchange, known: readonly AppError[], traffic: Traffic): AppError[] {
  const shape = outline(reply, traffic);
  const codes = codesIn(reply, traffic);
  const fresh = { certainty: 'observed', status, evidence: [] } satisfies Partial<AppError>;
  const handled = known.filter((error) => error.kind === 'status' && error.status === status && !error.calls?.length);
  const message = shape ? `HTTP ${status} with ${shape}` : `HTTP ${status}`;
  const failure: AppError = { id: findingId('errors', 'reply', status, shape), kind: 'status', message, ...fresh };
  return [
    ...handled,
    ...(shape || handled.length === 0 ? [failure] : []),
    ...codes.map(
      (code): AppError =>
        known.find((error) => error.code === code) ?? {
          id: findingId('errors', 'code', code),
          kind: 'code',
          message: code,
          code,
          ...fresh,
        },
    ),
  ];
}

/** The code's errors, with the failures that a recording shows added or confirmed. */
export function observedErrors(
  known: readonly AppError[],
  sightings: readonly Sighting[],
  traffic: Traffic,
): AppError[] {
  const errors = new Map(known.map((error) => [error.id, error]));
  // A failure at another company's host is not one of the app's errors.
  for (const { call, exchanges } of sightings.filter(({ call }) => !(call.origin && call.seenIn === 'traffic'))) {
    for (const exchange of exchanges.filter(isFailure)) {
      for (const found of errorsOf(exchange, known, traffic)) {
        const error = errors.get(found.id) ?? found;
        const isNews = error.certainty !== 'observed' || error.evidence.length < MOST_EVIDENCE;
        errors.set(error.id, {
          ...error,
          certainty: 'observed',
          calls: [...new Set([...(error.calls ?? []), call.id])].toSorted(compareText),
          evidence: isNews ? [...error.evidence, evidenceOf(exchange)] : error.evidence,
        });
      }
    }
  }
  return [...errors.values()];
}
