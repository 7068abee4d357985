import { useEffect } from 'react';
import { Outlet, useMatches } from 'react-router';

export function Root() {
  const handle = useMatches().at(-1)?.handle as { title?: string } | undefined;
  const title = handle?.title;
  useEffect(() => {
    document.title = title ? `${title} · Toolshed` : 'Toolshed Rental Desk';
  }, [title]);
  return <Outlet />;
}
