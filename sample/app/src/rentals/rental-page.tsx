import { useQuery } from '@tanstack/react-query';
import { Link, Outlet, useParams } from 'react-router';
import { describeError } from '../api/describe-error.ts';
import { Alert } from '../components/alert.tsx';
import { money } from '../components/money.ts';
import { rentalsApi } from './api.ts';
import { RentalActions } from './rental-actions.tsx';
import { STATUS_LABELS } from './status.ts';
import { useRentalEvents } from './use-rental-events.ts';

export function Component() {
  const { rentalId = '' } = useParams();
  const { data: rental, error } = useQuery({
    queryKey: ['rentals', rentalId],
    queryFn: () => rentalsApi.get(rentalId),
  });
  useRentalEvents(rentalId);

  if (error) return <Alert message={describeError(error)} />;
  if (!rental) return <p>Loading…</p>;
  return (
    <>
      <h1>Rental {rental.reference}</h1>
      <p role="status">{STATUS_LABELS[rental.status]}</p>
      <p>
        {rental.days} days from {rental.startDate}, {money(rental.total)}
      </p>
      {rental.notes && <blockquote>{rental.notes}</blockquote>}
      <ul>
        <li>
          <Link to={`/customers/${rental.customerId}`}>View customer</Link>
        </li>
        <li>
          <Link to={`/equipment/${rental.equipmentId}`}>View equipment</Link>
        </li>
        <li>
          <Link to="payments">Payments</Link>
        </li>
      </ul>
      <RentalActions rental={rental} />
      <Outlet />
    </>
  );
}
