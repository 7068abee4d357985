import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { TOKEN_KEY } from '../api/client.ts';
import { Alert } from '../components/alert.tsx';
import { t } from '../i18n/index.ts';
import { type Permission, type Role, useCan, useUser } from './session.ts';

export function RequireSession({ children }: { children: ReactNode }) {
  return localStorage.getItem(TOKEN_KEY) ? children : <Navigate to="/login" replace />;
}

export function RequireRole({ roles, children }: { roles: Role[]; children: ReactNode }) {
  const user = useUser();
  if (!user) return null;
  return roles.includes(user.role) ? children : <Alert message={t('errors.forbidden')} />;
}

export function RequirePermission({ permission, children }: { permission: Permission; children: ReactNode }) {
  const can = useCan();
  return can(permission) ? children : <Alert message={t('errors.forbidden')} />;
}
