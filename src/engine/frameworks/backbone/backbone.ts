// Backbone and Marionette: https://backbonejs.org/

import type { Framework } from '../../concepts/framework.ts';
import { optionGuards } from '../../concepts/routes/guards.ts';
import { looksLikeRoute, normalPath } from '../../concepts/routes/paths.ts';
import type { RouteRecord } from '../../concepts/routes/route.ts';
import { aliasesOf } from '../../evaluate/aliases.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { argumentsAt } from '../../evaluate/frames.ts';
import { memberOf } from '../../evaluate/members.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { Entries } from '../../flow/entries.ts';
import { Kind } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import { either } from '../../values/choice.ts';
import { UNDEFINED, unknown } from '../../values/value.ts';
import { baseOf, modelRecords, modelSenders } from './models.ts';

/** The options that a view takes as its own members. */
const VIEW_OPTIONS = new Set(['model', 'collection']);

/** `berths(/:id)(:query)` stands for `berths/:id?`: an optional part that starts with no slash is a query. */
const routePath = (written: string): string =>
  normalPath(written.replace(/\((?:\?|:|\*)[^)]*\)/g, '').replace(/\((\/[\w-]+)\)/g, '$1?'));

/** `routes:{"orders/:id":"showOrder"}`, beside the methods that it names. */
function routeTables(ev: Evaluator): RouteRecord[] {
  const { tree } = ev;
  return namedInApp(ev, ['routes', 'appRoutes'], Kind.Property).flatMap((table) => {
    const router = tree.parent(table);
    const entries =
      tree.kind(table + 1) === Kind.Object && methodName(tree, tree.parent(router)) === 'extend'
        ? tree.children(table + 1)
        : [];
    return entries
      .filter((entry) => looksLikeRoute(tree.text(entry)))
      .map((site): RouteRecord => {
        const options = tree.kind(site + 1) === Kind.Object ? site + 1 : 0;
        const named = options ? tree.children(options).map((entry) => entry + 1) : [site + 1];
        const handlers = named.map((name) =>
          tree.kind(name) === Kind.String
            ? propertyValue(tree, router, tree.text(name)) || tree.named(tree.text(name), Kind.Property)[0]! + 1
            : name,
        );
        const guards = options ? optionGuards(ev, new Entries(ev, ev.valueOf(options))) : [];
        const roots = [...handlers, propertyValue(tree, router, 'initialize')].filter(Boolean);
        return { site, paths: [routePath(tree.text(site))], shows: true, guards, roots, children: [] };
      });
  });
}

export const backbone: Framework = {
  name: 'Backbone',
  extendsClasses: true,
  isUsed: ({ tree }) => tree.named('Backbone').length + tree.named('emulateHTTP').length > 0,
  inherited(ev, self, name) {
    if (!VIEW_OPTIONS.has(name) || !baseOf(ev, self.of.node).endsWith('View')) return undefined;
    const made = self.args
      ? [self.args()]
      : aliasesOf(ev, self.of.node)
          .filter((use) => ev.tree.kind(use - 1) === Kind.New)
          .map((use) => argumentsAt(ev, use - 1, undefined));
    return made.length
      ? either(made.map(({ items: [options] }) => memberOf(ev, options?.() ?? UNDEFINED, name)))
      : undefined;
  },
  resultAt(ev, call, frame) {
    const { tree } = ev;
    const name = methodName(tree, call) === 'get' ? tree.text(argument(tree, call, 0)) : '';
    const model =
      name && tree.kind(argument(tree, call, 0)) === Kind.String && !name.includes('/')
        ? ev.valueOf(call + 2, frame)
        : undefined;
    return model?.kind === 'instance' ? { kind: 'read', of: unknown(model.node), name, node: call } : undefined;
  },
  runsWhole: (ev, made) => ev.tree.kind(made) === Kind.Call && baseOf(ev, made).endsWith('View'),
  senders: modelSenders,
  records: modelRecords,
  routes: routeTables,
};
