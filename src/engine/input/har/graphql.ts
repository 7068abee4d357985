import type { Call } from '../../spec/types.ts';
import { recordOf, stringOf } from '../json.ts';

const NAMED_OPERATION = /(?:^|[\s}])(query|mutation|subscription)\s+([A-Za-z_]\w*)/g;
/** An operation without a name goes by its first field, as it does in the code. */
const UNNAMED_OPERATION = /^\s*(query|mutation|subscription)?\s*(?:\([^)]*\)\s*)?\{\s*([A-Za-z_]\w*)\s*[\w({}:,]/;
const DOCUMENT_IDS = ['extensions', 'id', 'documentId', 'doc_id', 'queryId'];

function typeOf(keyword: string | undefined): 'query' | 'mutation' | 'subscription' {
  return keyword === 'mutation' || keyword === 'subscription' ? keyword : 'query';
}

/** The operation that a request's body, or its query, asks for. */
export function graphqlOperation(value: unknown): Call['operation'] {
  const request = recordOf(value);
  const document = stringOf(request.query);
  const wanted = stringOf(request.operationName);
  const declared = document.includes('{') ? [...document.matchAll(NAMED_OPERATION)] : [];
  const found = declared.find(([, , name]) => name === wanted) ?? declared[0] ?? UNNAMED_OPERATION.exec(document);
  if (found?.[2] && found[2].length <= 100) return { type: typeOf(found[1]), name: found[2] };
  // A persisted operation is sent as a hash, which does not say whether it reads or writes.
  const isPersisted = /^[A-Za-z_]\w{0,100}$/.test(wanted) && DOCUMENT_IDS.some((key) => key in request);
  return isPersisted ? { type: 'unknown', name: wanted } : undefined;
}
