// https://elbywan.github.io/wretch/api/

import type { ClientModel } from './client-model.ts';

export const wretch: ClientModel = {
  name: 'wretch',
  globals: ['wretch'],
  assigned: ['WretchError', 'default'],
  options: { method: ['method'], headers: ['headers'] },
  encoding: 'json',
  repliesAsFetch: true,
  types: {
    client: [{ call: [''], url: 0, options: 1, returns: 'request' }],
    request: [
      { call: ['url'], url: 0 },
      { call: ['options'], options: 0 },
      { call: ['headers'], headers: 0 },
      { call: ['query'], query: 0 },
      { call: ['json', 'body'], body: 0 },
      { call: ['formData'], body: 0, encoding: 'multipart' },
      { call: ['formUrl'], body: 0, encoding: 'form' },
      {
        call: [
          'auth',
          'accept',
          'content',
          'addon',
          'catcher',
          'catcherFallback',
          'resolve',
          'defer',
          'middlewares',
          'errorType',
          'signal',
        ],
      },
      { call: ['get', 'delete', 'head'], method: 'named', url: 0, sends: true, returns: 'reply' },
      { call: ['post', 'put', 'patch'], method: 'named', body: 0, url: 1, sends: true, returns: 'reply' },
    ],
  },
};
