import type { Framework } from '../../concepts/framework.ts';

export const backbone: Framework = {
  name: 'Backbone',
  isUsed: ({ tree }) => tree.named('urlRoot').length > 0,
};
