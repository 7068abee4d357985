// https://forwardemail.github.io/superagent/

import type { ClientModel } from './client-model.ts';

export const superagent: ClientModel = {
  name: 'superagent',
  globals: ['superagent'],
  assigned: ['getXHR', 'serializeObject', 'parseString'],
  isModule: true,
  encoding: 'json',
  dataAsQuery: true,
  replyUnder: ['body'],
  mutates: true,
  types: {
    client: [
      {
        call: ['get', 'head', 'options', 'post', 'put', 'patch', 'delete'],
        method: 'named',
        url: 0,
        body: 1,
        sends: true,
        returns: 'request',
      },
      { call: ['del'], method: 'DELETE', url: 0, body: 1, sends: true, returns: 'request' },
      { call: [''], method: 0, url: 1, sends: true, returns: 'request' },
    ],
    request: [
      { call: ['send'], body: 0 },
      { call: ['query'], query: 0 },
      { call: ['set'], headers: 0, pair: 'headers' },
      { call: ['field', 'attach'], body: 0, pair: 'body', encoding: 'multipart' },
      { call: ['type', 'accept', 'auth', 'withCredentials', 'timeout', 'retry', 'use', 'on', 'responseType', 'ok'] },
    ],
  },
};
