// Draws an expression: what it shows, with each component of the app's opened under the props that it is given.
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator } from '../../evaluate/evaluator.ts';
import { componentsAt, loadedBy } from '../../flow/components.ts';
import { functionsAt } from '../../flow/reach/callees.ts';
import { namedCode } from '../../flow/reach/leads.ts';
import type { Reading } from '../../flow/reading.ts';
import { fragmentOf } from '../../flow/svelte-components.ts';
import { SHOWN_BY_CONDITION } from '../../models/components.ts';
import { type Guard, guardsOf, implied } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { LIMITS } from '../../values/limits.ts';
import { describedAt } from '../messages/translated.ts';
import { Conditions } from './conditions.ts';
import { drawCall } from './drawn-calls.ts';
import { drawComponent } from './drawn-components.ts';
import { piecesOf } from './elements.ts';
import { keyedDialogs } from './opened.ts';
import { sentences, type Shown, under } from './piece.ts';
import { viewOfCall } from './readers/calls.ts';
import { drawMarkup, isMarkup, markupIn, templatesNamedBy } from './readers/markup.ts';
import { drawFragment } from './readers/svelte.ts';
import { Resolver } from './resolver.ts';
import { propName, Props, type Ref, refTo, type ViewScope, type View } from './scope.ts';
import { joinedText, textPiece, translatedPiece, valuePiece } from './texts.ts';
import { isComponent, makerAt } from './types.ts';
import { type Widget, widgetOf } from './widgets.ts';

export class Drawer {
  readonly ev: Evaluator;
  readonly resolver: Resolver;
  readonly conditions: Conditions;
  /** Whether a limit has ended some of the present screen. */
  isCut = false;
  private readonly drawn = new Map<Node, Shown[]>();
  /** The code whose described parts are being drawn. */
  readonly describing = new Set<Node>();
  private readonly widgets = new Map<Node, Widget | undefined>();
  private lastStep = 0;
  private depth = 0;

  constructor(
    readonly reading: Reading,
    roles: ReadonlyMap<Node, readonly string[]>,
    /** The routes, so that one screen does not lead to the next. */
    readonly borders: ReadonlySet<Node>,
  ) {
    this.ev = reading.ev;
    this.resolver = new Resolver(this.ev);
    this.conditions = new Conditions(this.resolver, roles);
  }

  /** What the code of a route or of a dialog shows. Each has a budget of its own. */
  screen(root: Node): Shown[] {
    const { ev } = this;
    this.lastStep = this.resolver.steps + LIMITS.drawingSteps;
    const props = Object.assign(new Props(), { isOpen: true });
    const named = makerAt(ev, definitionOf(ev, root))
      ? []
      : componentsAt(ev, root).filter((one) => isComponent(ev, one));
    // A Next.js page is an entry that loads its components.
    const loaded = (): Node[] =>
      loadedBy(ev, root)
        .flatMap((code) => componentsAt(ev, code))
        .filter((one) => isComponent(ev, one));
    const components =
      named.length || !ev.program.modules.at(root) || ev.program.templates.some(({ node }) => node) ? named : loaded();
    const code =
      components.length || !ev.program.templates.length
        ? components
        : [definitionOf(ev, root), ...(namedCode(ev, undefined).get(root) ?? [])];
    const pieces = code.flatMap((one) => drawComponent(this, one, props));
    // A loader's result is no text.
    const shown = pieces.length
      ? pieces
      : this.draw(refTo(root)).filter((piece) => !piece.isInline && piece.kind !== 'value');
    return sentences(shown.length ? shown : this.written([root, ...componentsAt(ev, root), ...functionsAt(ev, root)]));
  }

  /** What code shows by putting HTML into the page itself. */
  private written(code: readonly Node[]): Shown[] {
    const seen = new Set<Node>();
    return code.flatMap((one) => markupIn(this.ev, one, seen)).flatMap((node) => sentences(this.draw(refTo(node))));
  }

  draw(ref: Ref): Shown[] {
    const { node, scope } = ref;
    if (ref.text !== undefined) return [textPiece(this.reading, ref.text, node)];
    if (ref.isSample) return [translatedPiece('content', 0)];
    if (!node || ref.props) return [];
    if (this.borders.has(node)) return [{ kind: 'outlet', site: node }];
    if (this.depth && keyedDialogs(this.ev, undefined).has(node)) return [{ kind: 'opened', site: node }];
    if (this.resolver.steps > this.lastStep || this.depth > LIMITS.drawingDepth) {
      this.isCut = true;
      return [];
    }
    this.depth++;
    const guards = ref.isGuarded ? guardsOf(this.ev.tree, node) : [];
    const pieces = this.from(scope, () =>
      guards.length ? this.guarded(guards, scope, () => this.expression(ref)) : this.expression(ref),
    );
    this.depth--;
    return pieces;
  }

  guarded(guards: readonly Guard[], scope: ViewScope | undefined, draw: () => Shown[]): Shown[] {
    const circumstance = this.conditions.of(guards, scope);
    const pieces = circumstance ? draw() : [];
    const isSure = !circumstance?.flags?.length && !circumstance?.when?.length && !circumstance?.access?.length;
    if (isSure && pieces.length === 1) return [{ ...pieces[0]!, isInline: pieces[0]!.isInline && !guards.length }];
    return pieces.length ? under(circumstance!, pieces.length > 1 ? sentences(pieces) : pieces) : pieces;
  }

  /** Does some drawing unless it is already under way, as in a component that shows itself. */
  once(code: Node, draw: () => Shown[]): Shown[] {
    for (let scope = this.resolver.current; scope; scope = scope.caller)
      if (scope.fn === code || scope.self?.node === code) return [];
    return draw();
  }

  private from(scope: ViewScope | undefined, draw: () => Shown[]): Shown[] {
    const { resolver } = this;
    const outer = resolver.current;
    resolver.current = scope ?? outer;
    const pieces = draw();
    resolver.current = outer;
    return pieces;
  }

  call(fn: Ref, args: readonly (Ref | undefined)[]): Shown[] {
    if (fragmentOf(this.ev, fn.node)) return drawFragment(this, fn);
    return this.once(fn.node, () => this.among(this.resolver.resultsOf(fn, args)));
  }

  slot(scope: ViewScope | undefined, name: string, fallback: Node): Shown[] {
    const self = this.resolver.selfIn(scope);
    const given = self?.props!.get(propName(name));
    for (const ref of given ?? []) ref.isShown = true;
    return given ? given.flatMap((ref) => this.draw(ref)) : this.draw(refTo(fallback, scope));
  }

  view(view: View): Shown[] {
    const { props, code } = view;
    if (this.resolver.steps++ > this.lastStep) {
      this.isCut = true;
      return [];
    }
    const condition = props.first(['condition']);
    const branches = condition ? [...SHOWN_BY_CONDITION].filter(([name]) => props.get(name)) : [];
    if (branches.length) {
      return branches.flatMap(([name, holds]) =>
        this.guarded(implied(this.ev.tree, condition!.node, holds), condition!.scope, () =>
          this.draw(props.first([name])!),
        ),
      );
    }
    const widget = code.length === 1 ? this.widget(code[0]!, view.name) : undefined;
    if (widget) return this.from(view.scope, () => piecesOf(this, { ...view, code: [], widget }, []));
    return this.from(view.scope, () =>
      piecesOf(
        this,
        view,
        code.flatMap((one) => drawComponent(this, one, props)),
      ),
    );
  }

  private widget(component: Node, name: string): Widget | undefined {
    if (!this.widgets.has(component)) {
      this.widgets.set(component, undefined);
      const widget = widgetOf(this, component, name);
      if (this.isCut) this.widgets.delete(component);
      else this.widgets.set(component, widget);
    }
    return this.widgets.get(component);
  }

  /** Several things of which one shows. */
  among(refs: readonly Ref[]): Shown[] {
    if (refs.length === 1) return this.draw(refs[0]!);
    return refs.flatMap((ref) => {
      const pieces = this.draw(ref);
      return pieces.length > 1 ? sentences(pieces) : under({}, pieces);
    });
  }

  element(call: Ref): Shown[] {
    const { resolver } = this;
    const known = this.drawn.get(call.node);
    if (known) return known;
    const [outer, first] = [resolver.oldest, resolver.scopes + 1];
    resolver.oldest = Infinity;
    const pieces = this.view(viewOfCall(resolver, call));
    if (resolver.oldest >= first && !this.isCut) this.drawn.set(call.node, pieces);
    resolver.oldest = Math.min(outer, resolver.oldest);
    return pieces;
  }

  private expression(ref: Ref): Shown[] {
    const { ev, resolver } = this;
    const { tree } = ev;
    const { node, scope } = ref;
    const child = (one: Node): Shown[] => this.draw(refTo(one, scope));
    const branch = (one: Node, holds: boolean): Shown[] =>
      this.guarded(implied(tree, node + 1, holds), scope, () => child(one));
    const templates = templatesNamedBy(ev, node);
    if (templates.length) return templates.flatMap((fn) => drawComponent(this, fn, new Props()));
    if (isMarkup(ev, node)) return drawMarkup(this, ref);
    switch (tree.kind(node)) {
      case Kind.String:
        return [textPiece(this.reading, tree.text(node), node)];
      case Kind.Template:
      case Kind.Sum:
        return joinedText(this, ref, tree.children(node));
      case Kind.Array:
        return resolver.items(ref, 'show').flatMap((item) => this.draw(item));
      case Kind.Conditional:
        return [...branch(tree.next(node + 1), true), ...branch(tree.last(node), false)];
      case Kind.Logical:
        if (tree.text(node) === '&&') return branch(tree.last(node), true);
        if (tree.kind(node + 1) === Kind.Index && tree.kind(tree.last(node)) === Kind.Assign)
          return child(tree.last(node));
        return this.among(
          resolver.truth(refTo(node + 1, scope))
            ? [refTo(node + 1, scope)]
            : tree.children(node).map((side) => refTo(side, scope)),
        );
      case Kind.Function:
        return ev.origins.isLibrary(node) ? [] : this.call(ref, []);
      case Kind.Object:
        return describedAt(this.reading, node).map(({ text }) => translatedPiece(text, node));
      case Kind.Call:
        return drawCall(this, ref);
      case Kind.Name:
      case Kind.Member:
      case Kind.Index:
      case Kind.Sequence:
      case Kind.Assign: {
        const next = resolver.step(ref, 'show');
        if (!next) return [valuePiece(ev, node)];
        const isGiven = next.some((one) => one.isShown);
        return isGiven ? next.flatMap((one) => this.draw(one)) : this.among(next);
      }
      default:
        return [];
    }
  }
}
