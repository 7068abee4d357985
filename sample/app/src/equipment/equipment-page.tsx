import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { describeError } from '../api/describe-error.ts';
import { Role, useCan, useUser } from '../auth/session.ts';
import { Alert } from '../components/alert.tsx';
import { Field } from '../components/field.tsx';
import { money } from '../components/money.ts';
import { MAX_PHOTO_BYTES } from '../config.ts';
import { removeEquipment, uploadPhoto, useEquipment } from './api.ts';

export default function EquipmentPage() {
  const { equipmentId = '' } = useParams();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const user = useUser();
  const can = useCan();
  const { data: item, error: loadError, refetch } = useEquipment(equipmentId);
  const [error, setError] = useState<string>();

  async function choosePhoto(photo?: File) {
    if (!photo) return;
    if (photo.size > MAX_PHOTO_BYTES) {
      setError('That photo is too large.');
      return;
    }
    try {
      await uploadPhoto(equipmentId, photo);
      await refetch();
    } catch {
      setError('Could not upload the photo.');
    }
  }

  async function remove() {
    try {
      await removeEquipment(equipmentId);
      await navigate('/equipment');
      await queryClient.invalidateQueries({ queryKey: ['equipment'], refetchType: 'none' });
    } catch (failure) {
      setError(describeError(failure));
    }
  }

  if (loadError) return <Alert message={describeError(loadError)} />;
  if (!item) return <p>Loading…</p>;
  return (
    <>
      <h1>{item.name}</h1>
      {item.photoUrl && <img src={item.photoUrl} alt="" width={320} />}
      <p>
        {item.serialNumber}, {money(item.dailyRate)} a day
      </p>
      {can('equipment:write') && (
        <Field label="Photo">
          <input type="file" accept="image/*" onChange={(event) => choosePhoto(event.target.files?.[0])} />
        </Field>
      )}
      {user?.role === Role.Admin && <button onClick={remove}>Remove from fleet</button>}
      <Alert message={error} />
    </>
  );
}
