import { type Paged, client } from '../api/client.ts';
import { PAGE_SIZE } from '../config.ts';
import type { RentalStatus } from './status.ts';

export interface NewRental {
  customerId: number;
  equipmentId: number;
  startDate: string;
  days: number;
  notes?: string;
}

export interface Rental extends NewRental {
  id: number;
  reference: string;
  status: RentalStatus;
  total: number;
  depositPaid: boolean;
}

export interface Payment {
  id: number;
  rentalId: number;
  amount: number;
  method: string;
  paidAt: string;
  refunded: boolean;
}

export const rentalsApi = {
  async list(page: number, status?: string) {
    const { data } = await client.get<Paged<Rental>>('/rentals', { params: { page, pageSize: PAGE_SIZE, status } });
    return data;
  },
  get: (id: string) => client.get<Rental>(`/rentals/${id}`).then((response) => response.data),
  create: (rental: NewRental) => client.post<Rental>('/rentals', rental).then((response) => response.data),
  setStatus: (id: number, status: RentalStatus) => client.patch(`/rentals/${id}`, { status }),
  cancel: (id: number, reason: string) => client.post(`/rentals/${id}/cancel`, { reason }),
};

export async function listPayments(rentalId: string) {
  const { data } = await client.get<Payment[]>(`/rentals/${rentalId}/payments`);
  return data;
}

export function takePayment(rentalId: string, amount: number, method: string) {
  const headers = { 'Idempotency-Key': crypto.randomUUID() };
  return client.post(`/rentals/${rentalId}/payments`, { amount, method }, { headers });
}

export function refundPayment(paymentId: number) {
  return client.post(`/payments/${paymentId}/refund`);
}
