/** A saved specification, or a request to cut one, that cannot be used. The message is one line for the user. */
export class SpecError extends Error {
  override readonly name = 'SpecError';
}
