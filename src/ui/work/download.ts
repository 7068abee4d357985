/** Long enough for the browser to have started reading. */
const RELEASE_AFTER_MS = 60_000;

/** Saves text as a file named after the app, such as `toolshed.openapi.json`. */
export function download(appName: string, ending: string, text: string): void {
  const stem =
    appName
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'app';
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = `${stem}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}
