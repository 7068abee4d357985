import { fieldsOf } from '../input/shape.ts';
import type { Exchange, Shape } from '../input/types.ts';
import { addTo, groupBy } from '../spec/grouping.ts';
import { compareText, findingId } from '../spec/ids.ts';
import type { AppError } from '../spec/types.ts';
import { evidenceOf, isFailure } from './observed-calls.ts';
import type { Sighting } from './sightings.ts';

const CODE_FIELD = /^(error|(error_?)?code)$/i;
const MOST_EVIDENCE = 6;

interface Known {
  /** Those that the code handles for any call. */
  readonly byStatus: ReadonlyMap<number | undefined, readonly AppError[]>;
  readonly byCode: ReadonlyMap<AppError['code'], readonly AppError[]>;
}

/** `{ error: { code, message } }`, two levels deep. */
function outline(shape: Shape | undefined, isInner = false): string {
  const names = fieldsOf(shape).map(({ name }) => {
    const inner = isInner ? '' : outline(shape?.fields?.get(name), true);
    return inner ? `${name}: ${inner}` : name;
  });
  if (names.length === 0) return '';
  const object = `{ ${names.toSorted(compareText).join(', ')} }`;
  return shape?.type === 'array' ? `[${object}]` : object;
}

function codesIn(reply: Shape | undefined): string[] {
  return [reply, reply?.fields?.get('error'), reply?.fields?.get('errors')]
    .flatMap((shape) => fieldsOf(shape))
    .flatMap(({ name, values = [] }) => (CODE_FIELD.test(name) ? values.map(String) : []));
}

/** A server's own message is a value and can name a person, so a failure is told by its status, shape and code. */
function errorsOf({ status, reply }: Exchange, known: Known): AppError[] {
  const shape = outline(reply);
  const codes = codesIn(reply);
  const fresh = { certainty: 'observed', status, evidence: [] } satisfies Partial<AppError>;
  const handled = known.byStatus.get(status) ?? [];
  const message = shape ? `HTTP ${status} with ${shape}` : `HTTP ${status}`;
  const failure: AppError = { id: findingId('errors', 'reply', status, shape), kind: 'status', message, ...fresh };
  return [
    ...handled,
    ...(shape || handled.length === 0 ? [failure] : []),
    ...codes.map(
      (code): AppError =>
        known.byCode.get(code)?.[0] ?? {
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
export function observedErrors(known: readonly AppError[], sightings: readonly Sighting[]): AppError[] {
  const errors = new Map(known.map((error) => [error.id, error]));
  const general = known.filter((error) => error.kind === 'status' && !error.calls?.length);
  const index: Known = {
    byStatus: groupBy(general, ({ status }) => status),
    byCode: groupBy(known, ({ code }) => code),
  };
  const callers = new Map<string, string[]>();
  // A failure at another company's host is not one of the app's errors.
  for (const { call, exchanges } of sightings.filter(({ call }) => !(call.origin && call.seenIn === 'traffic'))) {
    for (const exchange of exchanges.filter(isFailure)) {
      for (const found of errorsOf(exchange, index)) {
        const error = errors.get(found.id) ?? found;
        const isNews = error.certainty !== 'observed' || error.evidence.length < MOST_EVIDENCE;
        addTo(callers, error.id, call.id);
        errors.set(error.id, {
          ...error,
          certainty: 'observed',
          evidence: isNews ? [...error.evidence, evidenceOf(exchange)] : error.evidence,
        });
      }
    }
  }
  return [...errors.values()].map((error) => {
    const calls = callers.get(error.id);
    return calls ? { ...error, calls: [...new Set([...(error.calls ?? []), ...calls])].toSorted(compareText) } : error;
  });
}
