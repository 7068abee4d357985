// https://github.com/ember-cli/ember-ajax

import type { ClientModel } from './client-model.ts';

export const emberAjax: ClientModel = {
  name: 'ember-ajax',
  globals: ['emberAjax'],
  options: { method: ['method', 'type'], body: ['data'], headers: ['headers'] },
  encoding: 'json',
  dataAsQuery: true,
  types: {
    client: [
      { call: ['request', 'raw'], url: 0, options: 1, sends: true, returns: 'reply' },
      { call: ['post', 'put', 'patch', 'delete'], method: 'named', url: 0, options: 1, sends: true, returns: 'reply' },
      { call: ['del'], method: 'DELETE', url: 0, options: 1, sends: true, returns: 'reply' },
    ],
  },
};
