import { useMutation, useQueryClient } from '@tanstack/react-query';
import { isAxiosError } from 'axios';
import { type SyntheticEvent, useState } from 'react';
import { describeError } from '../api/describe-error.ts';
import { useCan } from '../auth/session.ts';
import { Alert } from '../components/alert.tsx';
import { t } from '../i18n/index.ts';
import { type Rental, rentalsApi } from './api.ts';
import { RentalStatus } from './status.ts';

export function RentalActions({ rental }: { rental: Rental }) {
  const can = useCan();
  const queryClient = useQueryClient();
  const [reason, setReason] = useState('');
  const [error, setError] = useState<string>();

  const onSuccess = () => {
    setError(undefined);
    return queryClient.invalidateQueries({ queryKey: ['rentals'] });
  };
  const onError = (failure: Error) => {
    setError(isAxiosError(failure) && failure.response?.status === 409 ? t('rentals.stale') : describeError(failure));
  };
  const move = useMutation({
    mutationFn: (status: RentalStatus) => rentalsApi.setStatus(rental.id, status),
    onSuccess,
    onError,
  });
  const cancel = useMutation({ mutationFn: () => rentalsApi.cancel(rental.id, reason), onSuccess, onError });

  function submitCancellation(event: SyntheticEvent) {
    event.preventDefault();
    if (reason.trim().length < 10) {
      setError('Give a reason of at least 10 characters.');
      return;
    }
    cancel.mutate();
  }

  const cancellable = rental.status === RentalStatus.Requested || rental.status === RentalStatus.Approved;
  return (
    <section>
      {rental.status === RentalStatus.Requested && can('rentals:approve') && (
        <button onClick={() => move.mutate(RentalStatus.Approved)}>Approve</button>
      )}
      {rental.status === RentalStatus.Approved && rental.depositPaid && (
        <button onClick={() => move.mutate(RentalStatus.CheckedOut)}>Check out</button>
      )}
      {rental.status === RentalStatus.CheckedOut && (
        <button onClick={() => move.mutate(RentalStatus.Returned)}>Mark as returned</button>
      )}
      {cancellable && (
        <form onSubmit={submitCancellation}>
          <label>
            Reason for cancelling
            <input name="reason" maxLength={200} value={reason} onChange={(event) => setReason(event.target.value)} />
          </label>
          <button>Cancel rental</button>
        </form>
      )}
      <Alert message={error} />
    </section>
  );
}
