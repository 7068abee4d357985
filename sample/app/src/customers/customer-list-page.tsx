import { useEffect, useState } from 'react';
import { Link } from 'react-router';
import { Alert } from '../components/alert.tsx';
import { SEARCH_DEBOUNCE } from '../config.ts';
import { useCustomers } from './api.ts';

export default function CustomerListPage() {
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  const { data: customers, error } = useCustomers(search);

  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), SEARCH_DEBOUNCE);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <>
      <h1>Customers</h1>
      <input type="search" aria-label="Search" value={typed} onChange={(event) => setTyped(event.target.value)} />
      <Alert message={error?.message} />
      <ul>
        {customers?.map((customer) => (
          <li key={customer.id}>
            <Link to={`/customers/${customer.id}`}>{customer.name}</Link> {customer.email}
          </li>
        ))}
      </ul>
    </>
  );
}
