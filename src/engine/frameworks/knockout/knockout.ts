import type { Framework } from '../../concepts/framework.ts';

export const knockout: Framework = {
  name: 'Knockout',
  isUsed: ({ tree }) => tree.named('applyBindings').length > 0,
};
