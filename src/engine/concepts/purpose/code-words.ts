// What the code says that the app is, for when a server writes the page and so the input has none.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import { compareText } from '../../spec/ids.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { assignedTo, callOf, propertyValue, returnsOf } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import { alternativesOf } from '../../values/choice.ts';
import { partsOf } from '../../values/text.ts';
import { stringOf } from '../../values/value.ts';
import { inCodeOrder, matchingInApp, namedInApp } from '../../flow/app-code.ts';
import { type Quoted, tellingText, type Words } from './quoted.ts';

interface Candidate extends Quoted {
  /** How surely it is the app's name, and not a screen's. */
  readonly weight: number;
}

const SEPARATOR = /(?:^|\s)[-–—|·•:»/]+(?:\s|$)/;
const NAME_KEY = /^(?:app(?:lication)?|site|brand|product)_?(?:name|title)$/i;
const GREETING = /^(?:Welcome to|(?:Sign|Log) ?in to) (?!the |your |our )(\p{Lu}[\w.-]*(?: \p{Lu}[\w.-]*){0,2})[!.]?$/u;
const LONGEST_NAME = 50;
const LEAST_WEIGHT = 3;
/** In nodes. */
const BESIDE = 30;

function matching(ev: Evaluator, pattern: RegExp, kind: Kind): Node[] {
  return inCodeOrder(matchingInApp(ev, pattern, 100, kind));
}

function candidate(tree: Tree, node: Node, words: string, note: string, weight: number): Candidate[] {
  const text = tellingText(words);
  if (!text || text.length > LONGEST_NAME || !node) return [];
  // A name is written for people: `app.title` is a translation key, and `my_app` an identifier.
  if (/^[a-z]\w*(?:[._]\w+)+$/.test(text) && !/\.(?:io|ui|js|ai|com|org|app)$/.test(text)) return [];
  return [{ text, span: tree.span(node), note, weight, inferred: true }];
}

/** The literal pieces of a window's title. In `${screen} - Acme`, the piece that never changes is the app's name. */
function namesInTitle(ev: Evaluator, title: Node): Candidate[] {
  const expressions = ev.tree.kind(title) === Kind.Function ? returnsOf(ev.tree, title) : [title];
  return expressions
    .flatMap((expression) => alternativesOf(ev.valueOf(expression)))
    .flatMap((value) =>
      partsOf(value).flatMap((part, at, parts) => {
        const pieces = (stringOf(part) ?? '').split(SEPARATOR);
        const isTemplate = pieces.includes('%s') || parts.some((other) => other.kind !== 'literal');
        // Words that run into a hole, as in `Editing ${name}`, are a screen's.
        const whole = pieces.slice(at > 0 ? 1 : 0, at < parts.length - 1 ? -1 : undefined);
        const weight = isTemplate ? 6 : 2;
        return whole.flatMap((piece) => candidate(ev.tree, part.node, piece, "in the window's title", weight));
      }),
    );
}

/** `jsx("title",{children:x})` and `createElement("title",null,x)`, but not an icon's `<svg><title>` */
function titleElementText(tree: Tree, tag: Node): Node {
  const call = tree.parent(tag);
  const props = tree.next(tag);
  if (tree.kind(call) !== Kind.Call || tree.next(call + 1) !== tag || !props) return 0;
  for (let outer = call; outer; outer = tree.enclosing(outer, Kind.Call)) {
    if (tree.is(tree.child(outer, 1), Kind.String, 'svg')) return 0;
  }
  const text = tree.kind(props) === Kind.Null ? tree.next(props) : propertyValue(tree, props, 'children');
  // Compilers lift an icon's constant title out of its `<svg>`.
  if (/\b(?:logo|icon)\b/i.test(tree.text(text))) return 0;
  return tree.kind(text) === Kind.Array ? tree.last(text) : text;
}

function windowTitles(ev: Evaluator): Node[] {
  const { tree } = ev;
  const assigned = namedInApp(ev, ['title'], Kind.Member)
    .filter((member) => tree.text(member + 1) === 'document')
    .map((member) => assignedTo(tree, member));
  const elements = namedInApp(ev, ['title'], Kind.String).map((tag) => titleElementText(tree, tag));
  const templates = namedInApp(ev, ['titleTemplate', 'defaultTitle'], Kind.Property)
    .filter((property) => tree.kind(tree.parent(property)) === Kind.Object)
    .flatMap((property) => [property + 1, propertyValue(tree, tree.parent(property), 'title')]);
  // Angular's `this.titleService.setTitle(x)`
  const set = namedInApp(ev, ['setTitle'], Kind.Member)
    .filter((member) => /title/i.test(tree.text(member + 1)))
    .map((member) => tree.child(callOf(tree, member), 1));
  return [...assigned, ...elements, ...templates, ...set].filter(Boolean);
}

/** The `b` of `a??b`, `a||b` and Babel's `null!==(t=a)&&void 0!==t?t:b` */
function fallbackOf(tree: Tree, node: Node): Node {
  const parent = tree.parent(node);
  if (tree.kind(parent) === Kind.Logical && tree.text(parent) !== '&&') return tree.next(node);
  const choice = tree.kind(parent) === Kind.Assign ? tree.enclosing(parent, Kind.Conditional) : 0;
  return tree.contains(choice + 1, node) ? tree.last(choice) : 0;
}

function isBesideLogo(tree: Tree, node: Node): boolean {
  for (let other = Math.max(1, node - BESIDE); other < Math.min(tree.count, node + BESIDE); other++) {
    if (/logo(?![unf])/i.test(tree.text(other).slice(0, 100))) return true;
  }
  return false;
}

/** `{appName:"Acme"}`, `config.appName??"Acme"`, and `config.title??"Acme"` beside the logo */
function settings(ev: Evaluator): Candidate[] {
  const { tree } = ev;
  const literal = (node: Node, weight: number): Candidate[] =>
    tree.kind(node) === Kind.String
      ? candidate(tree, node, tree.text(node), "the app's name in its settings", weight)
      : [];
  const entries = matching(ev, NAME_KEY, Kind.Property).flatMap((property) => literal(property + 1, 3));
  const fallbacks = matching(ev, /(?:^t|T)itle$|(?:Name|_name)$/, Kind.Member).flatMap((member) => {
    const fallback = fallbackOf(tree, member);
    return fallback && (NAME_KEY.test(tree.text(member)) || isBesideLogo(tree, member)) ? literal(fallback, 4) : [];
  });
  return [...entries, ...fallbacks];
}

/** `{name:"Acme",description:"…",version:"1.2.3"}`, and Next's `{title:"Acme",description:"…"}` exported as `metadata` */
function selfDescriptions(ev: Evaluator): { title: Candidate; description: Quoted[] }[] {
  const { tree, bindings } = ev;
  return namedInApp(ev, ['description'], Kind.Property).flatMap((property) => {
    const object = tree.parent(property);
    const holder = tree.parent(object);
    if (tree.kind(holder) !== Kind.Declarator || tree.kind(property + 1) !== Kind.String) return [];
    const isMetadata = bindings.label(bindings.of(holder + 1)) === 'metadata';
    const isRelease =
      tree.size(object) < 20 && /^\d+\.\d+\.\d+/.test(tree.text(propertyValue(tree, object, 'version')));
    const name = propertyValue(tree, object, isMetadata ? 'title' : 'name');
    if ((!isMetadata && !isRelease) || tree.kind(name) !== Kind.String) return [];
    const note = "the app's account of itself";
    const text = tellingText(tree.text(property + 1));
    const description = text ? [{ text, span: tree.span(property + 1), note, inferred: true }] : [];
    return candidate(tree, name, tree.text(name), note, 5).map((title) => ({ title, description }));
  });
}

function greetings(ev: Evaluator): Candidate[] {
  return matching(ev, GREETING, Kind.String).flatMap((node) =>
    candidate(ev.tree, node, GREETING.exec(ev.tree.text(node))![1]!.replace(/\.$/, ''), 'in a greeting', 3),
  );
}

/** The one name with the most behind it. */
export function codeWords(ev: Evaluator): Words {
  const described = selfDescriptions(ev);
  const candidates = [
    ...windowTitles(ev).flatMap((title) => namesInTitle(ev, title)),
    ...described.map(({ title }) => title),
    ...settings(ev),
    ...greetings(ev),
  ];
  const [best] = [...groupBy(candidates, ({ text }) => text).values()]
    .map((same) => ({ title: same[0]!, weight: same.reduce((sum, { weight }) => sum + weight, 0) }))
    .toSorted((a, b) => b.weight - a.weight || compareText(a.title.text, b.title.text));
  // A lone `document.title="Acme"` has no screen's name to be confused with.
  if (!best || (best.weight < LEAST_WEIGHT && candidates.length > 1)) return { titles: [], descriptions: [] };
  const descriptions = described.find(({ title }) => title.text === best.title.text)?.description ?? [];
  return { titles: [best.title], descriptions };
}
