// Parts of an address that the app reads at start from a JSON file which is shipped with it.

import { tabled, type Evaluator } from '../../evaluate/evaluator.ts';
import { appTexts } from '../../flow/app-code.ts';
import { parseJson } from '../../input/json.ts';
import { baseName } from '../../input/names.ts';
import type { TextFile } from '../../input/types.ts';
import { Kind } from '../../syntax/kinds.ts';
import { partsOf, textOf } from '../../values/text.ts';
import { literal, type Value } from '../../values/value.ts';

const LARGEST_SETTINGS = 5000;

const settingsOf = tabled((ev, _: undefined): Map<string, unknown> => {
  const isFetched = ({ path }: TextFile): boolean =>
    appTexts(ev, Kind.String).some((text) => text.length < 100 && text.endsWith(baseName(path)));
  const files = ev.program.input.data.filter(
    (file) => file.text.length < LARGEST_SETTINGS && /config|settings|env/i.test(file.path) && isFetched(file),
  );
  return new Map(files.flatMap(({ text }) => Object.entries(parseJson(text) ?? {})));
});

/** Fills the holes of a URL that are named for a path in such a file. */
export function withSettings(ev: Evaluator, url: Value): Value {
  const filled = partsOf(url).map((part) => {
    const setting =
      part.kind === 'read' && /(?:path|url|uri|endpoint)$/i.test(part.name)
        ? settingsOf(ev, undefined).get(part.name)
        : undefined;
    return typeof setting === 'string' ? literal(setting, part.node) : part;
  });
  return textOf(filled, url.node);
}
