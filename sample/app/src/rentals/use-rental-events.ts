import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { API_BASE } from '../config.ts';

/** Keeps an open rental current while a colleague works on it at another counter. */
export function useRentalEvents(rentalId: string) {
  const queryClient = useQueryClient();
  useEffect(() => {
    const events = new EventSource(`${API_BASE}/rentals/${rentalId}/events`);
    events.addEventListener('rental.updated', () => void queryClient.invalidateQueries({ queryKey: ['rentals'] }));
    return () => events.close();
  }, [queryClient, rentalId]);
}
