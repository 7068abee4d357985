import type { RouteObject } from 'react-router';

export const rentalRoutes: RouteObject[] = [
  { index: true, lazy: () => import('./rental-list-page.tsx'), handle: { title: 'Rentals' } },
  { path: 'new', lazy: () => import('./new-rental-page.tsx'), handle: { title: 'New rental' } },
  {
    path: ':rentalId',
    lazy: () => import('./rental-page.tsx'),
    handle: { title: 'Rental details' },
    children: [{ path: 'payments', lazy: () => import('./payments-page.tsx'), handle: { title: 'Payments' } }],
  },
];
