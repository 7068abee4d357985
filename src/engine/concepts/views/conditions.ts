// The conditions that a part shows under: in words, and as the roles that they ask for.
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator } from '../../evaluate/evaluator.ts';
import { findIn, withoutRef } from '../../flow/subtrees.ts';
import { VAGUE_FIELD } from '../../lexicon/validation.ts';
import { ACCESS_KEY, PASSING_STATE } from '../../lexicon/views.ts';
import { isReadableName } from '../../link/modules.ts';
import { type Guard, implied } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions } from '../../syntax/shapes.ts';
import { askedPlaces } from '../roles/asked.ts';
import { homeOf } from './homes.ts';
import type { Circumstance } from './piece.ts';
import { Resolver } from './resolver.ts';
import { Props, type Ref, refTo, type ViewScope } from './scope.ts';
import { isMuchUsed } from './widgets.ts';

const OPPOSITES: Readonly<Record<string, string>> = {
  is: 'is not',
  'is not': 'is',
  '>': '<=',
  '<=': '>',
  '<': '>=',
  '>=': '<',
};
const MIRRORED: Readonly<Record<string, string>> = { '>': '<', '<': '>', '>=': '<=', '<=': '>=' };

/** What a piece of state is known by, both where it is set and where it is read. Empty for what is none. */
export function flagAt(ev: Evaluator, expression: Node): string {
  const { tree, bindings } = ev;
  const node = withoutRef(tree, expression);
  const binding = bindings.of(node);
  if (!binding) return tree.kind(node) === Kind.Member ? `${homeOf(ev, node)}.${tree.text(node)}` : '';
  // A state and its setter stand in one pattern.
  const around = tree.parent(bindings.declaration(binding));
  return tree.kind(around) === Kind.ArrayPattern ? `[${around}]` : String(binding);
}

export class Conditions {
  constructor(
    private readonly resolver: Resolver,
    /** The names of the roles whose tests reach each place. */
    private readonly roles: ReadonlyMap<Node, readonly string[]>,
  ) {}

  /** Undefined where they are known not to hold. */
  of(guards: readonly Guard[], scope: ViewScope | undefined): Circumstance | undefined {
    const { resolver } = this;
    const all = { when: [] as string[], access: [] as string[][], flags: [] as string[], denies: false };
    for (const { test, holds, equals } of guards.toReversed()) {
      const ref = refTo(test, scope);
      const truth = equals ? resolver.equality(ref, refTo(equals, scope), '==') : resolver.truth(ref);
      if (truth === !holds) return undefined;
      if (truth === undefined && equals) all.when.push(...this.comparison(ref, 'is', refTo(equals, scope)));
      else if (truth === undefined) this.add(ref, holds, all, 0);
    }
    return all;
  }

  /** What an element's own attributes ask for: `permission={…}`, `disabled={!can(…)}`. */
  ofProps(props: Props): Circumstance {
    const access: string[][] = [];
    for (const [name, [ref]] of this.roles.size ? props.entries : []) {
      if (name === 'disabled')
        access.push(
          ...(this.of(implied(this.resolver.ev.tree, ref!.node, false), ref!.scope)?.access ?? []).map((list) => [
            ...list,
          ]),
        );
      const isAsked = ACCESS_KEY.test(name) || askedPlaces(this.resolver.ev, undefined).has(ref!.node);
      const names = isAsked ? this.roles.get(ref!.node) : undefined;
      const needsAll = /^all|All/.test(name) || this.resolver.scalar(props.first(['requireAll', 'all'])) === true;
      if (names) access.push(...(needsAll ? names.map((one) => [one]) : [[...names]]));
    }
    return { access };
  }

  flagsOf(ref: Ref): string[] {
    const { ev } = this.resolver;
    return this.resolver.sources(ref, 'sure').flatMap(({ node }) => {
      const read = findIn(ev.tree, node, (one) => flagAt(ev, one) !== '' && ev.tree.kind(one) !== Kind.Global);
      return flagAt(ev, read) || [];
    });
  }

  private add(
    ref: Ref,
    holds: boolean,
    into: { when: string[]; access: string[][]; flags: string[]; denies: boolean },
    depth: number,
  ): void {
    const { resolver } = this;
    const { tree } = resolver.ev;
    const { node } = ref;
    const names = this.roles.get(node);
    const isWorded = this.subject(ref) !== '' && !names;
    const [next, other] =
      (depth < 6 && !isWorded && resolver.step(ref, names && tree.kind(node) !== Kind.Call ? 'look' : 'sure')) || [];
    if (next && !other && !next.props && (!names || this.roles.has(next.node))) {
      for (const guard of implied(tree, next.node, holds))
        this.add(refTo(guard.test, next.scope), guard.holds, into, depth + 1);
      return;
    }
    into.flags.push(...this.flagsOf(ref));
    if (!names) into.when.push(...this.wording(ref, holds));
    else if (holds === (tree.kind(node) === Kind.Binary && tree.text(node).startsWith('!'))) {
      into.denies = true;
      into.when.push(`without ${names.join(' or ')}`);
    } else into.access.push(...(mentions(tree, node, 'every') ? names.map((name) => [name]) : [[...names]]));
  }

  private subject({ node, scope }: Ref): string {
    const { ev } = this.resolver;
    const { tree } = ev;
    // What a much-used component calls its props means nothing on the screen.
    if (isMuchUsed(ev, scope?.self?.node ?? 0)) return '';
    const read =
      behaviourAt(ev, node) === 'unwrap'
        ? argument(tree, node, 0)
        : tree.kind(node) === Kind.Call && !tree.next(node + 1)
          ? node + 1
          : node;
    const name = nameOf(ev, withoutRef(tree, read));
    if (name === 'length') return this.subject(refTo(definitionOf(ev, read) + 1)).replace(/^(?=.)/, 'the number of ');
    return (name === 'id' || isReadableName(name)) && /^[a-z]\w*$/.test(name) && !VAGUE_FIELD.test(name) ? name : '';
  }

  private comparison(left: Ref, relation: string, right: Ref): string[] {
    const { resolver } = this;
    const isMirrored = resolver.scalar(right) === undefined;
    const [subject, value] = isMirrored
      ? [this.subject(right), resolver.scalar(left)]
      : [this.subject(left), resolver.scalar(right)];
    if (!subject || value === undefined) return [];
    const said = (isMirrored && MIRRORED[relation]) || relation;
    return [`${subject} ${said} ${value === null ? 'absent' : JSON.stringify(value)}`];
  }

  private wording(ref: Ref, holds: boolean): string[] {
    const { tree } = this.resolver.ev;
    const { node, scope } = ref;
    const operator = tree.text(node);
    if (tree.kind(node) === Kind.Binary) {
      const relation = operator.startsWith('==') ? 'is' : operator.startsWith('!=') ? 'is not' : operator;
      const opposite = OPPOSITES[relation];
      return opposite
        ? this.comparison(refTo(node + 1, scope), holds ? relation : opposite, refTo(tree.last(node), scope))
        : [];
    }
    if (tree.kind(node) === Kind.Logical) {
      const sides = tree
        .children(node)
        .map((side) => implied(tree, side, holds).flatMap((one) => this.wording(refTo(one.test, scope), one.holds)));
      const [one, other] = new Set(sides.map((side) => side.join(' and ')));
      return sides.some((side) => !side.length) ? [] : [other ? `(${one} or ${other})` : one!];
    }
    const subject = this.subject(ref);
    if (subject.startsWith('the number')) return [`${subject} ${holds ? '>' : 'is'} 0`];
    return !subject || (!holds && PASSING_STATE.test(subject)) ? [] : [holds ? subject : `not ${subject}`];
  }
}
