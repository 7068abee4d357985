import { useQuery } from '@tanstack/react-query';
import { client } from '../api/client.ts';
import { Alert } from '../components/alert.tsx';
import { money } from '../components/money.ts';

export default function ReportsPage() {
  const { data: revenue, isError } = useQuery({
    queryKey: ['revenue'],
    queryFn: async () => (await client.get<number>('/reports/revenue', { params: { period: 'month' } })).data,
  });

  if (isError) return <Alert message="Could not load the report." />;
  return (
    <>
      <h1>Reports</h1>
      {revenue !== undefined && <p>Taken this month: {money(revenue)}</p>}
    </>
  );
}
