import type { Framework } from '../../concepts/framework.ts';

export const lit: Framework = {
  name: 'Lit',
  isUsed: ({ tree }) => tree.named('_$litType$').length > 0,
};
