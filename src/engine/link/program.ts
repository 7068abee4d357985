import type { AppInput } from '../input/types.ts';
import type { Syntax } from '../syntax/read-syntax.ts';
import { linkEsModules } from './es-modules.ts';
import { Modules } from './modules.ts';
import { linkNamespaceMembers } from './namespace-members.ts';
import { linkPlainScripts } from './plain-scripts.ts';
import { linkTurbopack } from './turbopack.ts';
import { linkWebpack } from './webpack.ts';
import { linkWrappedCommonJs } from './wrapped-commonjs.ts';

/** The whole app, with every import tied to what it imports. */
export interface Program extends Syntax {
  readonly input: AppInput;
  readonly modules: Modules;
}

export function link(input: AppInput, syntax: Syntax): Program {
  const modules = new Modules(syntax.tree, syntax.bindings);
  linkEsModules(syntax, modules);
  linkWebpack(syntax, modules);
  linkTurbopack(syntax, modules);
  linkWrappedCommonJs(syntax, modules);
  linkPlainScripts(syntax);
  linkNamespaceMembers(syntax, modules);
  return { ...syntax, input, modules };
}
