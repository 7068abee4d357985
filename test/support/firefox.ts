// Drives a stock Firefox over WebDriver BiDi. Playwright sends commands that Debian's release does not know.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

function writeProfile(profile: string): void {
  const preferences = {
    'browser.download.alwaysOpenPanel': false,
    'browser.download.folderList': 2,
    'browser.download.dir': join(profile, 'downloads'),
    'browser.download.always_ask_before_handling_new_types': false,
    // Without these, Firefox contacts its maker's hosts at every start.
    'network.dns.disabled': true,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(profile, 'user.js'), lines.join(''));
}

function addressOf(firefox): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = '';
    firefox.stderr.on('data', (chunk) => {
      log += chunk;
      const address = /WebDriver BiDi listening on (\S+)\s/.exec(log)?.[1];
      if (address) resolve(address);
    });
    firefox.on('error', reject).on('exit', () => reject(new Error(`Firefox did not start: ${log}`)));
  });
}

/** One tab in a fresh profile, which ends with the test. `faults` collects the errors in its console. */
export async function launchFirefox(executable: string) {
  const profile = mkdtempSync(join(tmpdir(), 'asbuilt-firefox-'));
  const downloads = join(profile, 'downloads');
  mkdirSync(downloads);
  writeProfile(profile);
  const firefox = spawn(executable, ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port=0'], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, HOME: profile },
  });
  const ended = once(firefox, 'exit');
  onTestFinished(async () => {
    firefox.kill();
    await ended;
    rmSync(profile, { recursive: true, maxRetries: 10 });
  });

  const socket = new WebSocket(`${await addressOf(firefox)}/session`);
  await once(socket, 'open');
  const waiting = [];
  const faults = [];
  socket.on('message', (data: Buffer) => {
    const { id, type, result, message, params } = JSON.parse(data.toString());
    if (type === 'success') waiting[id].resolve(result);
    else if (type === 'error') waiting[id].reject(new Error(message));
    else if (params.level === 'error') faults.push(params.text);
  });
  const send = (method, params) =>
    new Promise((resolve, reject) => {
      socket.send(JSON.stringify({ id: waiting.push({ resolve, reject }) - 1, method, params }));
    });

  await send('session.new', { capabilities: {} });
  await send('session.subscribe', { events: ['log.entryAdded'] });
  await send('browser.setDownloadBehavior', { downloadBehavior: { type: 'allowed', destinationFolder: downloads } });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: { width: 1280, height: 800 } });
  const evaluate = async (expression) => {
    const outcome = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
    if (outcome.type === 'exception') throw new Error(outcome.exceptionDetails.text);
    return outcome.result;
  };
  const all = (selector) => `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
  const find = async (selector, text = '') => {
    const { sharedId } = await evaluate(
      `${all(selector)}.find((one) => one.textContent.includes(${JSON.stringify(text)}))`,
    );
    if (!sharedId) throw new Error(`There is no ${selector} with "${text}".`);
    return { sharedId };
  };
  const perform = (type, actions) => send('input.performActions', { context, actions: [{ type, id: type, actions }] });

  return {
    downloads,
    faults,
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    text: async (selector) => (await evaluate(`${all(selector)}.map((one) => one.textContent).join('')`)).value,
    setFiles: async (selector, files) => send('input.setFiles', { context, element: await find(selector), files }),
    type: (text) =>
      perform(
        'key',
        text.split('').flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    click: async (selector, text) =>
      perform('pointer', [
        { type: 'pointerMove', x: 0, y: 0, origin: { type: 'element', element: await find(selector, text) } },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
  };
}
