import axios from 'axios';
import { API_BASE, REQUEST_TIMEOUT } from '../config.ts';

export const TOKEN_KEY = 'toolshed.token';

export interface Paged<Item> {
  items: Item[];
  total: number;
}

export const client = axios.create({ baseURL: API_BASE, timeout: REQUEST_TIMEOUT });

client.interceptors.request.use((config) => {
  const token = localStorage.getItem(TOKEN_KEY);
  if (token) config.headers.Authorization = `Bearer ${token}`;
  return config;
});

client.interceptors.response.use(undefined, (error) => {
  if (error.response?.status === 401 && window.location.pathname !== '/login') {
    localStorage.removeItem(TOKEN_KEY);
    window.location.assign('/login');
  }
  return Promise.reject(error);
});
