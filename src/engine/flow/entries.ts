// Reads what evaluated objects and lists hold.
import type { Evaluator } from '../evaluate/evaluator.ts';
import { memberOf } from '../evaluate/members.ts';
import { keysOf } from '../evaluate/objects.ts';
import type { Node } from '../syntax/kinds.ts';
import { alternativesOf } from '../values/choice.ts';
import { wholeString } from '../values/text.ts';
import { UNDEFINED, type Value } from '../values/value.ts';

/** An object's known entries: a route's options, an element's props or a field's rules. */
export class Entries {
  private readonly keys: ReadonlyMap<string, Node>;

  constructor(
    private readonly ev: Evaluator,
    private readonly owner: Value,
  ) {
    this.keys = new Map(keysOf(ev, owner).map((key) => [key.name, key.node]));
  }

  get names(): string[] {
    return [...this.keys.keys()];
  }

  has(name: string): boolean {
    return this.keys.has(name);
  }

  /** The Property, or 0. */
  site(name: string): Node {
    return this.keys.get(name) ?? 0;
  }

  /** The expressions under those of some keys that it has. */
  code(names: readonly string[]): Node[] {
    return names.filter((name) => this.has(name)).map((name) => this.site(name) + 1);
  }

  value(name: string): Value {
    return this.has(name) ? memberOf(this.ev, this.owner, name) : UNDEFINED;
  }

  text(name: string): string | undefined {
    return onlyText(this.value(name));
  }

  within(name: string): Entries {
    return new Entries(this.ev, this.value(name));
  }
}

/** The string, if a value can be just one. */
export function onlyText(value: Value): string | undefined {
  const texts = alternativesOf(value).flatMap((one) => wholeString(one) ?? []);
  return texts.length === 1 ? texts[0] : undefined;
}

/** Whatever a value can be or hold as a list, however deep. */
export function flatten(value: Value, depth = 0): Value[] {
  if (depth > 6) return [];
  return alternativesOf(value).flatMap((one) => {
    if (one.kind === 'cell') return flatten(one.content(), depth + 1);
    if (one.kind !== 'list') return [one];
    return [...one.items.flatMap((item) => flatten(item(), depth + 1)), ...(one.rest ? [one.rest] : [])];
  });
}
