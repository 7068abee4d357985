// Browserify, Parcel 1, and Parcel 2 without scope hoisting: `run({1:[function(require,module,exports){…},{"./a":2}]},…)`.

import { Kind, type Node } from '../../syntax/kinds.ts';
import type { Syntax } from '../../syntax/read-syntax.ts';
import type { Tree } from '../../syntax/tree.ts';
import { linkMapped, type MappedModule } from '../mapped-tables.ts';
import { Modules } from '../modules.ts';

function entryAt(tree: Tree, entry: Node): MappedModule[] {
  const [factory = 0, map = 0] = tree.kind(entry + 1) === Kind.Array ? tree.children(entry + 1) : [];
  return tree.kind(factory) === Kind.Function && tree.kind(map) === Kind.Object
    ? [{ id: tree.text(entry), factory, map }]
    : [];
}

export function linkBrowserify(syntax: Syntax, modules: Modules): void {
  const { tree } = syntax;
  if (!tree.named('MODULE_NOT_FOUND').length) return;
  const tables = tree
    .all(Kind.Object)
    .filter(
      (object) =>
        tree.kind(object + 3) === Kind.Function &&
        tree.kind(tree.parent(object)) === Kind.Call &&
        entryAt(tree, object + 1).length,
    );
  const isParcel = tree.texts.some((text) => text.startsWith('parcelRequire'));
  const all = Array.from(tables, (table) => tree.children(table).flatMap((entry) => entryAt(tree, entry)));
  if (all.length) modules.noteFormat(isParcel ? 'Parcel' : 'Browserify', tables[0]!);
  // Browserify numbers each bundle's modules from 1, and lets others require by name.
  for (const table of isParcel ? [all.flat()] : all) linkMapped(syntax, modules, table);
}
