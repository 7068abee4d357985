// Who the mock's user is, and the credentials that say so.
import { CommandError } from '../cli/command-error.ts';
import type { Spec } from '../engine/spec/types.ts';
import { inBrief } from '../export/markdown/brevity.ts';

const SENIORITY = [/super|root|owner/i, /admin/i, /manager|maintainer|editor/i];
const TOKEN_SECONDS = 10 * 365 * 86_400;

export class Identity {
  readonly role: string | undefined;
  /** The names of all that the user holds. */
  readonly grants: readonly string[];
  readonly isAdmin: boolean;

  constructor(
    { points }: Spec,
    asked: string | undefined,
    public isSignedIn: boolean,
  ) {
    const all = points.roles.findings;
    const chosen = all.find(({ name }) => name.toLowerCase() === asked?.toLowerCase());
    if (asked !== undefined && !chosen) {
      const known = all.length
        ? `The app knows ${inBrief(
            all.map(({ name }) => name),
            12,
          )}.`
        : 'The app tests none.';
      throw new CommandError(`There is no role ${asked}. ${known}`);
    }
    const roles = all.filter(({ kind }) => kind === 'role').map(({ name }) => name);
    const widest = SENIORITY.map((word) => roles.find((name) => word.test(name))).find(Boolean) ?? roles[0];
    this.role = chosen?.name ?? widest;
    this.isAdmin = !chosen || chosen.name === widest || SENIORITY.slice(0, 2).some((word) => word.test(chosen.name));
    const permissions = all.filter(({ kind }) => kind === 'permission').map(({ name }) => name);
    this.grants = [...new Set([...(this.role ? [this.role] : []), ...(this.isAdmin ? permissions : [])])];
  }
}

/** A JSON Web Token that decodes. Nothing signs it, and nothing checks it. */
export function tokenWith(claims: object): string {
  const encoded = (part: object): string => Buffer.from(JSON.stringify(part)).toString('base64url');
  const issued = Math.floor(Date.now() / 1000);
  return `${encoded({ alg: 'none', typ: 'JWT' })}.${encoded({ ...claims, iat: issued, exp: issued + TOKEN_SECONDS })}.mock`;
}
