import type { Framework } from '../concepts/framework.ts';
import { angular } from './angular/angular.ts';
import { angularJsFramework } from './angularjs/angularjs.ts';
import { backbone } from './backbone/backbone.ts';
import { ember } from './ember/ember.ts';

export const FRAMEWORKS: readonly Framework[] = [angular, angularJsFramework, backbone, ember];
