import type { Module } from '../link/modules.ts';
import type { Binding, Node } from '../syntax/kinds.ts';

export type Primitive = string | number | boolean | null | undefined;

/** A value that is worked out when first asked for. */
export type Lazy = () => Value;

/** What one call gives a function: the context in which the nodes inside it are evaluated. */
export interface Frame {
  readonly fn: Node;
  /** The frame that the function closed over. */
  readonly parent: Frame | undefined;
  /** Absent while the caller is not known. */
  readonly args: (() => List) | undefined;
  readonly receiver: Lazy | undefined;
  /** The Call, and the frame it was made in. */
  readonly site: Node;
  readonly caller: Frame | undefined;
  /** In one round of a loop: what the rounds before left in a variable. */
  readonly carried?: { readonly binding: Binding; readonly value: Value };
  memo?: Map<number, Remembered>;
}

export type Remembered =
  /** It is being worked out. */
  | { readonly nesting: number }
  | {
      readonly value: Value;
      readonly consulted: readonly Node[];
      /** The one question, or the one set of assumptions, that it holds for. */
      readonly only: object | undefined;
    };

/** Every value has the node that it came from, or 0. */
interface Placed {
  readonly node: Node;
}

/** A value made by code that runs in a frame. */
interface Made extends Placed {
  readonly frame: Frame | undefined;
}

export interface Literal extends Placed {
  readonly kind: 'literal';
  readonly value: Primitive;
}

export interface Regex extends Placed {
  readonly kind: 'regex';
  readonly source: string;
}

/** A string made of pieces: literals, and other values as holes. */
export interface Text extends Placed {
  readonly kind: 'text';
  readonly parts: readonly Value[];
}

/** An object literal. `loose` when it is state that code elsewhere may change. */
export interface ObjectValue extends Made {
  readonly kind: 'object';
  readonly loose?: boolean;
}

/** An object that we put together: from `Object.assign`, or as a model's result. Later parts win. */
export interface Merged extends Made {
  readonly kind: 'merged';
  readonly parts: readonly (Lazy | ReadonlyMap<string, Lazy>)[];
}

export interface List extends Made {
  readonly kind: 'list';
  readonly items: readonly Lazy[];
  /** Stands for further elements that are not known. */
  readonly rest?: Value;
}

/** A function or a class, with the frame it closed over. */
export interface FunctionValue extends Made {
  readonly kind: 'function';
  readonly receiver?: Lazy;
  readonly boundArgs?: readonly Lazy[];
}

/** A function whose behaviour a model gives. */
export interface Native extends Placed {
  readonly kind: 'native';
  readonly run: (args: List) => Value;
}

export interface Instance extends Made {
  readonly kind: 'instance';
  readonly of: FunctionValue;
  /** The constructor's arguments, when it is known which `new` made it. */
  readonly args: (() => List) | undefined;
}

export interface ModuleValue extends Placed {
  readonly kind: 'module';
  readonly module: Module;
}

/** A Vue ref or an Angular signal. It also reads as its content, since stores and templates unwrap it. */
export interface Cell extends Placed {
  readonly kind: 'cell';
  readonly content: Lazy;
}

/** Two conditions with one key and different branches never hold together. */
export interface Condition {
  readonly key: string;
  readonly branch: boolean | string | number;
  readonly subject: Value;
}

export interface Option {
  readonly value: Value;
  readonly when: readonly Condition[];
}

export interface Choice extends Placed {
  readonly kind: 'choice';
  readonly options: readonly Option[];
}

/** An argument that a caller would give. With `rest`, all the arguments from `index` on. */
export interface Parameter extends Placed {
  readonly kind: 'parameter';
  readonly fn: Node;
  readonly index: number;
  readonly rest?: boolean;
}

/** A platform global, or a library that a model identified. */
export interface Global extends Placed {
  readonly kind: 'global';
  readonly name: string;
}

/** A read from something opaque. The name is `[]` for any element of a list or a key that is not known. */
export interface Read extends Placed {
  readonly kind: 'read';
  readonly of: Value;
  readonly name: string;
}

/** A call that was not entered. */
export interface Application extends Made {
  readonly kind: 'application';
  readonly callee: Value;
  readonly args: List;
}

/** A comparison or a sum that could not be folded. */
export interface Operation extends Placed {
  readonly kind: 'operation';
  readonly operator: string;
  readonly operands: readonly Value[];
}

export interface Unknown extends Placed {
  readonly kind: 'unknown';
  readonly reason: 'budget' | 'cycle' | 'runtime-input' | 'missing-chunk';
}

/** What is known only by how it was reached, such as `reply.items[].status`. */
export type Opaque = Parameter | Global | Read | Application | Operation | Unknown;

export type Value =
  | Literal
  | Regex
  | Text
  | ObjectValue
  | Merged
  | List
  | FunctionValue
  | Native
  | Instance
  | ModuleValue
  | Cell
  | Choice
  | Opaque;

export const ANY_ELEMENT = '[]';

export const UNDEFINED: Literal = { kind: 'literal', value: undefined, node: 0 };

export function literal(value: Primitive, node: Node = 0): Literal {
  return { kind: 'literal', value, node };
}

export function unknown(node: Node, reason: Unknown['reason'] = 'runtime-input'): Unknown {
  return { kind: 'unknown', reason, node };
}

export function listOf(values: readonly Value[], node: Node = 0): List {
  return { kind: 'list', items: values.map((value) => () => value), node, frame: undefined };
}

export function recordOf(entries: Iterable<readonly [string, Lazy]>, node: Node): Merged {
  return { kind: 'merged', parts: [new Map(entries)], node, frame: undefined };
}

export function isOpaque(value: Value): value is Opaque {
  switch (value.kind) {
    case 'parameter':
    case 'global':
    case 'read':
    case 'application':
    case 'operation':
    case 'unknown':
      return true;
    default:
      return false;
  }
}

export function isNullish(value: Value): boolean {
  return value.kind === 'literal' && (value.value === undefined || value.value === null);
}

export function stringOf(value: Value): string | undefined {
  return value.kind === 'literal' && typeof value.value === 'string' ? value.value : undefined;
}

export function numberOf(value: Value): number | undefined {
  return value.kind === 'literal' && typeof value.value === 'number' ? value.value : undefined;
}
