/** Input that cannot be used. The message is one line for the user: the cause, then what to do. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
