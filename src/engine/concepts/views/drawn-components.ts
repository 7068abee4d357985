// What one of the app's components or templates shows.
import { isConstructor } from '../../evaluate/classes.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { tabled } from '../../evaluate/evaluator.ts';
import { namedCode } from '../../flow/reach/leads.ts';
import { angularDefinitions } from '../../flow/reach/selves.ts';
import { renderOf } from '../../flow/reach/templates.ts';
import { svelteComponent } from '../../flow/svelte-components.ts';
import { ownersOfTemplate, templateAround } from '../../flow/templates.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { callOf, outcomeOf, propertyValue } from '../../syntax/shapes.ts';
import { describedIn, isDescribed, withDescribed } from './described.ts';
import { Drawer } from './drawer.ts';
import { isOpening, openedBy } from './opened.ts';
import { ownMembers } from './own-members.ts';
import type { Shown } from './piece.ts';
import { drawTemplate } from './readers/angular.ts';
import { Props, type Ref, refTo } from './scope.ts';
import { isComponent } from './types.ts';

/** The templates that some code names as its own, as a directive's `template` or an Ember module's `block` does. */
const templatesOf = tabled((ev, code: Node): Node[] => {
  const { tree } = ev;
  if (templateAround(ev, code)?.fn === code) return [code];
  const named = namedCode(ev, undefined);
  const found: Node[] = [];
  for (let node = code; named.size && node < tree.after(code); node++) {
    const key = tree.kind(node - 1) === Kind.Property && node > code ? tree.text(node - 1) : '';
    if (node !== code && !/^(?:template|templateUrl|block)$/.test(key)) continue;
    if (
      key &&
      (isOpening(ev, tree.parent(node - 2 > code ? tree.parent(node - 1) : 0)) ||
        isDescribed(ev, tree.parent(node - 1)))
    )
      continue;
    found.push(...(named.get(node) ?? named.get(definitionOf(ev, node)) ?? []).filter((fn) => templateAround(ev, fn)));
  }
  return found;
});

function drawOptions(drawer: Drawer, options: Node, self: Ref): Shown[] {
  const { ev, resolver } = drawer;
  const { tree } = ev;
  const props = { ...self, isSelf: false };
  const render = renderOf(ev, options);
  if (render)
    return drawer.call(
      refTo(render, self.scope),
      tree.kind(render + 2) === Kind.Name ? [self, undefined, props, self, self, self] : [],
    );
  const setup = propertyValue(tree, options, 'setup');
  const results = tree.kind(setup) === Kind.Function ? resolver.resultsOf(refTo(setup, self.scope), [props]) : [];
  return results
    .map(({ node, scope }) => refTo(outcomeOf(tree, node), scope))
    .flatMap((result) => (tree.kind(result.node) === Kind.Function ? drawer.call(result, [self]) : []));
}

/** Its markup, and the code that belongs to it. */
function markupOf(drawer: Drawer, made: Node, self: Ref): { pieces: Shown[]; code: Node } {
  const { ev, resolver } = drawer;
  const { tree } = ev;
  const definition = angularDefinitions(ev, undefined).get(made);
  if (definition) {
    const template = definitionOf(ev, propertyValue(tree, definition, 'template'));
    return {
      pieces: drawTemplate(drawer, template, resolver.scope(template, [undefined, self], self.scope)),
      code: made,
    };
  }
  const svelte = svelteComponent(ev, made);
  if (svelte) return { pieces: drawer.call(refTo(svelte.fragment, self.scope), []), code: svelte.instance };
  const templates = templatesOf(ev, made);
  if (templates.length) {
    const scope = resolver.selfOf(0, self.props!);
    const pieces = templates.flatMap((fn) =>
      fn === made
        ? drawer.among(resolver.resultsOf(refTo(fn, scope.scope), [scope]))
        : drawer.call(refTo(fn, scope.scope), [scope]),
    );
    return { pieces, code: templates.includes(made) ? 0 : made };
  }
  if (tree.kind(made) === Kind.Object) return { pieces: drawOptions(drawer, made, self), code: made };
  const isClass =
    tree.kind(made) === Kind.Class ||
    tree.kind(made) === Kind.Call ||
    (tree.kind(made) === Kind.Function && isConstructor(ev, made));
  const [render] = isClass ? ownMembers(ev, made, 'render') : [];
  const isLowered = render && tree.kind(made) === Kind.Function && callOf(tree, tree.enclosing(made, Kind.Function));
  if (render) return { pieces: drawer.call(refTo(render.node, self.scope), []), code: isLowered || made };
  const isDrawing = tree.kind(made) === Kind.Function && isComponent(ev, made);
  const results = isDrawing ? resolver.resultsOf(refTo(made, self.scope), [{ ...self, isSelf: false }]) : [];
  return { pieces: drawer.among(results), code: made };
}

export function drawComponent(drawer: Drawer, made: Node, props: Props): Shown[] {
  return drawer.once(made, () => {
    const { pieces, code } = markupOf(drawer, made, drawer.resolver.selfOf(made, props));
    const template = templateAround(drawer.ev, made);
    // A template's controllers describe what it lists.
    const owners = template?.fn === made ? ownersOfTemplate(drawer.ev, template).slice(0, 1) : [];
    if (!code)
      return withDescribed(
        pieces,
        owners.flatMap((owner) => describedIn(drawer, owner)),
      );
    const opened = openedBy(drawer.ev, code).map((site): Shown => ({ kind: 'opened', site }));
    return [...withDescribed(pieces, describedIn(drawer, code)), ...opened];
  });
}
