// The Parse SDK, by the REST paths that it stands for: https://docs.parseplatform.org/rest/guide/

import type { ClientModel } from './client-model.ts';

export const parse: ClientModel = {
  name: 'Parse',
  globals: ['Parse'],
  assigned: ['masterKey', 'initialize', 'LiveQuery'],
  encoding: 'json',
  types: {
    client: [
      { call: ['Query'], before: '/classes/', url: 0, returns: 'query' },
      { call: ['Cloud'], returns: 'cloud' },
    ],
    cloud: [
      { call: ['run'], method: 'POST', before: '/functions/', url: 0, body: 1, sends: true, returns: 'reply' },
      { call: ['startJob'], method: 'POST', before: '/jobs/', url: 0, body: 1, sends: true, returns: 'reply' },
    ],
    query: [
      { call: 'equalTo notEqualTo containedIn exists ascending descending limit skip include select'.split(' ') },
      { call: ['find', 'first', 'count', 'findAll', 'each'], method: 'GET', sends: true, returns: 'reply' },
      { call: ['get'], method: 'GET', before: '/', url: 0, sends: true, returns: 'reply' },
    ],
  },
};
