// The message formats of translation libraries, each reduced to text with `{name}` holes.
import { isRecord, listOf, recordOf, stringOf } from '../../input/json.ts';

const ICU_CHOICE = /\{\s*(\w+)\s*,\s*(?:plural|select|selectordinal)\s*,/;

function closingBrace(text: string, open: number): number {
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    if (text[at] === '{') depth++;
    else if (text[at] === '}' && --depth === 0) return at;
  }
  return text.length;
}

/** `{n, plural, one {# file} other {# files}}` reads as its last branch, which is `other`. */
function withoutChoices(source: string): string {
  let text = source;
  for (let match = ICU_CHOICE.exec(text); match; match = ICU_CHOICE.exec(text)) {
    const end = closingBrace(text, match.index);
    let branch = '';
    for (let open = text.indexOf('{', match.index + 1); open >= 0 && open < end;) {
      const close = closingBrace(text, open);
      branch = text.slice(open + 1, close);
      open = text.indexOf('{', close);
    }
    text = text.slice(0, match.index) + branch.replaceAll('#', `{${match[1]}}`) + text.slice(end + 1);
  }
  return text;
}

/** Rewrites `{{ name }}`, `%{name}`, `{name, number}` and vue-i18n's `{'@'}`. */
export function plainText(forms: string): string {
  // vue-i18n lists the singular and the plural: `one file | {count} files`.
  const source = / \| .*\{(?:count|n)\}/.test(forms) ? forms.slice(forms.lastIndexOf(' | ') + 3) : forms;
  if (!source.includes('{')) return source;
  return withoutChoices(source)
    .replace(/\{\{-?\s*([\w.]+)\s*(?:,[^{}]*)?\}\}|%?\{\s*([\w.]+)\s*(?:,\s*(?:number|date|time)[^{}]*)?\}/g, '{$1$2}')
    .replace(/\{'([^']*)'\}/g, '$1');
}

/** Lingui: `["Moved ",["n"]," ",["n","plural",{other:["files"]}]]`. FormatJS: `[{type:0,value:"Moved "},{type:1,value:"n"}]`. */
function joinedParts(parts: unknown, count = 'count'): string {
  if (typeof parts === 'string') return parts;
  const partText = (part: unknown): string => {
    if (typeof part === 'string') return part === '#' ? `{${count}}` : part;
    const { type, value, options, children } = recordOf(part);
    const [name = value, , branches = options] = listOf(part);
    const other = recordOf(branches)['other'];
    if (other) return joinedParts(recordOf(other)['value'] ?? other, stringOf(name));
    if (children) return joinedParts(children, count);
    return type === 0 ? stringOf(value) : `{${typeof name === 'number' ? name : stringOf(name) || count}}`;
  };
  return listOf(parts).map(partText).join('');
}

/** vue-i18n's syntax tree, with long or short names: `{t:2,i:[{t:3,v:"Moved "},{t:4,k:"n"}]}` */
function vueTreeText(node: unknown): string {
  const part = recordOf(node);
  const whole = part['s'] ?? part['static'] ?? part['v'] ?? part['value'];
  if (typeof whole === 'string') return whole;
  const cases = listOf(part['c'] ?? part['cases']);
  if (cases.length) return vueTreeText(cases.at(-1));
  const items = listOf(part['i'] ?? part['items']);
  if (items.length) return items.map(vueTreeText).join('');
  const key = part['k'] ?? part['key'];
  return isRecord(key) ? `@:${vueTreeText(key)}` : `{${stringOf(key) || 'value'}}`;
}

/** The members by which a record is one message, and not a table of them. */
export const MESSAGE_MEMBERS: readonly string[] = ['t', 'type', 'defaultMessage'];

/** The text of a catalogue's entry. Undefined if it is a table, or no message at all. */
export function entryText(entry: unknown): string | undefined {
  if (typeof entry === 'string') return plainText(entry);
  if (Array.isArray(entry)) return joinedParts(entry);
  const record = recordOf(entry);
  const body = record['b'] ?? record['body'];
  if ((record['t'] ?? record['type']) === 0 && body) return vueTreeText(body);
  return typeof record['defaultMessage'] === 'string' ? plainText(record['defaultMessage']) : undefined;
}
