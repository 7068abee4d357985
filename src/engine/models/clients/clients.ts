import { angularJsHttp, httpClient } from './angular.ts';
import { axios } from './axios.ts';
import type { ClientModel } from './client-model.ts';
import { emberAjax } from './ember-ajax.ts';
import { jquery } from './jquery.ts';
import { ky } from './ky.ts';
import { ofetch } from './ofetch.ts';
import { parse } from './parse.ts';
import { supabase } from './supabase.ts';
import { superagent } from './superagent.ts';
import { wretch } from './wretch.ts';

export const CLIENTS: readonly ClientModel[] = [
  axios,
  ky,
  ofetch,
  wretch,
  superagent,
  jquery,
  httpClient,
  angularJsHttp,
  emberAjax,
  supabase,
  parse,
];
