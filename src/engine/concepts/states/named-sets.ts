// Sets that the code writes out whole under a name of their own: enums, and words that each have a caption.
import { aliasesOf } from '../../evaluate/aliases.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { findIn, valueUnder } from '../../flow/subtrees.ts';
import { partAround, writtenName } from '../../flow/written-names.ts';
import { CAPTION_KEYS } from '../../lexicon/views.ts';
import { isReadableName } from '../../link/modules.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import type { EntityFacts, Whereabouts } from '../entities/entities.ts';
import { singular, wordsOf } from '../entities/names.ts';
import { nounsOf } from '../entities/place-names.ts';
import { enumMembers, isWord, MOST_VALUES, wordAt } from './constants.ts';
import type { Declaration } from './declarations.ts';
import {
  areCommands,
  areForeign,
  isFieldName,
  isInterfaceName,
  isVague,
  phraseOf,
  roleOfName,
  stageCount,
  subjectOf,
} from './state-names.ts';
import type { StateFact } from './states.ts';

const VALUE_KEYS = ['value', 'id', 'key', 'name'];
/** Two words with captions may be any pair of texts. */
const FEWEST_CAPTIONED = 3;
const NO_CHOICE_KEY =
  /^(?:to|path|href|link|route|url|component|render|cell|width|sortable|action|command|handler|on[A-Z]\w*|placeholder|required|children|accessor\w*|dataIndex|field|shortcut)$/;
const SAYS_NOTHING =
  /^(?:option|item|value|default|list|choice|label|data|export|child|map|entry|text|message|name|title)$|(?:column|field)$/;

interface Written {
  readonly site: Node;
  readonly values: readonly string[];
  /** What its values are kept under, where that says more than `value`. */
  readonly key?: string;
  /** What is looked up in it. */
  readonly lookups?: readonly Node[];
}

/** The key, the variable or the registered filter that holds it. */
function namesOfSet(ev: Evaluator, site: Node): string[] {
  const { tree } = ev;
  const holders = aliasesOf(ev, site)
    .slice(0, 3)
    .map((alias) => tree.parent(alias));
  // TypeScript's `function(e){…}(x||(exports.Name=x={}))`
  const exported =
    tree.kind(site) === Kind.Call ? findIn(tree, tree.last(site), (node) => tree.kind(node) === Kind.Member) : 0;
  const call = tree.enclosing(site, Kind.Call);
  return [
    tree.text(exported),
    ...holders.map((holder) =>
      tree.kind(holder) === Kind.Property
        ? tree.text(holder)
        : [Kind.Assign, Kind.Declarator].includes(tree.kind(holder))
          ? writtenName(ev, holder + 1)
          : '',
    ),
    methodName(tree, call) === 'filter' ? tree.text(argument(tree, call, 0)) : '',
  ].filter((name) => name.length > 3 && isReadableName(name));
}

/** A sentence, a capitalised word, or a call that translates one. */
function isCaption({ tree }: Evaluator, node: Node): boolean {
  const isTranslated =
    tree.kind(node) === Kind.Call && tree.size(node) < 6 && tree.kind(tree.last(node)) === Kind.String;
  return isTranslated || (tree.kind(node) === Kind.String && /^\p{Lu}\p{Ll}/u.test(tree.text(node)));
}

/** `[{label:"Once",duration:"once"},…]` */
function captionedList(ev: Evaluator, list: Node): Written | undefined {
  const { tree } = ev;
  if (tree.kind(list + 1) !== Kind.Object) return undefined;
  const items = tree.children(list);
  if (
    items.length < FEWEST_CAPTIONED ||
    items.length > MOST_VALUES ||
    items.some((item) => tree.kind(item) !== Kind.Object)
  )
    return undefined;
  const under = (key: string): Node[] => items.map((item) => propertyValue(tree, item, key));
  const caption = CAPTION_KEYS.find((key) => under(key).every((node) => isCaption(ev, node)));
  const keys = tree.children(list + 1).map((entry) => tree.text(entry));
  // A menu, a table's columns and a form's fields are captioned too.
  if (!caption || keys.some((key) => NO_CHOICE_KEY.test(key))) return undefined;
  const key = [...VALUE_KEYS, ...(keys.length === 2 ? keys : [])].find(
    (one) => one !== caption && under(one).every((node) => node && wordAt(ev, node)),
  );
  const values = key ? under(key).map((node) => wordAt(ev, node)!.text) : [];
  return key && new Set(values).size === values.length
    ? { site: list, values, ...(!VALUE_KEYS.includes(key) && { key }) }
    : undefined;
}

/** `{cold:t("Cold"),good:t("Good"),…}[health]`, and a table that a value picks a description from. */
function captionedTable(ev: Evaluator, table: Node): Written | undefined {
  const { tree } = ev;
  const entries =
    tree.size(table) > 2 * FEWEST_CAPTIONED && tree.size(table) < 30 * MOST_VALUES ? tree.children(table) : [];
  const captioned = (entry: Node): boolean =>
    isCaption(ev, entry + 1) || isCaption(ev, valueUnder(tree, entry + 1, CAPTION_KEYS));
  const isTable = entries.length >= FEWEST_CAPTIONED && entries.length <= MOST_VALUES;
  if (!isTable || !entries.every((entry) => isWord(tree.text(entry)))) return undefined;
  // `shippingModes={air:{…},sea:{…}}` says by its name what its keys are.
  const isNamed = (): boolean =>
    entries.every((entry) => tree.kind(entry + 1) === Kind.Object) &&
    namesOfSet(ev, table).some((name) => name.endsWith('s') && roleOfName(ev, name));
  if (!entries.every(captioned) && !isNamed()) return undefined;
  const lookups = aliasesOf(ev, table)
    .filter((alias) => tree.kind(alias - 1) === Kind.Index && tree.parent(alias) === alias - 1)
    .map((alias) => tree.next(alias));
  return lookups.length ? { site: table, values: entries.map((entry) => tree.text(entry)), lookups } : undefined;
}

/** An enum counts where the app tests for one of its members, or offers one. */
function isToldApart(ev: Evaluator, { site }: Declaration, name: string): boolean {
  const { tree } = ev;
  const isUsed = (node: Node): boolean => {
    const parent = tree.parent(node);
    return (
      tree.kind(parent) === Kind.Case ||
      (tree.kind(parent) === Kind.Binary && /^[=!]=/.test(tree.text(parent))) ||
      tree.is(parent, Kind.Property, 'value')
    );
  };
  const isOwn = (member: Node): boolean =>
    writtenName(ev, member + 1) === name || wordAt(ev, member)?.enumeration === site;
  return namedInApp(ev, [...enumMembers(ev, site).keys()], Kind.Member).some(
    (member) => isUsed(member) && isOwn(member),
  );
}

/** "order type", where `order.type` is what a table is looked in by. */
function fieldLookedUp(ev: Evaluator, { places }: Whereabouts, key: Node): string {
  const place = places.of(key);
  const [noun] = place?.kind === 'member' && isFieldName(ev, place.key) ? nounsOf(ev, place.owner!.self) : [];
  const field = noun && phraseOf(ev, place!.key);
  return field ? subjectOf(noun, field) : '';
}

function phraseFor(ev: Evaluator, entities: EntityFacts & Whereabouts, written: Written): string {
  const { site, key = '', lookups = [] } = written;
  const own = [...namesOfSet(ev, site), key]
    .map((name) => phraseOf(ev, name))
    .filter((phrase) => phrase && !SAYS_NOTHING.test(phrase));
  const looked = lookups.map((lookup) => fieldLookedUp(ev, entities, lookup));
  const whole = [...own, ...looked].find((phrase) => phrase.includes(' '));
  if (whole || !own[0]) return whole ?? '';
  // One word is a field of the thing that the code around it is about.
  const around = wordsOf(partAround(ev, site)).map((word) => singular([word]));
  const noun = around.find((word) => word !== own[0] && (entities.things.has(word) || roleOfName(ev, own[0]!)));
  if (noun) return `${noun} ${own[0]}`;
  return roleOfName(ev, own[0]) && !isVague(own[0]) && written.values.length > FEWEST_CAPTIONED ? own[0] : '';
}

function writtenSets(ev: Evaluator, declarations: readonly Declaration[]): Written[] {
  const { tree, origins } = ev;
  const isApps = (node: Node): boolean => origins.of(node) === 'app';
  return [
    ...declarations.filter(
      (one) =>
        one.form === 'enum' && isApps(one.site) && namesOfSet(ev, one.site).some((name) => isToldApart(ev, one, name)),
    ),
    ...[...tree.all(Kind.Array)].flatMap((list) => (isApps(list) && captionedList(ev, list)) || []),
    ...[...tree.all(Kind.Object)].flatMap((table) => (isApps(table) && captionedTable(ev, table)) || []),
  ];
}

/** Those that no set of `known` stands for already. */
export function namedSets(
  ev: Evaluator,
  entities: EntityFacts & Whereabouts,
  declarations: readonly Declaration[],
  known: readonly StateFact[],
): StateFact[] {
  const found = [...known];
  for (const written of writtenSets(ev, declarations).sort((a, b) => b.values.length - a.values.length)) {
    const { site, values } = written;
    const phrase = phraseFor(ev, entities, written);
    if (
      !phrase ||
      phrase.split(' ').length > 4 ||
      isInterfaceName(phrase) ||
      areForeign(values, phrase) ||
      areCommands(values)
    )
      continue;
    const isKnown = (other: StateFact): boolean =>
      other.phrase === phrase || values.filter((value) => other.values.includes(value)).length >= values.length * 0.7;
    if (found.some(isKnown)) continue;
    const kind = roleOfName(ev, phrase) === 'lifecycle' && stageCount(values) > 1 ? 'lifecycle' : 'enumeration';
    found.push({ phrase, kind, thing: undefined, field: undefined, values, parts: [], sites: [site], transitions: [] });
  }
  return found.slice(known.length);
}
