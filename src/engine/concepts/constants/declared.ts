// Numbers that the authors set apart: under a name of their own, or as a choice with a caption.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { writesOf } from '../../evaluate/variables.ts';
import { valueUnder } from '../../flow/subtrees.ts';
import { writtenName } from '../../flow/written-names.ts';
import { LAYOUT_WORDS } from '../../lexicon/constants.ts';
import { CAPTION_KEYS } from '../../lexicon/views.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';
import { messageAt } from '../messages/message-at.ts';
import type { Meaning, Surroundings } from './meaning.ts';
import { kindByWords } from './namings.ts';
import type { Use } from './numbers.ts';
import { inPlace } from './owners.ts';
import { unitByWords } from './units.ts';
import { spelledOut } from './words.ts';

const CAPITALS = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
/** Conversions between units, and the codes of keys, statuses and node types. */
const NO_RULE =
  /\b(?:(?:in|per|to) (?:an? |one )?(?:ms|second|minute|hour|day|week|month|year|[kmg]b)|(?:one|five|ten|\d+) \w+|key|code|status|type|node|id|flag|mask|bit|version|state|mode|event)\b/;
const MEASURES = /^(?:ms|seconds|minutes|hours|days|months|duration|interval|ttl|timeout|bytes)$/;
const MOST_CHOICES = 12;

/** `const SMALL_CATALOGUE_SIZE=40` and `var maxEntriesBuffer=3000` */
function ofVariable(ev: Evaluator, { node, value }: Use): Meaning | undefined {
  const { tree, bindings } = ev;
  const site = tree.parent(node);
  const binding = tree.kind(site) === Kind.Declarator && node !== site + 1 ? bindings.of(site + 1) : 0;
  if (!binding || value < 2 || writesOf(ev, binding).length > 1 || !bindings.reads(binding).length) return undefined;
  const name = writtenName(ev, site + 1);
  const words = spelledOut(name);
  const stated = kindByWords(ev, words);
  const isSetApart = CAPITALS.test(name) || (stated !== undefined && words.split(' ').length > 2);
  if (!isSetApart || NO_RULE.test(words) || LAYOUT_WORDS.test(words.replace(/\bvisible (?=entries|items|rows)/, '')))
    return undefined;
  const isCompared = bindings.reads(binding).some((read) => /^[<>]=?$/.test(tree.text(tree.parent(read))));
  const kind = stated ?? (isCompared ? 'limit' : undefined);
  const whose = inPlace(ev, site) || inPlace(ev, bindings.reads(binding)[0]!);
  return kind && { kind, what: words, whose, unit: unitByWords(words), site, inferred: true, isNamed: true };
}

/** `{label:"Last hour",minutes:60}`, among its like. */
function ofChoice({ reading }: Surroundings, { node }: Use): Meaning | undefined {
  const { tree } = reading.ev;
  const site = tree.parent(node);
  const key = tree.kind(site) === Kind.Property && node === site + 1 ? tree.text(site) : '';
  if (!MEASURES.test(key)) return undefined;
  const choice = tree.parent(site);
  const rowOf = (entry: Node): Node => (tree.kind(entry) === Kind.Property ? entry + 1 : entry);
  const table = tree.parent(tree.kind(tree.parent(choice)) === Kind.Property ? choice - 1 : choice);
  const rows = tree.children(table).map(rowOf);
  if (rows.length < 3 || rows.length > MOST_CHOICES || !rows.every((row) => propertyValue(tree, row, key)))
    return undefined;
  const caption = messageAt(reading, valueUnder(tree, choice, CAPTION_KEYS))?.text;
  if (!caption || !/^[\p{Lu}\d]/u.test(caption)) return undefined;
  const whose = `of the choice "${caption}"`;
  return { kind: 'default', what: key, whose, unit: unitByWords(key), site, inferred: false, isNamed: true };
}

export function declaredMeaning(around: Surroundings, use: Use): Meaning | undefined {
  return ofVariable(around.reading.ev, use) ?? ofChoice(around, use);
}
