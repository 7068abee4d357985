import type { Page, PageElement } from '../../input/types.ts';
import { literal } from '../../values/value.ts';
import { addressOf } from './address.ts';
import type { RequestFact } from './request.ts';

const CONTROLS = new Set(['input', 'select', 'textarea', 'button']);

function formAround(element: PageElement): PageElement | undefined {
  let around = element.parent;
  while (around && around.tag !== 'form') around = around.parent;
  return around;
}

/** The forms of an HTML page that the browser itself submits. */
export function formsIn({ elements }: Page): RequestFact[] {
  return elements.flatMap((form): RequestFact[] => {
    const action = form.tag === 'form' ? form.attributes.get('action') : undefined;
    const address = action && addressOf(literal(action.value));
    if (!address?.fixed) return [];
    const method = form.attributes.get('method')?.value.toUpperCase() === 'POST' ? 'POST' : 'GET';
    const names = elements
      .filter((control) => CONTROLS.has(control.tag) && formAround(control) === form)
      .flatMap((control) => control.attributes.get('name')?.value ?? []);
    const { path, origin, base } = address;
    const fields =
      method === 'GET' ? { query: names, body: [] } : { query: [], body: names.map((name) => ({ name, site: 0 })) };
    return [
      {
        protocol: 'http',
        method,
        path,
        origin,
        base,
        ...fields,
        headers: [],
        inferred: false,
        anchor: 0,
        chain: [],
        pieces: [],
        span: form.span,
      },
    ];
  });
}
