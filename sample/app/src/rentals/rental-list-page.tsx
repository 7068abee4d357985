import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { describeError } from '../api/describe-error.ts';
import { Alert } from '../components/alert.tsx';
import { money } from '../components/money.ts';
import { type Column, Table } from '../components/table.tsx';
import { PAGE_SIZE, RENTALS_POLL_INTERVAL } from '../config.ts';
import { t } from '../i18n/index.ts';
import { type Rental, rentalsApi } from './api.ts';
import { STATUS_LABELS } from './status.ts';

const columns: Column<Rental>[] = [
  {
    key: 'reference',
    header: 'Reference',
    render: (rental) => <Link to={`/rentals/${rental.id}`}>{rental.reference}</Link>,
  },
  { key: 'startDate', header: 'Starts' },
  { key: 'days', header: 'Days' },
  { key: 'status', header: 'Status', render: (rental) => STATUS_LABELS[rental.status] },
  { key: 'total', header: 'Total', render: (rental) => money(rental.total) },
];

export function Component() {
  const [page, setPage] = useState(1);
  const [status, setStatus] = useState('');
  const { data, error } = useQuery({
    queryKey: ['rentals', { page, status }],
    queryFn: () => rentalsApi.list(page, status || undefined),
    refetchInterval: RENTALS_POLL_INTERVAL,
  });

  function filterBy(chosen: string) {
    setStatus(chosen);
    setPage(1);
  }

  return (
    <>
      <h1>Rentals</h1>
      <p>
        <Link to="/rentals/new">New rental</Link>
      </p>
      <select aria-label="Status" value={status} onChange={(event) => filterBy(event.target.value)}>
        <option value="">All</option>
        {Object.entries(STATUS_LABELS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      {error && <Alert message={describeError(error)} />}
      {data?.total === 0 ? <p>{t('rentals.empty')}</p> : <Table columns={columns} rows={data?.items} />}
      <button disabled={page === 1} onClick={() => setPage(page - 1)}>
        Previous
      </button>
      <button disabled={!data || page * PAGE_SIZE >= data.total} onClick={() => setPage(page + 1)}>
        Next
      </button>
    </>
  );
}
