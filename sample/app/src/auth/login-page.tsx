import { zodResolver } from '@hookform/resolvers/zod';
import { isAxiosError } from 'axios';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { describeError } from '../api/describe-error.ts';
import { Alert } from '../components/alert.tsx';
import { Field } from '../components/field.tsx';
import { t } from '../i18n/index.ts';
import { loginSchema } from './login-schema.ts';
import { signIn } from './session.ts';

export function LoginPage() {
  const navigate = useNavigate();
  const [error, setError] = useState<string>();
  const { register, handleSubmit, formState } = useForm({ resolver: zodResolver(loginSchema) });

  const submit = handleSubmit(async ({ email, password }) => {
    try {
      await signIn(email, password);
      await navigate('/');
    } catch (failure) {
      const status = isAxiosError(failure) ? failure.response?.status : undefined;
      if (status === 401) setError(t('login.wrongCredentials'));
      else if (status === 429) setError(t('login.tooManyAttempts'));
      else setError(describeError(failure));
    }
  });

  return (
    <main>
      <h1>{t('login.heading')}</h1>
      <form onSubmit={submit} noValidate>
        <Field label="Email" error={formState.errors.email}>
          <input autoComplete="username" {...register('email')} />
        </Field>
        <Field label="Password" error={formState.errors.password}>
          <input type="password" autoComplete="current-password" {...register('password')} />
        </Field>
        <Alert message={error} />
        <button disabled={formState.isSubmitting}>Sign in</button>
      </form>
    </main>
  );
}
