// Where a message goes, which tells a complaint about an input from any other text.
import { nameOf } from '../../../evaluate/behaviours.ts';
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { ERROR_HOLDER, HINT_KEY } from '../../../lexicon/validation.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { argument } from '../../../syntax/shapes.ts';
import { isElement } from '../../views/labels.ts';
import { isFieldName, withoutWidget } from '../forms/field-names.ts';

export interface Destination {
  /**
   * `error`: given to something whose name says so. `passed`: stored, returned or given to a nameless function.
   * `shown`: part of the page. `thrown`: an exception. `other`: a log, a label or a hint.
   */
  readonly as: 'error' | 'passed' | 'shown' | 'thrown' | 'other';
  /** `errors.title=…`, `{...errors,title:…}`, `setError("title",…)` and `setTitleError(…)` all blame `title`. */
  readonly field?: string | undefined;
}

const FLAG = /^(?:set)?(\w{3,}?)(?:Is)?(?:Invalid|Errors?|Err|ErrorMessage|ErrorText)$/;
const NO_FIELD =
  /^(?:id|title|msg|content|body|detail|reason|(?:show|set|on|handle|toast|notif)\w*|validation|has|save|load|fetch|api|server|computed|return)$|(?:Text|Message|Key)$/;

const asField = (name: string): string | undefined =>
  isFieldName(name) && !NO_FIELD.test(name) && !ERROR_HOLDER.test(name) ? withoutWidget(name) : undefined;

export function fieldOfFlag(name: string): string | undefined {
  return asField(FLAG.exec(name)?.[1]?.replace(/^./, (letter) => letter.toLowerCase()) ?? '');
}

/** The name that a call or an assignment hands a value to: `saveError` for `this.saveError.set(…)`. */
function receiverOf(ev: Evaluator, target: Node): string {
  const isPassing = ev.tree.kind(target) === Kind.Member && /^(?:set|value|push|next)$/.test(ev.tree.text(target));
  return nameOf(ev, isPassing ? target + 1 : target);
}

/** The field that a message is filed under, where `holder`, which goes by `name`, takes it directly. */
function blamedBy({ tree }: Evaluator, holder: Node, name: string, message: Node): string | undefined {
  const kind = tree.kind(holder);
  const object = tree.parent(holder);
  const key = kind === Kind.Call && argument(tree, holder, 1) === message ? argument(tree, holder, 0) : 0;
  const givenKey = tree.kind(key) === Kind.String && !tree.text(key).includes('.') ? tree.text(key) : undefined;
  const isAddedEntry = tree.kind(object + 1) === Kind.Spread || tree.size(object) === tree.size(holder) + 1;
  const isKeyed = kind === Kind.Property ? isAddedEntry : kind === Kind.Assign && tree.kind(holder + 2) !== Kind.This;
  return fieldOfFlag(name) ?? asField(givenKey ?? (isKeyed ? name : ''));
}

/** The `error` of `{type:"error",message:"…"}` */
function tonesOf({ tree }: Evaluator, object: Node): string[] {
  const entries = tree.children(object).filter((entry) => /^(?:type|severity|variant)$/.test(tree.text(entry)));
  return entries.map((entry) => tree.text(entry + 1));
}

/** Walks outwards from a message to the end of its statement, gathering the names that it is handed to. */
export function destinationOf(ev: Evaluator, message: Node): Destination {
  const { tree } = ev;
  const names: string[] = [];
  const isError = (): boolean => names.some((name) => ERROR_HOLDER.test(name));
  let field: string | undefined;
  for (let child = message, node = tree.parent(child); ; child = node, node = tree.parent(node)) {
    const kind = tree.kind(node);
    const [nearest = ''] = names;
    if (kind === Kind.Throw || tree.is(node + 1, Kind.Global, 'Error')) return { as: 'thrown' };
    if (kind === Kind.Call && /^(?:console|logger|log)$/.test(nameOf(ev, node + 2))) return { as: 'other' };
    if (isElement(ev, node) && tree.position(child) > 1) {
      if (isError()) return { as: 'error' };
      return { as: HINT_KEY.test(nearest) ? 'other' : 'shown' };
    }
    const isUpdater = kind === Kind.Function && tree.kind(child) === Kind.Object;
    if (kind >= Kind.Program || (kind === Kind.Function && !isUpdater)) {
      if (isError()) return { as: 'error', field };
      return { as: HINT_KEY.test(nearest) && nearest !== 'description' ? 'other' : 'passed', field };
    }
    if (kind !== Kind.Property && kind !== Kind.Assign && kind !== Kind.Call) continue;
    const name = kind === Kind.Property ? tree.text(node) : receiverOf(ev, node + 1);
    if (child === message) field = blamedBy(ev, node, name, message);
    names.push(name);
    if (kind === Kind.Assign) names.push(nameOf(ev, node + 2));
    if (kind === Kind.Property) names.push(...tonesOf(ev, tree.parent(node)));
  }
}
