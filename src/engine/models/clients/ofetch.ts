// https://github.com/unjs/ofetch, which is also Nuxt's `$fetch`.

import type { ClientModel } from './client-model.ts';

export const ofetch: ClientModel = {
  name: 'ofetch',
  globals: ['$fetch'],
  assigned: ['native', 'raw', 'create'],
  options: { base: ['baseURL'], method: ['method'], query: ['query', 'params'], body: ['body'], headers: ['headers'] },
  skipsRepeatedBase: true,
  encoding: 'json',
  types: {
    client: [
      { call: ['create'], options: 0 },
      { call: ['', 'raw'], url: 0, options: 1, sends: true, returns: 'reply' },
    ],
  },
};
