// What a field is called: by the code if a name survived, otherwise by its label.
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { isReadableName } from '../../../link/modules.ts';
import { LABEL_ATTRIBUTES, NAME_ATTRIBUTES, VAGUE_FIELD } from '../../../lexicon/validation.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { wholeString } from '../../../values/text.ts';
import { labelAround, textShownBy, tidyLabel } from '../../views/labels.ts';
import { messageAt } from '../../messages/message-at.ts';
import type { Reading } from '../../../flow/reading.ts';
import { type Subject, subjectAt } from '../conditions/subjects.ts';
import type { Control } from './controls.ts';

export function isFieldName(name: string): boolean {
  return (
    (isReadableName(name) || /^(?:id|ip|to|ttl|[a-z]+[A-Z][a-z]+)$/.test(name)) &&
    /^[a-z_][\w.-]*$/i.test(name) &&
    !VAGUE_FIELD.test(name)
  );
}

/** `emailInput` and `form-email-field` are about `email`. */
export function withoutWidget(name: string): string {
  return name.replace(
    /(?<=...)(?:[-_](?:input|field|select|slider)|Input|Field|(?:Form)?Control|Ctrl|Ref)+$|^(?:form|input)[-_]/g,
    '',
  );
}

/** State has no name of its own, but is sent or returned under one: `{title:e.trim()}`. */
function keyHolding(ev: Evaluator, subject: Subject): string | undefined {
  const { tree, bindings } = ev;
  const keys = bindings.reads(subject.binding ?? 0).flatMap((read) => {
    let entry = tree.parent(read);
    for (let hops = 0; hops < 3 && tree.kind(entry) !== Kind.Property; hops++) entry = tree.parent(entry);
    if (tree.kind(entry) !== Kind.Property || subjectAt(ev, entry + 1)?.key !== subject.key) return [];
    const object = tree.parent(entry);
    const isProps =
      tree.kind(tree.parent(object)) === Kind.Call &&
      tree.position(object) === 2 &&
      /^(?:jsxs?|createElement|)$/.test(tree.text(tree.parent(object) + 1));
    return !isProps && isFieldName(tree.text(entry)) ? [tree.text(entry)] : [];
  });
  return new Set(keys).size === 1 ? keys[0] : undefined;
}

export function nameOfSubject(ev: Evaluator, subject: Subject | undefined): string | undefined {
  if (subject?.binding) return keyHolding(ev, subject);
  return subject && isFieldName(subject.name) ? withoutWidget(subject.name) : undefined;
}

const asName = (label: string | undefined): string | undefined =>
  label && !label.includes('{') && label.split(' ').length < 7 ? label : undefined;

export function nameOfControl(reading: Reading, { site, attributes, subject }: Control): string | undefined {
  const { ev } = reading;
  const { tree } = ev;
  const under = (keys: readonly string[]): Node[] => keys.flatMap((key) => attributes.get(key) ?? []);
  const written = (keys: readonly string[]): string | undefined =>
    under(keys)
      .map((node) => wholeString(ev.valueOf(tree.kind(node) === Kind.Array ? tree.last(node) : node)) ?? '')
      .filter((name) => /^[a-z_][\w.[\] -]+$/i.test(name) && !name.endsWith('Form'))
      .map((name) => (/^[A-Z]+_[A-Z_]+_ID$/.test(name) ? name.slice(0, -3).toLowerCase() : name))
      .map(withoutWidget)[0];
  const isDescribed = tree.kind(site) === Kind.Object;
  const label = (): string | undefined =>
    under(LABEL_ATTRIBUTES)
      .map((node) => textShownBy(reading, node))
      .find(Boolean);
  const hint = (): string | undefined => {
    const text = tidyLabel(messageAt(reading, attributes.get('placeholder') ?? 0)?.text);
    return /^(?:Enter|Type|Choose|Select) (?:an? |the |your )?([\p{L} ]{3,30})\.*$/u.exec(text ?? '')?.[1];
  };
  return (
    written(isDescribed ? [...NAME_ATTRIBUTES, 'key', 'id'] : NAME_ATTRIBUTES) ??
    nameOfSubject(ev, subject) ??
    asName(label()) ??
    asName(labelAround(reading, site)) ??
    written(['id', 'data-test-id', 'data-testid']) ??
    hint()
  );
}
