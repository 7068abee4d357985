import { Moon, Sun } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from './controls.tsx';

const KEY = 'asbuilt-theme';

/** Storage can be blocked, in which case the theme lasts until the page closes. */
function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

export function restoreTheme(): void {
  const theme = withStorage((storage) => storage.getItem(KEY));
  if (theme) document.documentElement.dataset.theme = theme;
}

function isDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
}

export function ThemeButton(): ReactNode {
  const [dark, setDark] = useState(isDark);
  const switchTheme = (): void => {
    const theme = isDark() ? 'light' : 'dark';
    document.documentElement.dataset.theme = theme;
    withStorage((storage) => storage.setItem(KEY, theme));
    setDark(theme === 'dark');
  };
  return (
    <IconButton
      icon={dark ? Sun : Moon}
      label={dark ? 'Use the light theme' : 'Use the dark theme'}
      onClick={switchTheme}
    />
  );
}
