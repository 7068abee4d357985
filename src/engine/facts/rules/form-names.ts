// A name for a form that the engineer can find it by.
import { isReadableName } from '../../link/modules.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';
import { titleOf, wordsOf } from '../entities/names.ts';
import type { Reading } from '../reading.ts';
import type { RequestFact } from '../requests/request.ts';
import { findSchemas } from '../schemas/schemas.ts';
import { statementOf } from './homes.ts';
import { isElement, textShownBy } from './labels.ts';

const spelled = (name: string): string => titleOf(wordsOf(name.replace(/^app-|^use(?=[A-Z])/, '')).join(' '));

/** Vue's `__name` and `name`, and Angular's selector. */
function componentName({ ev: { tree } }: Reading, home: Node): string | undefined {
  for (let node = home; node < tree.after(home); node++) {
    if (tree.kind(node) !== Kind.Property) continue;
    const key = tree.text(node);
    if (key === 'selectors') return tree.text(node + 3) || undefined;
    const isOptions = key === 'name' && ['data', 'setup', 'methods', 'components', 'computed'].some((option) => propertyValue(tree, tree.parent(node), option));
    const name = (key === '__name' || isOptions) && tree.kind(node + 1) === Kind.String ? tree.text(node + 1) : '';
    if (name && name !== 'index' && !tree.contains(home, tree.enclosing(node, Kind.Function))) return name;
  }
  return undefined;
}

/** The title of the dialog or page around an input, or else the last heading before it. */
function heading(reading: Reading, input: Node): string | undefined {
  const { ev } = reading;
  const { tree } = ev;
  const statement = statementOf(ev, input);
  let found: string | undefined;
  for (let node = statement; node < input; node++) {
    const isTitle = tree.kind(node) === Kind.Property && /^(?:title|header|heading|headerText)$/.test(tree.text(node));
    const element = isTitle ? tree.parent(tree.parent(node)) : tree.parent(node);
    if (isTitle && tree.contains(element, input) && isElement(ev, element)) found ??= textShownBy(reading, node + 1);
    else if (tree.kind(node) === Kind.String && /^h[1-4]$/.test(tree.text(node))) found = textShownBy(reading, element) ?? found;
  }
  return found;
}

function listing(kind: string, fields: readonly string[]): string {
  const names = [...new Set(fields)];
  return `${kind} with ${names.slice(0, 3).join(', ')}${names.length > 3 ? ', …' : ''}`;
}

export type FormNamer = (home: Node, firstInput: Node, fields: readonly string[]) => string;

export function formNamer(reading: Reading, requests: readonly RequestFact[]): FormNamer {
  const { ev } = reading;
  const { tree, bindings } = ev;
  const schemas = new Map(findSchemas(ev).map((schema) => [schema.site, schema]));
  const writes = requests.filter(({ method, path }) => method && path && method !== 'GET' && method !== 'DELETE');
  return (home, firstInput, fields) => {
    const schema = schemas.get(home);
    if (schema) return schema.name && schema.name !== 'properties' ? spelled(schema.name) : listing('Schema', schema.fields.map((field) => field.name));
    const declared = componentName(reading, home);
    const titled = declared ? spelled(declared) : heading(reading, firstInput);
    if (titled) return titled;
    const sent = new Set(writes.filter(({ chain }) => chain.some((site) => tree.contains(home, site))).map(({ method, path }) => `${method} ${path}`));
    if (sent.size && sent.size < 3) return `Form for ${[...sent].sort()[0]}`;
    const label = tree.kind(home) === Kind.Declarator ? bindings.label(bindings.of(home + 1)) : undefined;
    return label && isReadableName(label) && label.length > 4 ? spelled(label) : listing('Form', fields);
  };
}
