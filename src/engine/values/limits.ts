/** How far evaluation goes. These count steps, not seconds, so that every host gives the same result. */
export const LIMITS = {
  /** Nodes evaluated for one question. */
  steps: 3000,
  /** Of those, for one condition or one hole in a string. */
  briefSteps: 500,
  /** For all the questions about one site under one caller. */
  attemptSteps: 6000,
  /** For a part that an answer can do without, such as a request's body. */
  detailSteps: 400,
  /** For telling that a caller cannot reach a site. That shows at once or not at all. */
  guardSteps: 80,
  /** For following callers for detail alone, in the whole app: this many steps, and one more for every few nodes. */
  detailStepsInAll: 200_000,
  nodesPerDetailStep: 10,
  /** Evaluations in progress at once. */
  nesting: 220,
  callDepth: 14,
  /** Alternatives in one choice. */
  options: 48,
  /** The same, where they are strings that the code lists. */
  listed: 1000,
  /** Earlier assignments considered for one read of a variable. */
  writes: 16,
  /** Callers followed upwards from one site, in depth and in all. */
  liftDepth: 14,
  lifts: 100_000,
  /** The same, for a site inside a library. */
  libraryLifts: 6000,
  /** Of those, the callers of one function that are asked for detail alone. */
  detailCallers: 1000,
  /** Steps spent on callers inside libraries: enough for a thin SDK, and too few to get lost in a framework. */
  libraryLiftSteps: 5000,
  /** Places that a function is followed through when its callers are sought. */
  flowSteps: 50_000,
  libraryFlowSteps: 4000,
  flowDepth: 8,
  /** Steps of evaluation in that search, for a function of the app and for one of a library. */
  searchSteps: 60_000,
  librarySearchSteps: 2000,
  /** Reads of a member name, above which those in libraries are not checked for being a given function. */
  namesakes: 40,
  /** Above this many, a library's function is not sought under the name at all. */
  libraryNamesakes: 150,
  readSteps: 600,
  subclasses: 40,
  /** Fields of one message, how deep they are nested, and the steps for each field at its top. */
  fields: 2000,
  shapeDepth: 6,
  fieldSteps: 160,
  /** Places that one reply is followed to, the objects that it is wrapped in at once, and the calls that it is inside. */
  useSteps: 20_000,
  /** Steps for each field of a reply that is found once those are spent. */
  lateFieldSteps: 80,
  /** Calls whose replies meet at one read, above which it is taken to be in code that serves them all. */
  repliesAtRead: 12,
  /** The same for fields of different names. */
  fieldsAtRead: 7,
  wraps: 6,
  useDepth: 12,
  /** Steps for telling which object a member is read from. */
  homeSteps: 150,
  /** Objects with a member of one name, above which a read from an unknown object is taken to be of none of them. */
  namesakeHomes: 4,
  /** Callers of a function, above which a callback that it is given is not sought at all of them. */
  callbackCallers: 6,
  /** Steps in drawing one screen or dialog, how deep they nest, and the parts that a screen lists. */
  drawingSteps: 120_000,
  drawingDepth: 300,
  /** Of those, for telling what one expression stands for. */
  resolvingSteps: 200,
  screenParts: 1000,
  /** Items of a written list that are drawn one by one. A longer one is drawn as a list of values. */
  drawnItems: 60,
  /** Places that one number is followed to. */
  numberUses: 5000,
  /** Values of one state, the moves between them, and the callers that are followed for one move. */
  stateValues: 100,
  transitions: 200,
  moveCallers: 60,
  /** Places that one gap lists. It says how many more there are. */
  gapPlaces: 300,
} as const;
