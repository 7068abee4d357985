/** Services that many sites embed. Their scripts are not the app, and their requests are not its own calls. */
const EMBEDDED_SERVICE =
  /(^|\.)(google-analytics|googletagmanager|googlesyndication|googleadservices|doubleclick|gstatic|google|recaptcha|hcaptcha|facebook|segment|mixpanel|amplitude|hotjar|fullstory|clarity|intercom|intercomcdn|hubspot|hs-scripts|sentry|sentry-cdn|newrelic|nr-data|datadoghq-browser-agent|posthog|plausible|cloudflareinsights|cookielaw|cookiebot|stripe|paypal|zdassets|youtube|twitter|linkedin|licdn)\.[a-z]+$/;

export function hostOf(origin: string): string {
  return origin.replace(/^\w+:\/\/|:\d+$/g, '');
}

/** The part of a host that one owner holds, near enough: `example.com`, `example.co.uk`, or a whole IP address. */
export function siteOf(origin: string): string {
  const host = hostOf(origin);
  if (/^[\d.]+$/.test(host)) return host;
  return /[^.]+\.((co|com|org|net|ac|gov)\.[a-z]{2}|[^.]+)$/.exec(host)?.[0] ?? host;
}

export function isSameSite(a: string, b: string): boolean {
  return siteOf(a) === siteOf(b);
}

export function isEmbeddedService(origin: string): boolean {
  return EMBEDDED_SERVICE.test(hostOf(origin));
}

/** A socket to the app's own server has the app's origin. */
export function httpOrigin(origin: string): string {
  return origin.replace(/^ws/, 'http');
}
