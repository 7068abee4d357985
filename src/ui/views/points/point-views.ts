import type { ComponentType } from 'react';
import type { Point } from '../../../engine/spec/types.ts';
import { CallsView } from './calls-view.tsx';
import { ConstantsView } from './constants-view.tsx';
import { EntitiesView } from './entities-view.tsx';
import { ErrorsView } from './errors-view.tsx';
import { PurposeView } from './purpose-view.tsx';
import { RolesView } from './roles-view.tsx';
import { RoutesView } from './routes-view.tsx';
import { StatesView } from './states-view.tsx';
import { ValidationView } from './validation-view.tsx';

export const POINT_VIEWS: Record<Point, ComponentType> = {
  purpose: PurposeView,
  routes: RoutesView,
  entities: EntitiesView,
  states: StatesView,
  validation: ValidationView,
  roles: RolesView,
  calls: CallsView,
  errors: ErrorsView,
  constants: ConstantsView,
};
