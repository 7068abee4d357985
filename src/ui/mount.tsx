import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { NavigationProvider } from './navigation.tsx';
import './styles/index.css';
import { ErrorBoundary } from './widgets/error-boundary.tsx';
import { restoreTheme } from './widgets/theme-button.tsx';

export function mount(page: ReactNode): void {
  restoreTheme();
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <StrictMode>
      <ErrorBoundary>
        <NavigationProvider>{page}</NavigationProvider>
      </ErrorBoundary>
    </StrictMode>,
  );
}
