// Where the code tests what a place holds against a word, or gives it one.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { setterReads } from '../../evaluate/modelled.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName, returnsOf } from '../../syntax/shapes.ts';
import type { Place } from '../entities/place.ts';
import type { Places } from '../entities/places.ts';
import type { Schema } from '../schemas/schema.ts';
import { findSchemas } from '../schemas/schemas.ts';
import { isWord, type Word, wordAt, wordsIn } from './constants.ts';
import { keysOfTable, wordsOfList } from './declarations.ts';
import { roleOfName } from './state-names.ts';

export interface Mention extends Word {
  readonly how: 'declared' | 'tested' | 'listed' | 'initial' | 'set' | 'given';
  readonly site: Node;
  readonly place: Place;
  /** The site again, or for a key of a table, where the table is looked in. */
  readonly use: Node;
}

export interface Test {
  readonly subject: Node;
  readonly words: readonly Word[];
  /** Whether the test holds when the subject is one of the words. */
  readonly positive: boolean;
}

/** `x.status==="paid"`, `["a","b"].includes(x.status)`, and `x.status.includes("a")` for a list of flags. */
export function testAt(ev: Evaluator, node: Node): Test | undefined {
  const { tree } = ev;
  if (tree.kind(node) === Kind.Binary) {
    const operator = tree.text(node);
    if (!/^[=!]==?$/.test(operator)) return undefined;
    const right = tree.next(node + 1);
    const last = wordAt(ev, right);
    const word = last ?? wordAt(ev, node + 1);
    return word && { subject: last ? node + 1 : right, words: [word], positive: operator.startsWith('=') };
  }
  const method = methodName(tree, node);
  if (method !== 'includes' && method !== 'has') return undefined;
  const given = argument(tree, node, 0);
  const word = wordAt(ev, given);
  if (word)
    return tree.is(node + 2, Kind.Member, 'status') ? { subject: node + 2, words: [word], positive: true } : undefined;
  const held = definitionOf(ev, node + 2);
  const words = wordsOfList(ev, tree.kind(held) === Kind.New ? argument(tree, held, 0) : held);
  return words.length ? { subject: given, words, positive: true } : undefined;
}

const MAY_GIVE_WORDS = new Set([Kind.String, Kind.Name, Kind.Member, Kind.Conditional, Kind.Logical, Kind.Function]);

class Collector {
  readonly mentions: Mention[] = [];

  constructor(private readonly places: Places) {}

  visit(node: Node): void {
    const { ev, tree } = this.places;
    switch (tree.kind(node)) {
      case Kind.Binary:
        return this.addTest(node);
      case Kind.Call:
        this.addTest(node);
        return this.addCall(node);
      case Kind.Switch:
        for (const branch of tree.children(node, 1)) this.add('tested', branch + 1, () => this.subject(node + 1));
        return;
      case Kind.Index:
        for (const word of tree.kind(tree.last(node)) === Kind.Number ? [] : keysOfTable(ev, node + 1)) {
          this.push('listed', word, word.site, this.subject(tree.last(node)), node);
        }
        return;
      case Kind.Assign:
        if (tree.text(node) === '=' && tree.kind(node + 1) !== Kind.Index)
          this.add('set', tree.last(node), () => this.places.of(node + 1));
        return;
      case Kind.Declarator:
        if (tree.kind(tree.next(node + 1)) === Kind.Conditional)
          this.add('given', tree.last(node), () => this.places.of(node + 1));
        return;
      case Kind.Property:
        return this.addProperty(node);
      default:
    }
  }

  /** `x.status.toLowerCase()` stands for `x.status`. */
  private subject(node: Node): Place | undefined {
    const { tree } = this.places;
    return this.places.of(/^to(?:Lower|Upper)Case$/.test(methodName(tree, node)) ? node + 2 : node);
  }

  private push(
    how: Mention['how'],
    { text, enumeration }: Word,
    site: Node,
    place: Place | undefined,
    use = site,
  ): void {
    if (place && place.root.kind !== 'foreign') this.mentions.push({ text, enumeration, how, site, place, use });
  }

  private add(how: Mention['how'], value: Node, place: () => Place | undefined): void {
    for (const word of wordsIn(this.places.ev, value)) this.push(how, word, word.site, place());
  }

  private addTest(node: Node): void {
    const test = testAt(this.places.ev, node);
    for (const word of test?.words ?? []) this.push('tested', word, node, this.subject(test!.subject));
  }

  private addCall(call: Node): void {
    const { places } = this;
    const { ev, tree } = places;
    const first = tree.next(call + 1);
    if (behaviourAt(ev, call) === 'state') {
      const state = (): Place | undefined => places.elementOf(places.of(call));
      this.add('initial', first, state);
      for (const setter of setterReads(ev, call)) this.add('set', argument(tree, callOf(tree, setter), 0), state);
    } else if (first && !tree.next(first)) {
      const method = methodName(tree, call);
      if (method === 'set' || method === 'next') this.add('set', first, () => places.of(call + 2));
      else if (ev.origins.isLibrary(ev.bindings.declaration(ev.bindings.of(call + 1)))) {
        this.add('initial', first, () => (places.of(call)?.node === call ? places.of(call) : undefined));
      }
    }
  }

  addSchema({ site, fields }: Schema): void {
    const { places } = this;
    for (const field of fields) {
      const words = (field.values ?? []).filter((value) => typeof value === 'string').filter(isWord);
      const owner = words.length > 1 ? places.of(site) : undefined;
      for (const text of owner ? words : []) {
        this.push('declared', { text, enumeration: 0 }, field.site, places.member(owner!, field.name, field.site));
      }
    }
  }

  /** `{status:"paid"}`, `{method:Method.Card}`, and a getter that returns words. */
  private addProperty(entry: Node): void {
    const { places } = this;
    const { ev, tree } = places;
    const holder = tree.parent(entry);
    if (tree.kind(holder) === Kind.ObjectPattern || !MAY_GIVE_WORDS.has(tree.kind(entry + 1))) return;
    const role = roleOfName(ev, tree.text(entry));
    if (role !== 'lifecycle' && !(role && wordAt(ev, entry + 1)?.enumeration)) return;
    for (const value of tree.kind(entry + 1) === Kind.Function ? returnsOf(tree, entry + 1) : [entry + 1]) {
      this.add('given', value, () => {
        const owner = places.of(holder);
        return owner && places.member(owner, tree.text(entry), entry);
      });
    }
  }
}

export function findMentions(places: Places): Mention[] {
  const collector = new Collector(places);
  for (const [first, after] of places.ev.origins.appRanges) {
    for (let node = first; node < after; node++) collector.visit(node);
  }
  for (const schema of findSchemas(places.ev)) collector.addSchema(schema);
  return collector.mentions;
}
