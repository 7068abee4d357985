// The fixed words of the specification file. Apart from the schema, so that using them does not load zod.

export const FORMAT = 1;

export const POINTS = [
  'purpose',
  'routes',
  'entities',
  'states',
  'validation',
  'roles',
  'calls',
  'errors',
  'constants',
] as const;

export const POINT_TITLES = {
  purpose: 'Purpose',
  routes: 'Screens and routes',
  entities: 'Entities and fields',
  states: 'States and transitions',
  validation: 'Validation rules',
  roles: 'Roles and permissions',
  calls: 'Calls',
  errors: 'Errors',
  constants: 'Constants and limits',
} as const;

/** Strongest first: seen in a recording, followed through the code, or taken from the code's shape. */
export const CERTAINTIES = ['observed', 'derived', 'inferred'] as const;

export const RULES = [
  'required',
  'minLength',
  'maxLength',
  'min',
  'max',
  'pattern',
  'email',
  'url',
  'integer',
  'oneOf',
  'matches',
  'unique',
  'custom',
] as const;

export const GAP_CAUSES = [
  'missing-chunk',
  'missing-body',
  'parse-error',
  'unreadable',
  'source-map',
  'runtime-input',
  'no-caller',
  'dynamic-key',
  'unmodelled-library',
  'budget',
  'not-understood',
] as const;
