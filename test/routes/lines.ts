import type { Route, Spec } from '../../src/engine/spec/types.ts';

function lineOf({ path, name, title, redirect, guards }: Route): string {
  const parts = [
    path,
    name && `(${name})`,
    title && `"${title}"`,
    redirect && `-> ${redirect}`,
    guards && `[${guards.join(' | ')}]`,
  ];
  return parts.filter(Boolean).join(' ');
}

/** Each route as `path (name) "title" -> redirect [guards]`, sorted. */
export function routeLines(spec: Spec): string[] {
  return spec.points.routes.findings.map(lineOf).sort();
}

/** The calls of each screen that makes any. */
export function callsByScreen(spec: Spec): Record<string, string[]> {
  const screens = spec.points.routes.findings.filter((route) => route.uses?.calls.length);
  return Object.fromEntries(screens.map(({ path, uses }) => [path, uses!.calls.map((id) => id.replace('calls:', ''))]));
}
