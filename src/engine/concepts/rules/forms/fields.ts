// Finds the input that a condition is about.
import { tabled } from '../../../evaluate/evaluator.ts';
import { NAME_ATTRIBUTES } from '../../../lexicon/validation.ts';
import { groupBy } from '../../../spec/grouping.ts';
import { BindingKind, Kind, type Node } from '../../../syntax/kinds.ts';
import { argument, callOf } from '../../../syntax/shapes.ts';
import type { Reading } from '../../../flow/reading.ts';
import { type Subject, subjectAt } from '../conditions/subjects.ts';
import type { Control } from './controls.ts';
import { nameOfControl } from './field-names.ts';

/** What a parameter is given, where its function is called by its variable. */
const argumentsFor = tabled((ev, binding: number): Subject[] => {
  const { tree, bindings } = ev;
  const fn = bindings.owner(binding);
  if (bindings.kind(binding) !== BindingKind.Parameter || tree.kind(fn - 2) !== Kind.Declarator) return [];
  const index = tree.position(bindings.declaration(binding));
  return bindings
    .reads(bindings.of(fn - 1))
    .flatMap((read) => subjectAt(ev, argument(tree, callOf(tree, read), index)) ?? []);
});

export class Fields {
  readonly byHome: ReadonlyMap<Node, readonly Control[]>;
  private readonly bySubject: ReadonlyMap<string | undefined, readonly Control[]>;
  private readonly names = new Map<Control, string | undefined>();

  constructor(
    private readonly reading: Reading,
    controls: readonly Control[],
  ) {
    this.byHome = groupBy(controls, (control) => control.home);
    this.bySubject = groupBy(controls, (control) => control.subject?.key);
  }

  nameOf(control: Control): string | undefined {
    if (!this.names.has(control))
      this.names.set(control, this.innerName(control) ?? nameOfControl(this.reading, control));
    return this.names.get(control);
  }

  /** A wrapper that only adds a label and rules is the field of the one input inside it. */
  private innerName(wrapper: Control): string | undefined {
    if (wrapper.subject || NAME_ATTRIBUTES.some((key) => wrapper.attributes.has(key))) return undefined;
    const inner = this.byHome
      .get(wrapper.home)!
      .filter((control) => control !== wrapper && this.reading.ev.tree.contains(wrapper.site, control.site));
    return inner.length === 1 ? this.nameOf(inner[0]!) : undefined;
  }

  /** The input that edits a value, or else the one in the same component that has its name. */
  editing(subject: Subject, home: Node): Control | undefined {
    const given = subject.binding ? argumentsFor(this.reading.ev, subject.binding) : [];
    const bound = [subject, ...given].map(({ key }) => this.bySubject.get(key)?.[0]).find(Boolean);
    if (bound || !subject.name) return bound;
    return this.byHome.get(home)?.find((control) => !control.subject && this.nameOf(control) === subject.name);
  }
}
