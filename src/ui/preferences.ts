// Small choices that outlast the page.

type Preference = 'theme' | 'code';

/** Storage can be blocked, in which case a choice is not remembered. */
function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

export function readPreference(name: Preference): string | undefined {
  return withStorage((storage) => storage.getItem(`asbuilt-${name}`)) ?? undefined;
}

export function writePreference(name: Preference, value: string): void {
  withStorage((storage) => storage.setItem(`asbuilt-${name}`, value));
}
