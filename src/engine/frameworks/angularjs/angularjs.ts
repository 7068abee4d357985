import type { Framework } from '../../concepts/framework.ts';

export const angularjs: Framework = {
  name: 'AngularJS',
  isUsed: ({ tree }) => tree.named('$scope').length > 0,
};
