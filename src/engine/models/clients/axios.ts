// https://axios-http.com/docs/api_intro

import type { ClientModel } from './client-model.ts';

export const axios: ClientModel = {
  name: 'axios',
  globals: ['axios'],
  assigned: ['Axios', 'CancelToken', 'spread'],
  options: { base: ['baseURL'], method: ['method'], query: ['params'], body: ['data'], headers: ['headers'] },
  encoding: 'json',
  replyUnder: ['data'],
  types: {
    client: [
      { call: ['create'], options: 0 },
      { call: ['', 'request'], url: 0, options: 1, sends: true, returns: 'reply' },
      {
        call: ['get', 'delete', 'head', 'options'],
        method: 'named',
        url: 0,
        options: 1,
        sends: true,
        returns: 'reply',
      },
      { call: ['post', 'put', 'patch'], method: 'named', url: 0, body: 1, options: 2, sends: true, returns: 'reply' },
      {
        call: ['postForm', 'putForm', 'patchForm'],
        method: 'named',
        url: 0,
        body: 1,
        options: 2,
        encoding: 'multipart',
        sends: true,
        returns: 'reply',
      },
    ],
  },
};
