import type { Call, Gap, Point } from './types.ts';

/** An id from what a finding says. Parts must hold no position and no minified name. */
export function findingId(point: Point, ...parts: readonly (string | number | null | undefined)[]): string {
  return `${point}:${parts.filter((part) => part !== undefined && part !== null && part !== '').join(' ')}`;
}

/** Parameter names are left out: they are our reading, and can differ between builds. So is a slash at the end. */
export function callId(call: Pick<Call, 'protocol' | 'method' | 'path' | 'origin' | 'operation'>): string {
  const address = (call.origin ?? '') + (call.path?.replace(/\{[^}]*\}/g, '{}').replace(/(?<=.)\/$/, '') ?? '');
  const protocol = call.protocol === 'http' ? undefined : call.protocol;
  return findingId('calls', protocol, call.method, address, call.operation?.type, call.operation?.name);
}

export function routeId(path: string): string {
  return findingId('routes', path.replace(/:(?:\w+|\{\w+\})/g, ':'));
}

/** Gaps that say the same have one id. */
export function gapId({ point, reason, partial }: Gap): string {
  return `gap:${point ?? 'input'} ${partial ?? ''} ${reason}`;
}

/** Orders by code unit, since `localeCompare` differs between machines. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** An entity's key in `$defs`. */
export function definitionName(entity: string): string {
  return entity.replace(/(?:^|[^\p{L}\d]+)(.?)/gu, (_, letter: string) => letter.toUpperCase());
}
