import { useQuery } from '@tanstack/react-query';
import { client } from '../api/client.ts';
import { CATALOGUE_STALE_TIME } from '../config.ts';

export interface NewEquipment {
  name: string;
  serialNumber: string;
  category: string;
  dailyRate: number;
}

export interface Equipment extends NewEquipment {
  id: number;
  photoUrl?: string;
}

const BASE = '/equipment';

export function useEquipmentList(category?: string) {
  return useQuery({
    queryKey: ['equipment', { category }],
    queryFn: async () => (await client.get<Equipment[]>(BASE, { params: { category } })).data,
    staleTime: CATALOGUE_STALE_TIME,
  });
}

export function useEquipment(id: string) {
  return useQuery({
    queryKey: ['equipment', id],
    queryFn: async () => (await client.get<Equipment>(`${BASE}/${id}`)).data,
  });
}

export const addEquipment = (equipment: NewEquipment) => client.post<Equipment>(BASE, equipment);

export const removeEquipment = (id: string) => client.delete(`${BASE}/${id}`);

export function uploadPhoto(id: string, photo: File) {
  const form = new FormData();
  form.append('photo', photo);
  return client.put(`${BASE}/${id}/photo`, form);
}
