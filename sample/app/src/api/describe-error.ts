import { isAxiosError } from 'axios';
import { t } from '../i18n/index.ts';

export function describeError(error: unknown): string {
  if (!isAxiosError(error)) return t('errors.unexpected');
  if (!error.response) return t('errors.offline');
  switch (error.response.status) {
    case 403:
      return t('errors.forbidden');
    case 404:
      return t('errors.notFound');
    default:
      return t('errors.unexpected');
  }
}
