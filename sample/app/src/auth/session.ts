import { useQuery } from '@tanstack/react-query';
import { TOKEN_KEY, client } from '../api/client.ts';

export const Role = { Clerk: 'clerk', Manager: 'manager', Admin: 'admin' } as const;
export type Role = (typeof Role)[keyof typeof Role];

export type Permission = 'rentals:approve' | 'equipment:write' | 'payments:refund';

export interface User {
  id: number;
  name: string;
  email: string;
  role: Role;
  permissions: Permission[];
}

export async function signIn(email: string, password: string) {
  const { data } = await client.post<{ token: string }>('/session', { email, password });
  localStorage.setItem(TOKEN_KEY, data.token);
}

export async function signOut() {
  await client.delete('/session');
  localStorage.removeItem(TOKEN_KEY);
  window.location.assign('/login');
}

export function useUser() {
  const { data } = useQuery({
    queryKey: ['me'],
    queryFn: async () => (await client.get<User>('/users/me')).data,
    staleTime: Infinity,
  });
  return data;
}

export function useCan() {
  const user = useUser();
  return (permission: Permission) => user?.role === Role.Admin || Boolean(user?.permissions.includes(permission));
}
