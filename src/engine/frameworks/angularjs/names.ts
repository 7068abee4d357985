// What AngularJS finds by name: controllers, directives, services and templates.

import { definitionOf } from '../../evaluate/definitions.ts';
import { tabled, type Evaluator } from '../../evaluate/evaluator.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { onlyText } from '../../flow/entries.ts';
import { templateAround } from '../../flow/templates.ts';
import { addTo } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodCalls, propertyValue } from '../../syntax/shapes.ts';
import { isPlainAttribute } from '../../templates/markup.ts';
import type { Template } from '../../templates/templates.ts';
import { printText } from '../../values/text.ts';
import { parametersGiven, registry, withoutAnnotation } from './injector.ts';

const camelCase = (name: string): string => name.replace(/[-:_](\w)/g, (_, letter: string) => letter.toUpperCase());

function templatesByName(ev: Evaluator): Map<string, Node> {
  const { tree, program } = ev;
  const byName = new Map(program.templates.flatMap(({ name, fn }) => (name ? [[name, fn] as const] : [])));
  const byString = new Map(program.templates.map(({ node, fn }) => [node, fn]));
  for (const call of methodCalls(tree, 'put')) {
    const fn = argument(tree, call, 1) && byString.get(definitionOf(ev, argument(tree, call, 1)));
    if (fn) byName.set(onlyText(ev.valueOf(argument(tree, call, 0))) ?? '', fn);
  }
  return byName;
}

export const namesInUse = tabled((ev, _: undefined): Map<Node, Node[]> => {
  const { tree } = ev;
  const named = new Map<Node, Node[]>();
  const add = (site: Node, name: string, kinds: RegExp): void => {
    for (const { kind, code } of registry(ev, undefined).get(name) ?? [])
      if (kinds.test(kind) && !tree.contains(code, site) && !ev.origins.isLibrary(code)) addTo(named, site, code);
  };
  for (const [name, parameter] of parametersGiven(ev, () => true)) add(parameter, name, /factory|service/);
  for (const key of namedInApp(ev, ['controller', 'component'], Kind.Property))
    add(key + 1, tree.text(key + 1).split(' ')[0]!, /controller|component/);
  const templates = templatesByName(ev);
  for (const key of namedInApp(ev, ['templateUrl'], Kind.Property)) {
    const url = printText(ev.valueOf(key + 1), '').replace(/^[./]+|\?.*/g, '');
    const fn =
      templates.get(url) ??
      [...templates].find(([name]) => url && (`/${name}`.endsWith(`/${url}`) || url.endsWith(`/${name}`)))?.[1];
    if (fn) addTo(named, key + 1, fn);
    else if (/\.html?$/.test(url) && !ev.program.input.paths.some((path) => path.endsWith(url))) {
      ev.ledger.gap('routes', key, {
        cause: 'missing-chunk',
        reason: 'These templates are loaded from the server, and are not in the input.',
        remedy: 'Add the files, or record a HAR while you visit every screen.',
      });
    }
  }
  for (const { fn } of ev.program.templates) {
    for (let node = fn; node < tree.after(fn); node++) {
      const isTag = tree.kind(node) === Kind.String && tree.is(node - 2, Kind.Member, 'jsx');
      if (isTag || (tree.kind(node) === Kind.Property && !isPlainAttribute(tree.text(node))))
        add(node, camelCase(tree.text(node)), /directive|component/);
    }
  }
  return named;
});

/** For each template's function, the controllers and directives that show it, and the templates that include it. */
const usersOfTemplates = tabled((ev, _: undefined): Map<Node, Node[]> => {
  const { tree, program } = ev;
  const named = namesInUse(ev, undefined);
  const byString = new Map(program.templates.map(({ node, fn }) => [node, fn]));
  const codeAt = (value: Node): Node[] => (value ? (named.get(value) ?? [withoutAnnotation(ev, value)]) : []);
  const users = new Map<Node, Node[]>();
  for (const key of namedInApp(ev, ['template', 'templateUrl', 'controller'], Kind.Property)) {
    const around = templateAround(ev, key)?.fn;
    const options = tree.parent(key);
    const owners = [
      ...codeAt(propertyValue(tree, options, 'controller')),
      ...codeAt(propertyValue(tree, options, 'link')),
    ];
    const shown =
      tree.text(key) === 'controller' ? [around] : (named.get(key + 1) ?? [byString.get(definitionOf(ev, key + 1))]);
    for (const fn of shown)
      for (const owner of around && around !== fn ? [...owners, around] : owners) if (fn) addTo(users, fn, owner);
  }
  return users;
});

/** A scope inherits from the scopes around it. */
export function controllersOf(ev: Evaluator, { fn }: Template): Node[] {
  const all = new Set([fn]);
  for (const one of all) for (const user of usersOfTemplates(ev, undefined).get(one) ?? []) all.add(user);
  return [...all].filter((code) => !templateAround(ev, code));
}
