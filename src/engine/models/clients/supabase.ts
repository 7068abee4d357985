// A table is a path of PostgREST: https://supabase.com/docs/reference/javascript

import type { ClientModel } from './client-model.ts';

const FILTERS = 'eq neq gt gte lt lte like ilike is in contains containedBy overlaps not filter textSearch'.split(' ');

export const supabase: ClientModel = {
  name: 'Supabase',
  globals: ['supabase'],
  classes: { schemaName: 'PostgrestClient', supabaseKey: 'SupabaseClient' },
  encoding: 'json',
  replyUnder: ['data'],
  types: {
    client: [
      { call: ['createClient', 'SupabaseClient'], base: 0, after: '/rest/v1', returns: 'database' },
      { call: ['PostgrestClient'], base: 0, returns: 'database' },
    ],
    database: [
      { call: ['schema'] },
      { call: ['from'], before: '/', url: 0, returns: 'table' },
      { call: ['rpc'], method: 'POST', before: '/rpc/', url: 0, body: 1, sends: true, returns: 'rows' },
    ],
    table: [
      { call: ['select'], method: 'GET', sends: true, returns: 'rows' },
      { call: ['insert', 'upsert'], method: 'POST', body: 0, sends: true, returns: 'rows' },
      { call: ['update'], method: 'PATCH', body: 0, sends: true, returns: 'rows' },
      { call: ['delete'], method: 'DELETE', sends: true, returns: 'rows' },
    ],
    rows: [
      { call: FILTERS, pair: 'query' },
      { call: ['match'], query: 0 },
      { call: ['select', 'order', 'limit', 'range', 'single', 'maybeSingle', 'or', 'throwOnError'] },
    ],
  },
};
