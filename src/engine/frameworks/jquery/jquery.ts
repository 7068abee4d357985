import type { Framework } from '../../concepts/framework.ts';

export const jquery: Framework = {
  name: 'jQuery',
  isUsed: ({ tree }) => tree.named('jquery').length + tree.named('jQuery').length > 0,
};
