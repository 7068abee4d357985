import { Suspense } from 'react';
import { NavLink, Outlet } from 'react-router';
import { Role, signOut, useUser } from '../auth/session.ts';
import { useIdleSignOut } from '../auth/use-idle-sign-out.ts';
import { t } from '../i18n/index.ts';

export function Shell() {
  const user = useUser();
  useIdleSignOut();
  if (!user) return <p>Loading…</p>;

  return (
    <>
      <header>
        <strong>Toolshed</strong>
        <nav>
          <NavLink to="/rentals">{t('nav.rentals')}</NavLink>
          <NavLink to="/equipment">{t('nav.equipment')}</NavLink>
          <NavLink to="/customers">{t('nav.customers')}</NavLink>
          {user.role !== Role.Clerk && <NavLink to="/admin">{t('nav.admin')}</NavLink>}
        </nav>
        <span>{user.name}</span>
        <button onClick={signOut}>{t('nav.signOut')}</button>
      </header>
      <main>
        <Suspense fallback={<p>Loading…</p>}>
          <Outlet />
        </Suspense>
      </main>
    </>
  );
}
