// The script that the mock puts before the app's own. The browser runs it; asbuilt only writes it.
export interface PreludeSettings {
  readonly stored: readonly { place: string; key: string; value: string }[];
  /** The hosts that the app's calls name, whose requests go to the mock. */
  readonly hosts: readonly string[];
  /** Tells one run of the mock from the next, so that signing out lasts. */
  readonly run: string;
}

const PRELUDE = `({ stored, hosts, run }) => {
  if (sessionStorage.getItem('asbuilt-mock') !== run) {
    sessionStorage.setItem('asbuilt-mock', run);
    for (const { place, key, value } of stored) {
      if (value) window[place].setItem(key, value);
      else window[place].removeItem(key);
    }
  }
  if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});
  const turned = (address) => {
    const url = new URL(address, document.baseURI);
    if (!hosts.includes(url.host) && !['localhost', location.hostname].includes(url.hostname)) return address;
    return (url.protocol.startsWith('ws') ? 'ws://' : 'http://') + location.host + url.pathname + url.search;
  };
  const send = window.fetch;
  window.fetch = async (input, options) => {
    if (!(input instanceof Request)) return send(turned(input), options);
    const { method, headers, url } = input;
    return send(turned(url), { method, headers, body: input.body && (await input.blob()), ...options });
  };
  const open = XMLHttpRequest.prototype.open;
  XMLHttpRequest.prototype.open = function (method, address, ...rest) {
    return open.call(this, method, turned(address), ...rest);
  };
  for (const name of ['WebSocket', 'EventSource']) {
    window[name] = new Proxy(window[name], {
      construct: (made, [address, ...rest], kind) => Reflect.construct(made, [turned(address), ...rest], kind),
    });
  }
}`;

export function preludeOf(settings: PreludeSettings): string {
  return `<script>(${PRELUDE})(${JSON.stringify(settings).replaceAll('<', '\\u003c')})</script>`;
}
