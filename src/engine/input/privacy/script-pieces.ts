// Tells the data that a server wrote into a script from the code around it.
import { isCommonText } from './common-words.ts';
import { meaningOf, namesPeople } from './key-meanings.ts';
import type { Piece, PieceKind } from './pieces.ts';
import type { PrivateValues } from './private-values.ts';
import { leavesOf, type Leaf } from './script-leaves.ts';
import { folded } from './spelling.ts';

/** A script with this many functions was built or written by hand, wherever it stands. */
const MANY_FUNCTIONS = 50;
const HASHED_NAME = /([.-](?=[\w-]*[\dA-Z])[\w-]{8,}|\b[\da-f]{8,})(\.chunk|\.min)?\.[cm]?js$/;
const CATALOGUE = /(^|\/)(i18n|l10n|locales?|langs?|languages|translations?|messages)[/.]/i;
const SETS_GLOBAL =
  /(?:^|[;\n])\s*(?:(?:window|self|globalThis)(?:\.[\w$]+|\[["'][\w$]+["']\])+|(?:var|let|const)\s+[\w$]+|[\w$]+)\s*=\s*(?:[{["']|JSON\.parse)/;
const ADDRESS = /^(?:[\w.:#{}-]*\\?\/|\?\w+=)[^\s<>]*$|^[\w-]+\.(?:php|aspx?|jsp|[cm]?js)(?:\?\S*)?$/;
const ADDRESS_KEY = /api|base|endpoint|root|prefix|path|route|action|server|backend|socket|^url$/i;
const LIMIT_KEY = /max|min(?!g)|limit|size|timeout|interval|delay|per_?page|retr(y|ies)|ttl|version|duration/i;
const TITLE_KEY = /^(app|site|product)_?(name|title)$/i;
/** What these are given names a part of the app. */
const NAMING_CALL =
  /^(\$|jQuery|import|require|define|on|once|emit|addEventListener|querySelector(All)?|getElement\w+|createElement|mount|module|controller|component|directive|factory|service|fetch|open|ajax|get|post|put|patch|delete|set(Timeout|Interval))$/;

/** Whether a string shows that the data around it is about a person. */
function isAboutPerson({ keys: [key = '', ...holders] }: Leaf, text: string, values: PrivateValues): boolean {
  const meaning = meaningOf(key);
  if (meaning === 'contact') return /^\S+@\S+\.\w+$|^\+?[\d ()-]{7,}$/.test(text);
  if (meaning === 'other' || meaning === 'id' || isCommonText(text)) return false;
  if (values.isValue(folded(text))) return true;
  const isCapitalised = /^\p{Lu}\S*( \p{Lu}\S*){0,3}$/u.test(text);
  return isCapitalised && (meaning === 'person' ? text.includes(' ') : meaning === 'name' && holders.some(namesPeople));
}

function kindInData({ type, keys, isInList, data }: Leaf, text: string): PieceKind {
  const [key = '', holder = ''] = keys;
  const isSetting = !isInList && !keys.some(namesPeople);
  if (type === 'key') return isSetting && (ADDRESS_KEY.test(key) || LIMIT_KEY.test(key)) ? 'text' : 'key';
  if (type === 'number') return text.length < 2 || (!isInList && LIMIT_KEY.test(key)) ? 'code' : 'number';
  if (ADDRESS.test(text)) return isSetting && (!data || ADDRESS_KEY.test(key)) ? 'address' : 'link';
  if (isSetting && (TITLE_KEY.test(key) || (key === 'title' && holder === 'document'))) return 'title';
  return meaningOf(key) === 'other' ? 'value' : 'hidden';
}

function kindInCode({ type, keys: [key = ''] }: Leaf, text: string): PieceKind {
  const meaning = meaningOf(key);
  if (type === 'number') return meaning !== 'other' && text.length > 1 ? 'number' : 'code';
  if (type === 'string' && ADDRESS.test(text)) return 'address';
  return type === 'string' && /^(credential|person|contact|id)$/.test(meaning) ? 'label' : 'text';
}

function allOf(code: string, kind: PieceKind): Piece[] {
  return [{ kind, start: 0, end: code.length }];
}

/**
 * In a script that the server wrote, every value outside a function is data. In any other, only what is plainly about
 * a person is. `isWritten` decides, from the number of functions.
 */
function piecesOf(code: string, values: PrivateValues, isWritten: (functions: number) => boolean): Piece[] {
  const found = leavesOf(code);
  if (!found) return allOf(code, 'hidden');
  const isServers = isWritten(found.functions);
  const textOf = ({ start, end }: Leaf): string => code.slice(start, end);
  const leaves = isServers ? found.leaves : found.leaves.filter(({ isInFunction }) => !isInFunction);
  const personal = new Set(
    leaves.flatMap((leaf) =>
      leaf.type === 'string' && isAboutPerson(leaf, textOf(leaf), values) ? [leaf.data ?? leaf] : [],
    ),
  );
  const kindOf = (leaf: Leaf): PieceKind => {
    const text = textOf(leaf);
    if (personal.has(leaf.data ?? leaf)) return kindInData(leaf, text);
    if (!isServers) return 'code';
    if (leaf.type === 'comment') return /^[#@] sourceMappingURL=/.test(text) ? 'code' : 'hidden';
    const isCode = leaf.isInFunction
      ? leaf.callee !== 'parse' && !(leaf.isInList && leaf.keys.length > 1)
      : NAMING_CALL.test(leaf.callee) && (!leaf.data || leaf.type === 'key');
    return (isCode ? kindInCode : kindInData)(leaf, text);
  };
  const pieces: Piece[] = [];
  let done = 0;
  for (const leaf of leaves) {
    const kind = kindOf(leaf);
    if (kind === 'code' || leaf.start < done || leaf.end <= leaf.start) continue;
    pieces.push({ kind: 'code', start: done, end: leaf.start }, { kind, start: leaf.start, end: leaf.end });
    done = leaf.end;
  }
  return [...pieces, { kind: 'code', start: done, end: code.length }];
}

/** For a script in a recorded page, or in one of its attributes. */
export function inlineScriptPieces(code: string, values: PrivateValues): Piece[] {
  return piecesOf(code, values, (functions) => functions < MANY_FUNCTIONS);
}

/** For a script that was recorded as a file of its own. */
export function scriptPieces(path: string, code: string, values: PrivateValues): Piece[] {
  if (HASHED_NAME.test(path) || CATALOGUE.test(path)) return allOf(code, 'code');
  const isFile = /\.[cm]?js$/i.test(path);
  if (isFile && !SETS_GLOBAL.test(code) && !/\w@\w/.test(code)) return allOf(code, 'code');
  const isModule = /\bexport\s*(\{|default|const|function)/.test(code);
  return piecesOf(code, values, (functions) => !isModule && functions < (isFile ? 1 : MANY_FUNCTIONS));
}
