// A name for a form that the engineer can find it by.
import { returnedFrom } from '../../../evaluate/aliases.ts';
import { templateAround } from '../../../flow/templates.ts';
import { isReadableName } from '../../../link/modules.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { argument } from '../../../syntax/shapes.ts';
import { homeOf, statementOf } from '../../views/homes.ts';
import { isElement, textShownBy } from '../../views/labels.ts';
import { titleOf, wordsOf } from '../../entities/names.ts';
import type { Reading } from '../../../flow/reading.ts';
import type { RequestFact } from '../../requests/request.ts';
import type { Schema } from '../../schemas/schema.ts';
import { findSchemas } from '../../schemas/schemas.ts';
import { findIn, hasAnyKey } from '../../../flow/subtrees.ts';
import type { FieldCheck } from '../rule.ts';
import type { Fields } from './fields.ts';

const MOST_USERS = 4;

const spelled = (name: string): string => titleOf(wordsOf(name.replace(/^app-|^use(?=[A-Z])/, '')).join(' '));

function listing(kind: string, fields: readonly string[]): string {
  const names = [...new Set(fields)];
  return `${kind} with ${names.slice(0, 3).join(', ')}${names.length > 3 ? ', …' : ''}`;
}

interface Heading {
  readonly element: Node;
  readonly text: string;
  /** Whether it is the title of a dialog or a page, which holds its inputs, and not a heading that stands before them. */
  readonly holds: boolean;
}

export class FormNames {
  private readonly schemas: ReadonlyMap<Node, Schema>;
  private readonly writes: readonly RequestFact[];
  private readonly headings = new Map<Node, Heading[]>();

  constructor(
    private readonly reading: Reading,
    private readonly fields: Fields,
    requests: readonly RequestFact[],
  ) {
    this.schemas = new Map(findSchemas(reading.ev).map((schema) => [schema.site, schema]));
    this.writes = requests.filter(({ method, path }) => method && path && method !== 'GET' && method !== 'DELETE');
  }

  /** The form of each of one component's checks. A page can hold several, under headings of their own. */
  of(home: Node, checks: readonly FieldCheck[]): string[] {
    const id = this.formId(home);
    if (id) return checks.map(() => id);
    const schema = this.schemas.get(home);
    const declared = schema ? schema.name : this.componentName(home);
    if (declared && declared !== 'properties') return checks.map(() => spelled(declared));
    if (schema) {
      const names = schema.fields.map((field) => field.name);
      return checks.map(() => listing('Schema', names));
    }
    const controls = this.fields.byHome.get(home) ?? [];
    const named = controls.flatMap((control) => this.fields.nameOf(control) ?? []);
    const whole =
      this.outerName(home, 2, named) ?? listing('Form', named.length ? named : checks.map((check) => check.field));
    return checks.map((check) => {
      const input =
        check.input ?? (controls.find((control) => this.fields.nameOf(control) === check.field) ?? controls[0])?.site;
      return (input && this.headingOver(input)) || whole;
    });
  }

  /** `<form id="booking">` in a page or a template. */
  private formId(home: Node): string | undefined {
    const { ev } = this.reading;
    const { tree } = ev;
    const isId = (node: Node): boolean =>
      tree.is(node, Kind.Property, 'id') &&
      tree.is(tree.parent(node) - 1, Kind.String, 'form') &&
      Boolean(templateAround(ev, node));
    const id = findIn(tree, home, isId);
    return (id && tree.text(id + 1)) || undefined;
  }

  /** Vue's `__name` and `name`, and Angular's selector. */
  private componentName(home: Node): string | undefined {
    const { tree } = this.reading.ev;
    for (let node = home; node < tree.after(home); node++) {
      if (tree.kind(node) !== Kind.Property) continue;
      const key = tree.text(node);

      if (key === 'selectors') return tree.text(node + 3) || undefined;
      const isOptions =
        key === 'name' && hasAnyKey(tree, tree.parent(node), ['data', 'setup', 'methods', 'components', 'computed']);
      const name = (key === '__name' || isOptions) && tree.kind(node + 1) === Kind.String ? tree.text(node + 1) : '';
      // Nuxt names a page after its file, such as `[id]`.
      if (/^(?!index$)[a-z]/i.test(name) && !tree.contains(home, tree.enclosing(node, Kind.Function))) return name;
    }
    return undefined;
  }

  private headingsIn(statement: Node): Heading[] {
    const { ev } = this.reading;
    const { tree } = ev;
    const known = this.headings.get(statement);
    if (known) return known;
    const found: Heading[] = [];
    for (let node = statement; node < tree.after(statement); node++) {
      const holds = tree.kind(node) === Kind.Property && /^(?:title|header|heading|headerText)$/.test(tree.text(node));
      if (!holds && !(tree.kind(node) === Kind.String && /^h[1-4]$/.test(tree.text(node)))) continue;
      const element = holds ? tree.parent(tree.parent(node)) : tree.parent(node);
      // On a plain element or a button, `title` is a tooltip.
      const isTooltip =
        holds && (tree.kind(argument(tree, element, 0)) === Kind.String || tree.size(element) < tree.size(node) + 30);
      const text =
        isElement(ev, element) && !isTooltip ? textShownBy(this.reading, holds ? node + 1 : element) : undefined;
      if (text) found.push({ element, text, holds });
    }
    this.headings.set(statement, found);
    return found;
  }

  private headingOver(input: Node): string | undefined {
    const { tree } = this.reading.ev;
    const scopeOf = ({ element }: Heading): Node =>
      tree.enclosing(tree.enclosing(tree.enclosing(element, Kind.Call), Kind.Call), Kind.Call);
    return this.headingsIn(statementOf(this.reading.ev, input)).findLast((heading) =>
      heading.holds
        ? tree.contains(heading.element, input)
        : heading.element < input && (!scopeOf(heading) || tree.contains(scopeOf(heading), input)),
    )?.text;
  }

  /** By its title or the request that it sends; for a hook or a part of a form, by the components that use it. */
  private outerName(home: Node, levels: number, fields: readonly string[]): string | undefined {
    const { ev } = this.reading;
    const { tree, bindings } = ev;
    // A dialog that a page merely opens does not name the page.
    const isRoot = (element: Node): boolean =>
      (returnedFrom(ev, element) !== 0 && tree.size(element) > 40) || tree.size(element) * 3 > tree.size(home);
    const title = this.headingsIn(home).find(({ element, holds }) => !holds || isRoot(element))?.text;
    if (title) return title;
    const own = this.writes.filter(({ chain }) => chain.some((site) => tree.contains(home, site)));
    const carrying = own.filter(({ body }) => body.some(({ name }) => fields.includes(name)));
    const sent = [...new Set((carrying.length ? carrying : own).map(({ method, path }) => `${method} ${path}`))].sort();
    if (sent.length && sent.length < 3) return `Form for ${sent[0]}`;
    const binding = tree.kind(home) === Kind.Declarator ? bindings.of(home + 1) : 0;
    const label = bindings.label(binding) ?? '';
    if (label.length > 4 && isReadableName(label)) return spelled(label);
    const uses = bindings.reads(binding).filter((read) => homeOf(ev, read) !== home && tree.size(homeOf(ev, read)) > 8);
    if (!binding || !levels || uses.length > MOST_USERS) return undefined;
    const names = uses.flatMap((use) => {
      const user = homeOf(ev, use);
      const declared = this.componentName(user);
      if (declared) return spelled(declared);
      return this.headingOver(use) ?? this.outerName(user, levels - 1, fields) ?? [];
    });
    return names.sort()[0];
  }
}
