import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useParams } from 'react-router';
import { useCan } from '../auth/session.ts';
import { Alert } from '../components/alert.tsx';
import { Field } from '../components/field.tsx';
import { money } from '../components/money.ts';
import { listPayments, refundPayment, takePayment } from './api.ts';

const PAYMENT_METHODS = [
  { value: 'card', label: 'Card' },
  { value: 'cash', label: 'Cash' },
  { value: 'bank_transfer', label: 'Bank transfer' },
];

export function Component() {
  const { rentalId = '' } = useParams();
  const can = useCan();
  const queryClient = useQueryClient();
  const onSuccess = () => queryClient.invalidateQueries({ queryKey: ['rentals', rentalId] });
  const payments = useQuery({ queryKey: ['rentals', rentalId, 'payments'], queryFn: () => listPayments(rentalId) });
  const refund = useMutation({ mutationFn: refundPayment, onSuccess });
  const pay = useMutation({
    mutationFn: (form: FormData) => takePayment(rentalId, Number(form.get('amount')), form.get('method') as string),
    onSuccess,
  });

  return (
    <section>
      <h2>Payments</h2>
      <ul>
        {payments.data?.map((payment) => (
          <li key={payment.id}>
            {money(payment.amount)} by {payment.method} on {new Date(payment.paidAt).toLocaleDateString()}{' '}
            {payment.refunded && <em>Refunded</em>}
            {!payment.refunded && can('payments:refund') && (
              <button onClick={() => refund.mutate(payment.id)}>Refund</button>
            )}
          </li>
        ))}
      </ul>
      {refund.isError && <Alert message="The refund was declined." />}
      <form action={(form) => pay.mutate(form)}>
        <Field label="Amount">
          <input name="amount" type="number" required min={1} max={10000} step="0.01" />
        </Field>
        <Field label="Method">
          <select name="method">
            {PAYMENT_METHODS.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </Field>
        {pay.isError && <Alert message="The payment could not be taken." />}
        <button disabled={pay.isPending}>Take payment</button>
      </form>
    </section>
  );
}
