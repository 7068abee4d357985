// https://api.jquery.com/category/ajax/

import type { ClientModel } from './client-model.ts';

export const jquery: ClientModel = {
  name: 'jQuery',
  globals: ['jQuery', '$', 'Zepto'],
  assigned: ['Callbacks', 'Event', 'fn'],
  isModule: true,
  options: { method: ['method', 'type'], body: ['data'], headers: ['headers'] },
  encoding: 'form',
  dataAsQuery: true,
  types: {
    client: [
      { call: ['ajax'], url: 0, options: 1, sends: true, returns: 'reply' },
      { call: ['get', 'post', 'getJSON'], method: 'named', url: 0, body: 1, sends: true, returns: 'reply' },
    ],
  },
};
