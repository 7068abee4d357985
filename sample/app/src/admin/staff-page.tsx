import { useMutation, useQuery } from '@tanstack/react-query';
import { client } from '../api/client.ts';
import { Role, type User, useUser } from '../auth/session.ts';
import { Alert } from '../components/alert.tsx';

export default function StaffPage() {
  const me = useUser();
  const staff = useQuery({ queryKey: ['users'], queryFn: async () => (await client.get<User[]>('/users')).data });
  const changeRole = useMutation({
    mutationFn: ({ id, role }: { id: number; role: string }) => client.put(`/users/${id}/role`, { role }),
    onSuccess: () => staff.refetch(),
  });

  return (
    <>
      <h1>Staff</h1>
      {changeRole.isError && <Alert message="Could not change the role." />}
      <ul>
        {staff.data?.map((user) => (
          <li key={user.id}>
            {user.name} ({user.email}){' '}
            {me?.role === Role.Admin ? (
              <select
                aria-label="Change role"
                value={user.role}
                onChange={(event) => changeRole.mutate({ id: user.id, role: event.target.value })}
              >
                {Object.values(Role).map((role) => (
                  <option key={role}>{role}</option>
                ))}
              </select>
            ) : (
              user.role
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
