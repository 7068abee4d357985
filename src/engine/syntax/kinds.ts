/** A node of the app's one syntax tree. Nodes are numbered in pre-order, and 0 stands for no node. */
export type Node = number;

/** A variable. An import and what it imports are one binding. 0 stands for none. */
export type Binding = number;

/**
 * The kinds of node, with their children. Spellings that minifiers choose between are reduced to one:
 * `!0` is True, `void 0` is Undefined, `x["a"]` and `x?.a` are Members, `(0,f)` and `Object(f)` are `f`,
 * a template without holes is a String, and a function or class declaration is a Declarator.
 * An expression stands directly where a statement is expected.
 */
export const enum Kind {
  Empty,
  // Kinds from String to Property carry a text, and are found by `tree.named`.
  String,
  /** A name that nothing declares. */
  Global,
  /** object */
  Member,
  /** value, then the key if it is computed. Also a class's member and a pattern's entry. */
  Property,
  // Kinds from Regex to Unary carry a text too: the source of a regex, or an operator.
  Regex,
  /** target, value */
  Assign,
  /** left, right */
  Binary,
  /** left, right */
  Logical,
  /** operand */
  Unary,
  Name,
  Number,
  True,
  False,
  Null,
  Undefined,
  This,
  Super,
  /** `import.meta` or `new.target` */
  Meta,
  /** Strings and holes */
  Template,
  /** tag, Template */
  Tagged,
  /** every operand of `a + b + …` */
  Sum,
  /** object, key */
  Index,
  /** callee, arguments */
  Call,
  /** callee, arguments */
  New,
  /** specifier */
  Import,
  /** Properties and Spreads */
  Object,
  /** elements and Spreads */
  Array,
  /** operand; also a pattern's rest */
  Spread,
  /** parameters, body */
  Function,
  /** superclass or Empty, Properties */
  Class,
  /** test, consequent, alternate */
  Conditional,
  Sequence,
  /** operand of `await` or `yield` */
  Await,
  /** target of `++` or `--` */
  Update,
  ObjectPattern,
  ArrayPattern,
  /** target, default value */
  Default,
  Program,
  Block,
  /** target, then the initial value if there is one */
  Declarator,
  /** test, consequent, then the alternate if there is one */
  If,
  Return,
  Throw,
  /** `break` or `continue` */
  Jump,
  /** discriminant, Cases */
  Switch,
  /** test or Empty, statements */
  Case,
  /** initialiser, test, update (each may be Empty), body */
  Loop,
  /** target, source, body */
  ForEach,
  /** block, Catch or Empty, then the finaliser if there is one */
  Try,
  /** parameter or Empty, block */
  Catch,
}

/* oxlint-disable typescript/no-duplicate-enum-values -- each kind of node reads the same bits in its own way */
export const enum Flag {
  /** Function */
  Arrow = 1,
  Async = 2,
  Generator = 4,
  /** Property */
  Computed = 1,
  Getter = 2,
  Setter = 4,
  Static = 8,
  /** Declarator made from a function declaration */
  Hoisted = 1,
  /** ForEach made from `for…in` */
  Keys = 1,
  /** Number kept in the string table, since it is no 32-bit integer */
  Wide = 1,
  /** Name that is declared or assigned, not read */
  Target = 1,
  /** Any node that the linker tied to a binding of another module */
  Linked = 128,
}

export const enum BindingKind {
  None,
  Variable,
  Parameter,
  /** The name that a function or class expression has inside itself. */
  Self,
  Import,
  /** An exported expression that has no variable. */
  Export,
  /** A whole module. */
  Namespace,
}

export function carriesText(kind: Kind, flags: number): boolean {
  return (kind >= Kind.String && kind <= Kind.Unary) || (kind === Kind.Number && (flags & Flag.Wide) !== 0);
}
