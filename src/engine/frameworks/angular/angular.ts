// Angular: https://angular.dev/. A compiled template reaches its component through a context that no code of the app passes.

import type { Framework } from '../../concepts/framework.ts';
import { shapeOf } from '../../evaluate/classes.ts';
import { memberOf } from '../../evaluate/members.ts';
import { anyInstance } from '../../evaluate/receivers.ts';
import { componentAt } from '../../flow/angular-templates.ts';
import { Kind } from '../../syntax/kinds.ts';

export const angular: Framework = {
  name: 'Angular',
  isUsed: ({ tree }) => tree.named('ɵcmp').length > 0,
  memberOf(ev, owner, name, node) {
    if (owner.kind === 'instance' || !ev.tree.is(node, Kind.Member, name)) return undefined;
    const component = componentAt(ev, node + 1);
    return component && shapeOf(ev, component).members.has(name)
      ? memberOf(ev, anyInstance(ev, component, undefined), name)
      : undefined;
  },
};
