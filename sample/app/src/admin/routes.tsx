import { lazy } from 'react';
import { NavLink, Outlet, type RouteObject, redirect } from 'react-router';
import { RequireRole } from '../auth/guards.tsx';
import { Role } from '../auth/session.ts';

const StaffPage = lazy(() => import('./staff-page.tsx'));
const ReportsPage = lazy(() => import('./reports-page.tsx'));

export const adminRoutes: RouteObject = {
  path: 'admin',
  element: (
    <RequireRole roles={[Role.Manager, Role.Admin]}>
      <nav>
        <NavLink to="/admin/staff">Staff</NavLink>
        <NavLink to="/admin/reports">Reports</NavLink>
      </nav>
      <Outlet />
    </RequireRole>
  ),
  children: [
    { index: true, loader: () => redirect('/admin/staff') },
    { path: 'staff', element: <StaffPage />, handle: { title: 'Staff' } },
    { path: 'reports', element: <ReportsPage />, handle: { title: 'Reports' } },
  ],
};
