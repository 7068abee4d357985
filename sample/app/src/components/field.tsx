import type { ReactNode } from 'react';
import { Alert } from './alert.tsx';

export function Field({
  label,
  error,
  children,
}: {
  label: string;
  error?: { message?: string };
  children: ReactNode;
}) {
  return (
    <div>
      <label>
        {label}
        {children}
      </label>
      <Alert message={error?.message} />
    </div>
  );
}
