import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import { isAxiosError } from 'axios';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import * as z from 'zod';
import { describeError } from '../api/describe-error.ts';
import { Alert } from '../components/alert.tsx';
import { Field } from '../components/field.tsx';
import { MAX_RENTAL_DAYS } from '../config.ts';
import { useCustomers } from '../customers/api.ts';
import { useEquipmentList } from '../equipment/api.ts';
import { t } from '../i18n/index.ts';
import { type NewRental, rentalsApi } from './api.ts';

const rentalSchema = z.object({
  customerId: z.number('Choose a customer.'),
  equipmentId: z.number('Choose the equipment.'),
  startDate: z.string().min(1, 'Choose a start date.'),
  days: z.number().int().min(1).max(MAX_RENTAL_DAYS, 'Longer hires need a contract.'),
  notes: z.string().max(500).optional(),
});

function describeRefusal(error: Error) {
  const code = isAxiosError(error) ? error.response?.data?.code : undefined;
  if (code === 'EQUIPMENT_UNAVAILABLE') return t('rentals.unavailable');
  if (code === 'CREDIT_LIMIT_EXCEEDED') return t('rentals.creditLimit');
  return describeError(error);
}

export function Component() {
  const navigate = useNavigate();
  const customers = useCustomers('');
  const equipment = useEquipmentList();
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ resolver: zodResolver(rentalSchema), defaultValues: { days: 1 } });
  const create = useMutation({
    mutationFn: (rental: NewRental) => rentalsApi.create(rental),
    onSuccess: (rental) => navigate(`/rentals/${rental.id}`),
  });

  return (
    <form onSubmit={handleSubmit((values) => create.mutate(values))}>
      <h1>New rental</h1>
      <Field label="Customer" error={errors.customerId}>
        <select {...register('customerId', { valueAsNumber: true })}>
          <option value="" />
          {customers.data?.map((customer) => (
            <option key={customer.id} value={customer.id}>
              {customer.name}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Equipment" error={errors.equipmentId}>
        <select {...register('equipmentId', { valueAsNumber: true })}>
          <option value="" />
          {equipment.data?.map((item) => (
            <option key={item.id} value={item.id}>
              {item.name}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Start date" error={errors.startDate}>
        <input type="date" {...register('startDate')} />
      </Field>
      <Field label="Days" error={errors.days}>
        <input type="number" {...register('days', { valueAsNumber: true })} />
      </Field>
      <Field label="Notes" error={errors.notes}>
        <textarea rows={3} {...register('notes')} />
      </Field>
      {create.error && <Alert message={describeRefusal(create.error)} />}
      <button disabled={create.isPending}>Request rental</button>
    </form>
  );
}
