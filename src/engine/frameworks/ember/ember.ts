import type { Framework } from '../../concepts/framework.ts';

export const ember: Framework = {
  name: 'Ember',
  isUsed: ({ tree }) => tree.named('EmberENV').length > 0,
};
