import { useQuery } from '@tanstack/react-query';
import { crm } from '../api/crm.ts';

export interface Customer {
  id: number;
  name: string;
  email: string;
  phone?: string;
  creditLimit: number;
}

export function useCustomers(search: string) {
  return useQuery({
    queryKey: ['customers', { search }],
    queryFn: () => crm<Customer[]>(`/customers?search=${encodeURIComponent(search)}`),
  });
}

export const getCustomer = (id: string) => crm<Customer>('/customers/' + id);

export const saveCustomer = ({ id, name, email, phone, creditLimit }: Customer) =>
  crm<Customer>(`/customers/${id}`, { method: 'PUT', body: { name, email, phone, creditLimit } });
