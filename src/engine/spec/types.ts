import type { z } from 'zod';
import type * as schema from './schema.ts';
import type { CERTAINTIES, GAP_CAUSES, POINTS, RULES } from './vocabulary.ts';

export type Point = (typeof POINTS)[number];
export type Certainty = (typeof CERTAINTIES)[number];
export type RuleName = (typeof RULES)[number];
export type GapCause = (typeof GAP_CAUSES)[number];

export type Spec = z.infer<typeof schema.specSchema>;
export type Evidence = z.infer<typeof schema.evidenceSchema>;
export type Gap = z.infer<typeof schema.gapSchema>;
export type Field = z.infer<typeof schema.fieldSchema>;
export type Account = z.infer<typeof schema.accountSchema>;
export type Access = z.infer<typeof schema.accessSchema>;
export type Part = z.infer<typeof schema.partSchema>;
export type Shell = z.infer<typeof schema.shellSchema>;
export type Routing = z.infer<typeof schema.routingSchema>;
export type Session = z.infer<typeof schema.sessionSchema>;
export type JsonShape = schema.JsonShape;
export type Transition = z.infer<typeof schema.transitionSchema>;

export type Purpose = z.infer<typeof schema.purposeSchema>;
export type Route = z.infer<typeof schema.routeSchema>;
export type Entity = z.infer<typeof schema.entitySchema>;
export type StateSet = z.infer<typeof schema.stateSchema>;
export type Rule = z.infer<typeof schema.ruleSchema>;
export type Role = z.infer<typeof schema.roleSchema>;
export type Call = z.infer<typeof schema.callSchema>;
export type AppError = z.infer<typeof schema.errorSchema>;
export type Constant = z.infer<typeof schema.constantSchema>;

export type FindingOf<P extends Point> = Spec['points'][P]['findings'][number];
export type Finding = FindingOf<Point>;

export interface Progress {
  readonly stage: 'reading' | 'parsing' | 'linking' | 'following' | 'writing';
  readonly done: number;
  readonly total: number;
  /** What is being worked on, such as a file or a point. */
  readonly detail?: string;
}
