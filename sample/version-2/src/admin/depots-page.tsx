import { useQuery } from '@tanstack/react-query';
import { client } from '../api/client.ts';
import { Alert } from '../components/alert.tsx';

interface Depot {
  id: number;
  name: string;
  town: string;
  openingHours: string;
}

export default function DepotsPage() {
  const depots = useQuery({ queryKey: ['depots'], queryFn: async () => (await client.get<Depot[]>('/depots')).data });

  return (
    <>
      <h1>Depots</h1>
      {depots.isError && <Alert message="Could not load the depots." />}
      <ul>
        {depots.data?.map((depot) => (
          <li key={depot.id}>
            {depot.name}, {depot.town}: {depot.openingHours}
          </li>
        ))}
      </ul>
    </>
  );
}
