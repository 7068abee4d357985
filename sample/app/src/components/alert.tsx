export function Alert({ message }: { message?: string | null }) {
  return message ? <p role="alert">{message}</p> : null;
}
