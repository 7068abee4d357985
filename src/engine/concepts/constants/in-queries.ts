// Page sizes that are written into an address: `"/orders?limit=50"`.
import { PAGE_PARAMETERS } from '../../lexicon/constants.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { matchingInApp } from '../../flow/app-code.ts';
import { methodName } from '../../syntax/shapes.ts';
import type { Meaning, Surroundings } from './meaning.ts';
import { inPlace } from './owners.ts';
import { requestNames, requestsFor, onlyListAround } from './requests.ts';

function pageSizeAt(around: Surroundings, site: Node, parameter: string): Meaning | undefined {
  const { ev } = around.reading;
  const given = requestsFor(around, site);
  const requests = given.length || /^(?:size|count)$/.test(parameter) ? given : onlyListAround(around, site);
  const subject = requestNames(requests);
  const pageSize = { kind: 'page-size', what: 'page size', site } as const;
  if (subject) return { ...pageSize, whose: `of ${subject}`, requests, inferred: false };
  if (parameter === 'size' || parameter === 'count') return undefined;
  const path = /^[\w/-]{4,}(?=\?)/.exec(ev.tree.text(site))?.[0];

  return { ...pageSize, whose: path ? `of ${path}` : inPlace(ev, site), inferred: true };
}

export function* queryMeanings(around: Surroundings): Iterable<readonly [value: number, meaning: Meaning]> {
  const { ev } = around.reading;
  // `query.set("limit","40")` and `{limit:"40"}`
  for (const site of matchingInApp(ev, /^[1-9]\d+$/, 5, Kind.String)) {
    const isSet = /^(?:set|append)$/.test(methodName(ev.tree, ev.tree.parent(site)));
    const parameter = isSet || ev.tree.kind(site - 1) === Kind.Property ? ev.tree.text(site - 1) : '';
    const meaning = PAGE_PARAMETERS.test(parameter) && parameter !== 'top' && pageSizeAt(around, site, parameter);
    if (meaning) yield [Number(ev.tree.text(site)), meaning];
  }
  for (const site of matchingInApp(ev, /[?&]\w+=\d/, 300, Kind.String)) {
    for (const [, parameter = '', digits] of ev.tree.text(site).matchAll(/[?&](\w+)=(\d+)(?=&|$)/g)) {
      const meaning = PAGE_PARAMETERS.test(parameter) && Number(digits) >= 2 && pageSizeAt(around, site, parameter);
      if (meaning) yield [Number(digits), meaning];
    }
  }
}
