import { Moon, Sun } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { readPreference, writePreference } from '../preferences.ts';
import { IconButton } from './controls.tsx';

export function restoreTheme(): void {
  const theme = readPreference('theme');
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
    writePreference('theme', theme);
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
