// https://github.com/sindresorhus/ky#api

import type { ClientModel } from './client-model.ts';

export const ky: ClientModel = {
  name: 'ky',
  globals: ['ky'],
  assigned: ['stop', 'extend', 'create'],
  options: {
    base: ['prefixUrl', 'prefix'],
    method: ['method'],
    query: ['searchParams'],
    body: ['json', 'body'],
    headers: ['headers'],
  },
  resolvedAgainst: 'baseUrl',
  encoding: 'json',
  repliesAsFetch: true,
  types: {
    client: [
      { call: ['create', 'extend'], options: 0 },
      { call: [''], url: 0, options: 1, sends: true, returns: 'reply' },
      {
        call: ['get', 'post', 'put', 'patch', 'delete', 'head'],
        method: 'named',
        url: 0,
        options: 1,
        sends: true,
        returns: 'reply',
      },
    ],
  },
};
