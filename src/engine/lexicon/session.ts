// How the calls, keys and headers of signing in are named. Each is tested on a path's end or an operation's name.
export const SIGN_IN =
  /(?:log[-_]?[io]n|sign[-_]?in|authenticate|\/_?sessions?|\bauth|\btoken|auth\/(?:simple|local|password|ldap))\/?$/i;
export const SIGN_OUT = /(?:log[-_]?(?:out|off)|sign[-_]?out)\/?$/i;
export const REFRESH = /(?:refresh(?:[-_]?token)?|token\/(?:refresh|renew))\/?$/i;
export const ABOUT_ACCESS = /auth|token|session|oauth/i;
export const WHO_AM_I =
  /(?:^|[/._])(?:me|self|user|whoami|_?session|current[-_]?user|userinfo|auth\/(?:verify|check|status|current)|login)\/?$|^(?:Get)?(?:CurrentUser|Me|Viewer)$/i;
export const PASSWORD = /^(?:password|passwd|pass|pwd)$/i;
export const TOKEN = /token$|^jwt$|^session(?:[-_]?id)?$/i;
export const CREDENTIAL_HEADER =
  /^(?:authorization|x-(?:auth|access|api|session)-(?:token|key)|[\w-]*(?:csrf|xsrf)[\w-]*)$/i;
