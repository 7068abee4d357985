import { type SyntheticEvent, useEffect, useState } from 'react';
import { useParams } from 'react-router';
import { CrmError } from '../api/crm.ts';
import { Role, useUser } from '../auth/session.ts';
import { Alert } from '../components/alert.tsx';
import { Field } from '../components/field.tsx';
import { type Customer, getCustomer, saveCustomer } from './api.ts';

export default function CustomerPage() {
  const { customerId = '' } = useParams();
  const user = useUser();
  const [customer, setCustomer] = useState<Customer>();
  const [error, setError] = useState<string>();
  const [saved, setSaved] = useState(false);

  useEffect(() => {
    getCustomer(customerId)
      .then(setCustomer)
      .catch(() => setError('Could not load this customer.'));
  }, [customerId]);

  if (!customer) return <Alert message={error} />;

  const edit = (changes: Partial<Customer>) => {
    setCustomer({ ...customer, ...changes });
    setSaved(false);
  };

  const submit = async (event: SyntheticEvent) => {
    event.preventDefault();
    setError(undefined);
    try {
      setCustomer(await saveCustomer(customer));
      setSaved(true);
    } catch (failure) {
      const taken = failure instanceof CrmError && failure.status === 422;
      setError(taken ? 'Another customer already uses that email address.' : 'Could not save the customer.');
    }
  };

  return (
    <form onSubmit={submit}>
      <h1>Customer details</h1>
      <Field label="Name">
        <input
          name="name"
          required
          maxLength={120}
          value={customer.name}
          onChange={(event) => edit({ name: event.target.value })}
        />
      </Field>
      <Field label="Email">
        <input
          name="email"
          type="email"
          required
          value={customer.email}
          onChange={(event) => edit({ email: event.target.value })}
        />
      </Field>
      <Field label="Phone">
        <input
          name="phone"
          pattern="[0-9 +]{7,16}"
          value={customer.phone ?? ''}
          onChange={(event) => edit({ phone: event.target.value })}
        />
      </Field>
      {(user?.role === Role.Manager || user?.role === Role.Admin) && (
        <Field label="Credit limit">
          <input
            name="creditLimit"
            type="number"
            min={0}
            value={customer.creditLimit}
            onChange={(event) => edit({ creditLimit: Number(event.target.value) })}
          />
        </Field>
      )}
      <Alert message={error} />
      {saved && <p role="status">Saved</p>}
      <button>Save</button>
    </form>
  );
}
