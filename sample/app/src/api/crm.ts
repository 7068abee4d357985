import { TOKEN_KEY } from './client.ts';

export class CrmError extends Error {
  status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** Customers live in the CRM service, which has its own prefix and its own shape of error. */
export async function crm<Reply>(path: string, { method = 'GET', body }: { method?: string; body?: unknown } = {}) {
  const response = await fetch(`/crm${path}`, {
    method,
    headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${localStorage.getItem(TOKEN_KEY)}` },
    body: body === undefined ? undefined : JSON.stringify(body),
  });
  if (!response.ok) throw new CrmError('The customer service is not answering.', response.status);
  return (await response.json()) as Reply;
}
