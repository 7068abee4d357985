import { useState } from 'react';
import { Link } from 'react-router';
import { useCan } from '../auth/session.ts';
import { Alert } from '../components/alert.tsx';
import { money } from '../components/money.ts';
import { type Column, Table } from '../components/table.tsx';
import { type Equipment, useEquipmentList } from './api.ts';
import { CATEGORIES } from './categories.ts';

const columns: Column<Equipment>[] = [
  { key: 'name', header: 'Name', render: (item) => <Link to={`/equipment/${item.id}`}>{item.name}</Link> },
  { key: 'serialNumber', header: 'Serial number' },
  { key: 'category', header: 'Category' },
  { key: 'dailyRate', header: 'Daily rate', render: (item) => money(item.dailyRate) },
];

export default function EquipmentListPage() {
  const can = useCan();
  const [category, setCategory] = useState('');
  const { data, isError } = useEquipmentList(category || undefined);

  return (
    <>
      <h1>Equipment</h1>
      {can('equipment:write') && (
        <p>
          <Link to="/equipment/new">Add equipment</Link>
        </p>
      )}
      <select aria-label="Category" value={category} onChange={(event) => setCategory(event.target.value)}>
        <option value="">All</option>
        {CATEGORIES.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      {isError && <Alert message="Could not load the equipment list." />}
      <Table columns={columns} rows={data} />
    </>
  );
}
