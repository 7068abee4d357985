// AngularJS templates: https://docs.angularjs.org/api/ng/directive

import { Kind } from '../../syntax/kinds.ts';
import { argument, methodCalls } from '../../syntax/shapes.ts';
import { Expressions, scoped, splitOutside } from '../expressions.ts';
import type { TemplateLanguage } from '../language.ts';
import {
  handlerKey,
  isPlainAttribute,
  translateMarkup,
  type Building,
  type Dialect,
  type MarkupAttribute,
  type Wrapper,
} from '../markup.ts';
import { listed, quoted, writeEach, writeHandler, writeIf, type Piece, type Stretch } from '../writing.ts';

const EVENT = /^ng-(click|dblclick|submit|change|blur|focus|key(?:up|down|press)|enter|init)$/;
const BOUND = /^ng-(required|minlength|maxlength|min|max|pattern|disabled|readonly|checked|value)$/;
const REPEAT =
  /^\s*(?:([\w$]+)|\(\s*[\w$]+\s*,\s*([\w$]+)\s*\))\s+in\s+([^]+?)(?:\s+as\s+[\w$]+)?(?:\s+track\s+by\s[^]+)?\s*$/;
const OPTIONS = /^([^]+?)(?:\s+as\s+([^]+?))?(?:\s+group\s+by\s[^]+?)?\s+for\s+([^]+)$/;

/** Only the filters that say something of a value are kept. */
function withoutFilters(expression: string): string {
  const inner = expression.replace(/\(([^()|]+\|[^()|][^()]*)\)/g, (_, piped: string) => `(${withoutFilters(piped)})`);
  const [subject = '', ...filters] = splitOutside(inner.replace(/^\s*::/, ''), '|');
  return filters.reduce((value, filter) => {
    const name = /\w+/.exec(filter)?.[0];
    if (name === 'translate' || name === 'i18n') return `$translate(${value})`;
    if (name === 'date') return `new Date(${value})`;
    return name === 'number' || name === 'currency' ? `(${value}).toFixed()` : value;
  }, subject);
}

function dialectOf(expressions: Expressions): Dialect {
  const code = (text: string, locals: ReadonlySet<string>): string => scoped(withoutFilters(text), locals);
  const value = (text: string, at: Stretch, locals: ReadonlySet<string>): Piece =>
    expressions.value(/^\/.*\/\w*$/.test(text) ? text : code(text, locals), at);

  function loop(text: string, at: Stretch, locals: Set<string>): Wrapper | undefined {
    const [, single, paired, list] = REPEAT.exec(text) ?? [];
    const item = single ?? paired;
    if (!item || !list) return undefined;
    const source = value(list, at, locals);
    locals.add(item);
    return (inner) => writeEach(paired ? ['Object.values(', source, ')'] : source, item, inner);
  }

  function attribute({ name, value: text, at }: MarkupAttribute, element: Building): boolean {
    const { props, locals, around, attributes } = element;
    // A loop declares its name for all of its element's attributes.
    if (at === attributes[0]!.at) {
      const repeat = attributes.find((one) => /^(?:ng-repeat(?:-start)?|dir-paginate)$/.test(one.name));
      const wrapper = repeat && loop(repeat.value, repeat.at, locals);
      if (wrapper) around.push(wrapper);
    }
    const own = (): Piece => value(text, at, locals);
    const [event, bound] = [EVENT.exec(name)?.[1], BOUND.exec(name)?.[1]];
    if (event) props.set(handlerKey(event), writeHandler(expressions.statements(code(text, locals), at)));
    else if (bound) props.set(bound, own());
    else if (/^ng-(?:if|show|hide)$/.test(name)) {
      const test = own();
      around.push((inner) => writeIf(name === 'ng-hide' ? ['!', test] : test, inner));
    } else if (name === 'ng-model') {
      props.set('value', own());
      if (!props.has('onChange')) props.set('onChange', writeHandler(''));
      props.set('onInput', writeHandler(expressions.statements(`${code(text, locals)}=event.target.value`, at)));
    } else if (/^ng-bind(?:-html)?$/.test(name)) element.content = own();
    else if (name === 'translate' && text && text !== name) element.content = ['$translate(', quoted(text, at), ')'];
    else if (name === 'ng-options') {
      const [, chosen = '', label = chosen, repeat = ''] = OPTIONS.exec(text) ?? [];
      element.content = loop(repeat, at, locals)?.(listed([value(chosen, at, locals), value(label, at, locals)]));
    } else if (name === 'ng-include' || (name === 'src' && element.tag === 'ng-include')) {
      if (text) props.set('templateUrl', own());
    } else if (name === 'ng-controller') props.set('controller', quoted(text, at));
    else if (name === 'ui-sref') props.set('route', quoted(text.replace(/\(.*/s, ''), at));
    else if (name === 'ng-message') props.set('class', quoted('error', at));
    else if (name === 'ng-href') {
      element.props.set('href', quoted(text.replace(/\{\{.*?\}\}/g, ':param'), at));
    } else if (/^ng-(?:class|style|switch)$/.test(name)) props.set(name, own());
    else if (!name.startsWith('ng-') && !isPlainAttribute(name) && !/^(?:on|aria-|style$|translate)/.test(name)) {
      // A directive's, and most often an expression.
      const isPath = /^!?[a-z_$][\w$.]*(?:\([\w$., ]*\))?$/i.test(text) && text !== name;
      props.set(name.replace(/^data-/, ''), isPath ? own() : quoted('', at));
    } else return false;
    return true;
  }

  return {
    interpolation: /\{\{([^]+?)\}\}/g,
    interpolate: (match, at, locals) => value(match[1]!, at, locals),
    attribute,
  };
}

export const angularjs: TemplateLanguage = {
  name: 'AngularJS',
  isUsed: (tree) =>
    tree.named('angular').length > 0 &&
    methodCalls(tree, 'module').some((call) => tree.kind(argument(tree, call, 0)) === Kind.String),
  fits: ({ text, node }) =>
    /\bng-[a-z]|\{\{|\stranslate\b/.test(text) ||
    (node > 0 && /^\s*<[^]*<\/[\w-]+>\s*$/.test(text) && !text.includes('<svg')),
  translate: (source, expressions) => translateMarkup(source, expressions, dialectOf(expressions)),
};
