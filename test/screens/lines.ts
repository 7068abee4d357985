import type { Part, Spec } from '../../src/engine/spec/types.ts';

function partLines(parts: Part[] = [], depth = 0): string[] {
  return parts.flatMap(({ kind, text, field, does, access, children }) => {
    const facts = [
      kind,
      text && `"${text}"`,
      field && `(${[field.input, ...(field.options ?? [])].join(' ')})`,
      does?.confirmation && `asks "${does.confirmation}"`,
      does?.calls?.join().replaceAll('calls:', ''),
      does?.opens && `-> ${does.opens}`,
      access && `[${access.map((ids) => ids.join('|').replaceAll('roles:', '')).join(' & ')}]`,
    ];
    return [' '.repeat(depth) + facts.filter(Boolean).join(' '), ...partLines(children, depth + 1)];
  });
}

export const routeAt = (spec: Spec, path: string) => spec.points.routes.findings.find((route) => route.path === path);

/** A screen's parts, one to a line and indented by depth. */
export const screenLines = (spec: Spec, path: string) => partLines(routeAt(spec, path)?.contents);
