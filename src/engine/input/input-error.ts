/** Input that cannot be used. The message is one line for the user: the cause, then what to do. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(message: string, options?: ErrorOptions) {
    // Messages name files, and a file's name can hold line breaks and terminal escapes.
    super(message.replace(/\p{Cc}/gu, ' '), options);
  }
}

/** A compressed file that does not unpack. Among sound files it is a gap; alone it is the reason for refusing. */
export class DamagedFile extends InputError {
  constructor(path: string) {
    super(`${path} is damaged or cut short, and cannot be unpacked. Get the file again.`);
  }
}
