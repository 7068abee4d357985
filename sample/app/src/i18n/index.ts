import { en } from './en.ts';

const catalogues: Record<string, Record<string, Record<string, string>>> = { en };

export function t(key: string): string {
  const [section = '', name = ''] = key.split('.');
  const catalogue = catalogues[document.documentElement.lang] ?? catalogues.en;
  return catalogue?.[section]?.[name] ?? key;
}
