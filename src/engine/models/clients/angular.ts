// Angular's HttpClient (https://angular.dev/api/common/http/HttpClient), and AngularJS's `$http`.

import type { ClientModel, Row } from './client-model.ts';

const verbs: readonly Row[] = [
  { call: ['get', 'delete', 'head', 'options'], method: 'named', url: 0, options: 1, sends: true, returns: 'reply' },
  { call: ['post', 'put', 'patch'], method: 'named', url: 0, body: 1, options: 2, sends: true, returns: 'reply' },
];

export const httpClient: ClientModel = {
  name: 'HttpClient',
  globals: ['HttpClient'],
  options: { query: ['params'], body: ['body'], headers: ['headers'] },
  encoding: 'json',
  types: { client: [...verbs, { call: ['request'], method: 0, url: 1, options: 2, sends: true, returns: 'reply' }] },
};

export const angularJsHttp: ClientModel = {
  name: '$http',
  globals: ['$http'],
  options: { method: ['method'], query: ['params'], body: ['data'], headers: ['headers'] },
  encoding: 'json',
  replyUnder: ['data'],
  types: { client: [...verbs, { call: [''], url: 0, sends: true, returns: 'reply' }] },
};
