import type { Framework } from '../concepts/framework.ts';
import { angularjs } from './angularjs/angularjs.ts';
import { backbone } from './backbone/backbone.ts';
import { ember } from './ember/ember.ts';
import { jquery } from './jquery/jquery.ts';
import { knockout } from './knockout/knockout.ts';
import { lit } from './lit/lit.ts';
import { svelte } from './svelte/svelte.ts';

export const FRAMEWORKS: readonly Framework[] = [angularjs, backbone, ember, jquery, knockout, lit, svelte];
