import { lazy } from 'react';
import { NavLink, Outlet, type RouteObject, redirect } from 'react-router';
import { RequireRole } from '../auth/guards.tsx';
import { Role } from '../auth/session.ts';

const StaffPage = lazy(() => import('./staff-page.tsx'));
const DepotsPage = lazy(() => import('./depots-page.tsx'));

export const adminRoutes: RouteObject = {
  path: 'admin',
  element: (
    <RequireRole roles={[Role.Manager, Role.Admin]}>
      <nav>
        <NavLink to="/admin/staff">Staff</NavLink>
        <NavLink to="/admin/depots">Depots</NavLink>
      </nav>
      <Outlet />
    </RequireRole>
  ),
  children: [
    { index: true, loader: () => redirect('/admin/staff') },
    { path: 'staff', element: <StaffPage />, handle: { title: 'Staff' } },
    { path: 'depots', element: <DepotsPage />, handle: { title: 'Depots' } },
  ],
};
