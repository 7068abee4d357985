// Where a message goes, which tells a complaint about an input from any other text.
import { nameOf } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { ERROR_HOLDER, HINT_KEY } from '../../models/validation.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument } from '../../syntax/shapes.ts';
import { isFieldName, withoutWidget } from './field-names.ts';
import { isElement } from './labels.ts';

export interface Destination {
  /**
   * `error`: given to something whose name says so. `passed`: stored, returned or given to a nameless function.
   * `shown`: part of the page. `thrown`: an exception. `other`: a log, a label or a hint.
   */
  readonly as: 'error' | 'passed' | 'shown' | 'thrown' | 'other';
  /** `errors.title=…`, `{...errors,title:…}`, `setError("title",…)` and `setTitleError(…)` all blame `title`. */
  readonly field: string | undefined;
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

export function destinationOf(ev: Evaluator, message: Node): Destination {
  const { tree } = ev;
  const names: string[] = [];
  let field: string | undefined;
  for (let child = message, node = tree.parent(child); ; child = node, node = tree.parent(node)) {
    const kind = tree.kind(node);
    const isError = names.some((name) => ERROR_HOLDER.test(name));
    if (kind === Kind.Throw || tree.is(node + 1, Kind.Global, 'Error')) return { as: 'thrown', field: undefined };
    if (kind === Kind.Call && /^(?:console|logger|log)$/.test(nameOf(ev, node + 2)))
      return { as: 'other', field: undefined };
    if (kind === Kind.Call && isElement(ev, node) && tree.position(child) > 1)
      return { as: isError ? 'error' : HINT_KEY.test(names[0] ?? '') ? 'other' : 'shown', field: undefined };
    const isUpdater = kind === Kind.Function && tree.kind(child) === Kind.Object;
    if (kind >= Kind.Program || (kind === Kind.Function && !isUpdater)) {
      const isHint = !isError && HINT_KEY.test(names[0] ?? '') && names[0] !== 'description';
      return { as: isError ? 'error' : isHint ? 'other' : 'passed', field };
    }
    if (kind !== Kind.Property && kind !== Kind.Assign && kind !== Kind.Call) continue;
    const name = kind === Kind.Property ? tree.text(node) : receiverOf(ev, node + 1);
    const key = kind === Kind.Call && argument(tree, node, 1) === child ? argument(tree, node, 0) : 0;
    const isKeyed =
      kind === Kind.Property
        ? tree.kind(tree.parent(node) + 1) === Kind.Spread || tree.size(tree.parent(node)) === tree.size(node) + 1
        : kind === Kind.Assign && tree.kind(node + 2) !== Kind.This;
    if (child === message)
      field =
        fieldOfFlag(name) ??
        asField(tree.kind(key) === Kind.String && !tree.text(key).includes('.') ? tree.text(key) : isKeyed ? name : '');
    names.push(name, kind === Kind.Assign ? nameOf(ev, node + 2) : '');
    // `{type:"error",message:"…"}`
    if (kind === Kind.Property)
      names.push(
        ...tree
          .children(tree.parent(node))
          .map((entry) => (/^(?:type|severity|variant)$/.test(tree.text(entry)) ? tree.text(entry + 1) : '')),
      );
  }
}
