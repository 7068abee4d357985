// Knockout's bindings: https://knockoutjs.com/documentation/binding-syntax.html

import { Expressions, scoped, splitOutside } from '../expressions.ts';
import type { TemplateLanguage, TemplateSource } from '../language.ts';
import {
  handlerKey,
  translateMarkup,
  type Block,
  type Building,
  type Dialect,
  type MarkupAttribute,
  type Wrapper,
} from '../markup.ts';
import { listed, SCOPE, writeEach, writeHandler, writeIf, writeWith, type Piece, type Stretch } from '../writing.ts';

const EDITS = new Set(['value', 'textInput', 'checked', 'selectedOptions']);

function dialectOf({ text: html }: TemplateSource, expressions: Expressions): Dialect {
  const value = (text: string, at: Stretch): Piece =>
    expressions.value(scoped(text.replace(/\$(?:data|parent|root|component)\b/g, 'this'), new Set()), at);
  const bindingsIn = (text: string): [name: string, expression: string][] =>
    splitOutside(text, ',').flatMap((entry) => {
      const [name = '', ...rest] = splitOutside(entry, ':');
      return rest.length ? [[name.trim().replace(/['"]/g, ''), rest.join(':').trim()]] : [];
    });

  /** The bindings that decide whether, and how often, some content is shown. */
  function control(name: string, text: string, at: Stretch): Wrapper | undefined {
    if (/^(?:if|ifnot|visible|hidden)$/.test(name)) {
      const test = value(text, at);
      return (inner) => writeIf(name === 'ifnot' || name === 'hidden' ? ['!', test] : test, inner);
    }
    if (name !== 'foreach' && name !== 'with' && name !== 'using') return undefined;
    const subject = value(
      text.startsWith('{') ? (new Map(bindingsIn(text.slice(1, -1))).get('data') ?? 'null') : text,
      at,
    );
    return (inner) => (name === 'foreach' ? writeEach : writeWith)(subject, SCOPE, inner);
  }

  function attribute({ name: key, value: all, at }: MarkupAttribute, element: Building): boolean {
    if (key !== 'data-bind') return false;
    const { props } = element;
    for (const [name, text] of bindingsIn(all)) {
      const wrapper = control(name, text, at);
      if (wrapper) (name === 'visible' || name === 'hidden' ? element.around : element.aroundChildren).push(wrapper);
      else if (name === 'text' || name === 'html') element.content = value(text, at);
      else if (name === 'click' || name === 'submit') props.set(handlerKey(name), value(text, at));
      else if (EDITS.has(name)) props.set('value', value(text, at)).set('onChange', writeHandler(''));
      else if (name === 'attr')
        for (const [own, code] of bindingsIn(text.slice(1, -1))) props.set(own, value(code, at));
      else props.set(name, value(text, at));
    }
    return true;
  }

  function comment(at: Stretch): Block | undefined {
    const [, closes, bindings = ''] = /^<!--\s*(\/)?ko\b([^]*)-->$/.exec(html.slice(at.start, at.end)) ?? [];
    if (closes) return { kind: 'close' };
    const [name, text] = bindingsIn(bindings)[0] ?? [];
    return name
      ? { kind: 'open', wrap: control(name, text!, at) ?? ((inner) => listed([value(text!, at), inner])) }
      : undefined;
  }

  return { attribute, comment };
}

export const knockout: TemplateLanguage = {
  name: 'Knockout',
  isUsed: (tree) => tree.named('applyBindings').length > 0,
  fits: ({ text }) => /\sdata-bind=|<!--\s*ko\s/.test(text),
  translate: (source, expressions) => translateMarkup(source, expressions, dialectOf(source, expressions)),
};
