import { useQueryClient } from '@tanstack/react-query';
import { isAxiosError } from 'axios';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { describeError } from '../api/describe-error.ts';
import { Alert } from '../components/alert.tsx';
import { Field } from '../components/field.tsx';
import { type NewEquipment, addEquipment } from './api.ts';
import { CATEGORIES } from './categories.ts';

export default function NewEquipmentPage() {
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const {
    register,
    handleSubmit,
    setError,
    formState: { errors },
  } = useForm<NewEquipment>();

  async function save(values: NewEquipment) {
    try {
      const { data } = await addEquipment(values);
      await queryClient.invalidateQueries({ queryKey: ['equipment'] });
      await navigate(`/equipment/${data.id}`);
    } catch (failure) {
      if (isAxiosError(failure) && failure.response?.status === 409) {
        setError('serialNumber', { message: 'That serial number is already in the fleet.' });
      } else {
        setError('root', { message: describeError(failure) });
      }
    }
  }

  return (
    <form onSubmit={handleSubmit(save)}>
      <h1>Add equipment</h1>
      <Field label="Name" error={errors.name}>
        <input
          {...register('name', {
            required: 'Give the equipment a name.',
            maxLength: { value: 80, message: 'That name is too long.' },
          })}
        />
      </Field>
      <Field label="Serial number" error={errors.serialNumber}>
        <input
          {...register('serialNumber', {
            required: 'Enter the serial number.',
            pattern: { value: /^[A-Z]{2}-\d{5}$/, message: 'Serial numbers look like AB-12345.' },
          })}
        />
      </Field>
      <Field label="Category">
        <select {...register('category')}>
          {CATEGORIES.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Daily rate" error={errors.dailyRate}>
        <input
          type="number"
          defaultValue={5}
          {...register('dailyRate', {
            valueAsNumber: true,
            min: { value: 5, message: 'The lowest daily rate is £5.' },
          })}
        />
      </Field>
      <Alert message={errors.root?.message} />
      <button>Save</button>
    </form>
  );
}
