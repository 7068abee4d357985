// Code that the app loads while it runs, and that the input lacks.

import type { Evaluator } from '../../evaluate/evaluator.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { isEmbeddedService } from '../../input/hosts.ts';
import { baseName } from '../../input/names.ts';
import { Kind } from '../../syntax/kinds.ts';
import { argument, assignedTo } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { printText } from '../../values/text.ts';

export function reportAbsentCode(ev: Evaluator): void {
  const { tree, program, ledger } = ev;
  const present = new Set(program.input.paths.map(baseName));
  const assigned = namedInApp(ev, ['src'], Kind.Member).map((member) => assignedTo(tree, member));
  const given = namedInApp(ev, ['Worker', 'importScripts', 'getScript']).map((name) =>
    tree.parent(name) === name - 1 ? argument(tree, name - 1, 0) : 0,
  );
  const imported = [...tree.all(Kind.Import)]
    .filter((node) => !ev.origins.isLibrary(node) && !ev.bindings.of(node))
    .map((node) => node + 1);
  for (const site of [...assigned, ...given, ...imported].filter(Boolean)) {
    const url = printText(alternativesOf(ev.briefly(site, undefined))[0]!);
    const name = /([\w.-]+\.m?js)(?:\?.*)?$/.exec(url)?.[1];
    if (
      !name ||
      present.has(name) ||
      isEmbeddedService(/^(?:\w+:)?\/\/([^/]+)/.exec(url)?.[1] ?? '') ||
      (imported.includes(site) && url.startsWith('.'))
    )
      continue;
    const reason = `The code loads ${name}, which is not in the input.`;
    ledger.gap(null, site, {
      cause: 'missing-chunk',
      reason,
      remedy: 'Add that file, or record a HAR while you visit every screen.',
    });
  }
  for (const { language, unread, fn } of program.templates) {
    const reason = `These expressions in ${language} templates could not be read.`;
    for (const span of ev.origins.isLibrary(fn) ? [] : unread)
      ledger.gap('routes', span, { cause: 'not-understood', reason, remedy: 'Read the templates at these places.' });
  }
}
