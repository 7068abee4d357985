// Finds the app's templates, and adds each to the tree as a function of its scope.

import type { AppInput, Span } from '../input/types.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { Draft } from '../syntax/parse/draft.ts';
import { parseScript } from '../syntax/parse/parse-script.ts';
import { addScript, type Syntax } from '../syntax/read-syntax.ts';
import { embeddedIn } from '../syntax/string-literals.ts';
import type { Tree } from '../syntax/tree.ts';
import { Expressions } from './expressions.ts';
import type { TemplateLanguage, TemplateSource } from './language.ts';
import { angularjs } from './languages/angularjs.ts';
import { glimmer } from './languages/glimmer.ts';
import { handlebars } from './languages/handlebars.ts';
import { knockout } from './languages/knockout.ts';
import { page } from './languages/page.ts';
import { underscore } from './languages/underscore.ts';
import { fileOf, listed, SCOPE } from './writing.ts';

const LANGUAGES: readonly TemplateLanguage[] = [glimmer, knockout, underscore, angularjs, handlebars, page];

export interface Template extends Pick<TemplateSource, 'node' | 'name' | 'isPage'> {
  readonly language: string;
  /** `(scope) => elements` */
  readonly fn: Node;
  /** The expressions that could not be read. */
  readonly unread: readonly Span[];
}

export interface WithTemplates extends Syntax {
  readonly templates: readonly Template[];
}

function sourcesInPages({ pages, traffic }: AppInput): TemplateSource[] {
  return pages.flatMap(({ file, elements }) => {
    const part = (from: number, to: number, name: string | undefined, isPage: boolean): TemplateSource => ({
      text: file.text.slice(from, to),
      spanOf: (start, end) => ({ file, start: from + start, end: from + end }),
      node: 0,
      name,
      isPage,
      isRecorded: traffic !== undefined && isPage,
    });
    const blocks = elements
      .filter(
        ({ tag, attributes }) =>
          tag === 'script' && /template|html|tmpl|handlebars/.test(attributes.get('type')?.value ?? ''),
      )
      .map(({ span, attributes, text }) => {
        const start = file.text.indexOf('>', span.start) + 1;
        return part(start, Math.min(span.end, start + text.length), attributes.get('id')?.value, false);
      });
    return [
      part(0, file.text.length, file.path, /<(?:!doctype|html|head|body|title|script)\b/i.test(file.text)),
      ...blocks,
    ];
  });
}

function sourcesInCode(tree: Tree, languages: readonly TemplateLanguage[]): TemplateSource[] {
  if (languages.every((language) => language === page)) return [];
  const mayFit = (text: string): boolean =>
    text.length > 12 &&
    /^\s*[<{[]/.test(text) &&
    languages.some((language) => language.fits({ text, node: 1, isPage: false, isRecorded: false }));
  const holders = tree.texts
    .filter(mayFit)
    .flatMap((text) => tree.named(text, Kind.String))
    .filter((node) => tree.kind(tree.parent(node)) !== Kind.Template)
    .map((node) => (tree.kind(tree.parent(node)) === Kind.Sum ? tree.parent(node) : node));
  return inOrder(holders).flatMap((node) => {
    const pieces = tree.kind(node) === Kind.Sum ? tree.children(node) : [node];
    const isFixed = pieces.every((piece) => tree.kind(piece) === Kind.String);
    return isFixed ? [{ ...embeddedIn(tree, pieces), node, isPage: false, isRecorded: false }] : [];
  });
}

const inOrder = (nodes: readonly Node[]): Node[] => [...new Set(nodes)].sort((a, b) => a - b);

export async function withTemplates(input: AppInput, syntax: Syntax): Promise<WithTemplates> {
  const { tree } = syntax;
  const languages = LANGUAGES.filter((language) => language.isUsed(tree));
  const draft = new Draft();
  const scripts = [...syntax.scripts];
  const templates: Template[] = [];
  for (const source of [...sourcesInPages(input), ...sourcesInCode(tree, languages)]) {
    const language = languages.find((one) => one.fits(source));
    if (!language) continue;
    const expressions = new Expressions(draft);
    const file = fileOf([`(function(${SCOPE}){return `, listed(language.translate(source, expressions)), '})'], source);
    const script = { file, address: `${file.path}#${templates.length}`, start: 0, end: file.text.length };
    const added = addScript(syntax, script, await parseScript(file.text, draft));
    const { node, name, isPage } = source;
    const unread = expressions.unread.map(({ start, end }) => source.spanOf(start, end));
    scripts.push(added);
    templates.push({ language: language.name, fn: added.program + 1, node, name, isPage, unread });
  }
  return { ...syntax, scripts, templates };
}
