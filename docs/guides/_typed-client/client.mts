import createClient from 'openapi-fetch';
import type { paths } from './api.js';

const api = createClient<paths>({
  baseUrl: process.env.API_BASE_URL,
  headers: { 'x-api-key': process.env.API_KEY, 'x-api-secret': process.env.API_SECRET },
});

const { data, error } = await api.POST('/access-token', { body: { identifier: 'user-1042' } });
if (error) throw new Error(`${error.code}: ${error.message}`);
console.log(data.data.publicToken);
