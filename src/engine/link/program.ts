import type { AppInput } from '../input/types.ts';
import type { Syntax } from '../syntax/read-syntax.ts';
import type { WithTemplates } from '../templates/templates.ts';
import { linkAmd } from './formats/amd.ts';
import { linkBrowserify } from './formats/browserify.ts';
import { linkEsModules } from './formats/es-modules.ts';
import { linkMetro } from './formats/metro.ts';
import { linkParcel } from './formats/parcel.ts';
import { linkPlainScripts } from './formats/plain-scripts.ts';
import { linkSystemJs } from './formats/systemjs.ts';
import { linkTurbopack } from './formats/turbopack.ts';
import { linkWebpack } from './formats/webpack.ts';
import { linkWrappedCommonJs } from './formats/wrapped-commonjs.ts';
import { Modules } from './modules.ts';
import { linkNamespaceMembers } from './namespace-members.ts';

/** The whole app, with every import tied to what it imports. */
export interface Program extends WithTemplates {
  readonly input: AppInput;
  readonly modules: Modules;
}

/** Each finds the modules of one format, and ties their imports to them. */
const FORMATS: readonly ((syntax: Syntax, modules: Modules) => void)[] = [
  linkEsModules,
  linkWebpack,
  linkTurbopack,
  linkWrappedCommonJs,
  linkAmd,
  linkBrowserify,
  linkParcel,
  linkMetro,
  linkSystemJs,
  linkPlainScripts,
];

export function link(input: AppInput, syntax: WithTemplates): Program {
  const modules = new Modules(syntax.tree, syntax.bindings);
  for (const linkFormat of FORMATS) linkFormat(syntax, modules);
  linkNamespaceMembers(syntax, modules);
  return { ...syntax, input, modules };
}
