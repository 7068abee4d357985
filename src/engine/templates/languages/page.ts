// A plain page: its forms and inline handlers, and htmx's attributes (https://htmx.org/reference/).

import type { TemplateLanguage } from '../language.ts';
import { translateMarkup, type Building, type MarkupAttribute } from '../markup.ts';
import { placed, quoted, writeHandler } from '../writing.ts';

/** A framework drew these pages from components that the scripts hold too. */
const PRERENDERED =
  /__next_f|__NEXT_DATA__|__NUXT|data-reactroot|data-server-rendered|__sveltekit|ng-server-context|__remixContext|__reactRouterContext/;
const MILLISECONDS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000 };

function htmx({ name, value, at }: MarkupAttribute, { tag, attributes, props }: Building): boolean {
  const method = /^hx-(get|post|put|patch|delete)$/.exec(name)?.[1];
  if (!method) return false;
  const other = (key: string): MarkupAttribute | undefined => attributes.find((one) => one.name === key);
  if (tag === 'form') {
    props.set('action', quoted(value, at)).set('method', quoted(method, at));
    return true;
  }
  const [question, trigger] = [other('hx-confirm'), other('hx-trigger')];
  const send = placed(at, `fetch(${JSON.stringify(value)},{method:"${method.toUpperCase()}"})`);
  const [, count, unit = ''] = /every\s+([\d.]+)(ms|s|m)\b/.exec(trigger?.value ?? '') ?? [];
  if (count)
    props.set('onLoad', placed(trigger!.at, ['setInterval(()=>', send, `,${Number(count) * MILLISECONDS[unit]!})`]));
  else
    props.set(
      'onClick',
      writeHandler(question ? ['confirm(', quoted(question.value, question.at), ')&&', send] : send),
    );
  return true;
}

export const page: TemplateLanguage = {
  name: 'HTML',
  isUsed: () => true,
  fits: ({ text, isPage, node }) =>
    !node &&
    (!isPage ||
      (/<(?:form|input|select|button|table|h[1-3])\b|\s(?:on[a-z]+|(?:data-)?hx-\w+)=/i.test(text) &&
        !PRERENDERED.test(text))),
  translate: (source, expressions) => translateMarkup(source, expressions, { attribute: htmx }),
};
