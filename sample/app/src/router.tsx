import { lazy } from 'react';
import { Navigate, createBrowserRouter } from 'react-router';
import { adminRoutes } from './admin/routes.tsx';
import { RequirePermission, RequireSession } from './auth/guards.tsx';
import { LoginPage } from './auth/login-page.tsx';
import { NotFoundPage } from './layout/not-found-page.tsx';
import { Root } from './layout/root.tsx';
import { Shell } from './layout/shell.tsx';
import { rentalRoutes } from './rentals/routes.tsx';

const EquipmentListPage = lazy(() => import('./equipment/equipment-list-page.tsx'));
const EquipmentPage = lazy(() => import('./equipment/equipment-page.tsx'));
const NewEquipmentPage = lazy(() => import('./equipment/new-equipment-page.tsx'));
const CustomerListPage = lazy(() => import('./customers/customer-list-page.tsx'));
const CustomerPage = lazy(() => import('./customers/customer-page.tsx'));

export const router = createBrowserRouter([
  {
    path: '/',
    element: <Root />,
    hydrateFallbackElement: <p>Loading…</p>,
    children: [
      { path: 'login', element: <LoginPage />, handle: { title: 'Sign in' } },
      {
        element: (
          <RequireSession>
            <Shell />
          </RequireSession>
        ),
        children: [
          { index: true, element: <Navigate to="/rentals" replace /> },
          { path: 'rentals', children: rentalRoutes },
          {
            path: 'equipment',
            children: [
              { index: true, element: <EquipmentListPage />, handle: { title: 'Equipment' } },
              {
                path: 'new',
                element: (
                  <RequirePermission permission="equipment:write">
                    <NewEquipmentPage />
                  </RequirePermission>
                ),
                handle: { title: 'Add equipment' },
              },
              { path: ':equipmentId', element: <EquipmentPage />, handle: { title: 'Equipment details' } },
            ],
          },
          { path: 'customers', element: <CustomerListPage />, handle: { title: 'Customers' } },
          { path: 'customers/:customerId', element: <CustomerPage />, handle: { title: 'Customer details' } },
          adminRoutes,
        ],
      },
      { path: '*', element: <NotFoundPage />, handle: { title: 'Page not found' } },
    ],
  },
]);
