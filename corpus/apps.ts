import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { ROOT } from '../scripts/paths.ts';
import type { Labels } from './labels.ts';

export interface App {
  readonly id: string;
  /** The npm package, with its exact version. */
  readonly package: string;
  /** The folder in it that a web server would serve. */
  readonly root: string;
  readonly labels?: Labels;
}

function labelledIn(folder: string): App[] {
  return readdirSync(join(ROOT, folder)).map((file) => {
    const labels = JSON.parse(readFileSync(join(ROOT, folder, file), 'utf8')) as Labels;
    return { id: basename(file, '.json'), package: labels.package, root: labels.root, labels };
  });
}

/** Each set has means of its own. */
export const SETS: Readonly<Record<string, readonly App[]>> = {
  first: labelledIn('corpus/labels'),
  wider: labelledIn('corpus/wider'),
};

export const LABELLED: readonly App[] = Object.values(SETS).flat();

export const UNLABELLED: readonly App[] = [
  { id: 'directus', package: '@directus/app@18.0.0', root: 'dist' },
  { id: 'nocodb', package: 'nc-lib-gui@0.301.3', root: 'lib/dist' },
  { id: 'matterbridge', package: 'matterbridge@3.10.5', root: 'apps/frontend/build' },
  { id: 'socket.io-admin', package: '@socket.io/admin-ui@0.5.1', root: 'ui/dist' },
  { id: 'homebridge-4', package: 'homebridge-config-ui-x@4.50.6', root: 'public' },
];

/** So close to a labelled app that they say nothing of apps never seen. They are used only when named. */
const EARLIER_RELEASES: readonly App[] = [
  { id: 'bull-board-9.0.0', package: '@bull-board/ui@9.0.0', root: 'dist' },
  { id: 'bull-board-9.10.1', package: '@bull-board/ui@9.10.1', root: 'dist' },
];

export function appNamed(id: string): App {
  const apps = [...LABELLED, ...UNLABELLED, ...EARLIER_RELEASES];
  const app = apps.find((known) => known.id === id);
  if (!app) throw new InvalidArgumentError(`The apps are ${apps.map((known) => known.id).join(', ')}.`);
  return app;
}

/** Collects a command's `[app...]` argument. */
export function chosenApps(id: string, earlier: readonly App[] = []): App[] {
  return [...earlier, appNamed(id)];
}
