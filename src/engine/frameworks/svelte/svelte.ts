import type { Framework } from '../../concepts/framework.ts';

export const svelte: Framework = {
  name: 'Svelte',
  isUsed: ({ tree }) => tree.named('$$set').length + tree.named('__svelte').length > 0,
};
