import { tooManyFiles, unpacksTooFar, type Limits } from './limits.ts';

/** Counts what archives declare, before any of it is unpacked. */
export class Allowance {
  private files = 0;
  private bytes = 0;
  private readonly limits: Limits;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  take(archive: string, files: number, bytes: number): void {
    this.files += files;
    this.bytes += bytes;
    if (this.files > this.limits.files) throw tooManyFiles(this.limits.files);
    if (this.bytes > this.limits.unpacked) throw unpacksTooFar(archive, this.limits.unpacked);
  }
}
