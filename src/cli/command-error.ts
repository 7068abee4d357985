/** Trouble that the user can mend. The message is one line: the cause, then what to do. */
export class CommandError extends Error {
  override readonly name = 'CommandError';
}

const SYSTEM_CAUSES = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'a part of the path is not a folder'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
]);

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Turns a failure of the file system into a line such as "Cannot write spec.md: the disk is full." */
export function fileError(verb: 'read' | 'write', path: string, error: unknown): CommandError {
  return new CommandError(`Cannot ${verb} ${path}: ${SYSTEM_CAUSES.get(codeOf(error) ?? '') ?? messageOf(error)}.`);
}
