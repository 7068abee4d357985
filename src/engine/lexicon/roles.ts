// The words that apps use for roles and permissions, and the lookalikes.

const WHOSE =
  '(?:(?:required|allowed|permitted|needed|expected|only|min|minimum|user|current|my|member|account|org|organization|team|project|workspace|global|root|base|view|edit|read|write|create|update|delete)_?)*';

/** A key or a member that holds roles. */
export const ROLE_HOLDER = new RegExp(
  `^${WHOSE}(?:roles?|authorit(?:y|ies))(?:_?(?:name|slug|code|key|required|allowed)s?)?$|^(?:user_?type|(?:access|user)_?level|level)$`,
  'i',
);

/** A key or a member that holds permissions. */
export const PERMISSION_HOLDER = new RegExp(
  `^${WHOSE}(?:permissions?|perms?|privileges?|abilit(?:y|ies)|rights|acl)(?:_?(?:code|key|required)s?)?$|^(?:required|allowed|needed)_?(?:level|access)s?$`,
  'i',
);

/** Beside such a key, a scope is what the app asks of another service. */
export const OAUTH_KEY =
  /client_?id|(?:token|authoriz\w+|auth)_?(?:url|endpoint)|redirect_?ur|response_type|grant_type/i;

/** Holds permissions only when they are spelled like one, as in `order:refund`. */
export const LOOSE_HOLDER = /^(?:(?:required|allowed)?_?scopes?|access|auths?|requires?|can|capabilit(?:y|ies))$/i;

/** A function that asks whether the user may. */
export const CHECKER =
  /^\$?(?:(?:has|check|require|ensure|is|in|isIn|with|use|userHas|can|assert)(?:Any|All|One|User|Project|Global|Has)*(?:Role|Permission|Permi|Perm|Access|Scope|Level|Authority|Authoritie|Privilege|Right|Auth|Granted|Allowed|Permitted|Authorized)s?|is[A-Z]\w{1,6}Allowed|can|cannot|userCan|useCan)$/;

export const DIRECTIVE = /^(?:has-?|check-?)?(?:permissions?|permi|perms?|roles?|auth|access|can|acl)$/i;

/** An input of an Angular directive: `ngxPermissionsOnly`, `appHasRole`. */
export const BINDING = /^[a-z]+(?:Has(?:Any)?(?:Role|Permission|Authority)s?|PermissionsOnly)$/;

/** A quick test, which spares most texts the patterns above. */
export const ACCESS_STEM = /role|auth|type|level|perm|priv|abilit|right|acl|scope|access|require|can|granted|allowed/i;

/** `order:refund`, `order.refund`, `REFUND_ORDER` */
export const QUALIFIED = /^[a-z][\w-]*(?:[:.][a-z*][\w*-]*)+$|^[A-Z]+(?:_[A-Z\d]+)+$/;

/** Of those, the spellings that little else has. */
export const SPELLED_AS_PERMISSION =
  /^[a-z][\w-]*(?::[a-z][\w-]*)+$|^[a-z_]+\.(?:read|write|view|create|update|edit|delete|manage)$/;

/** Words that are the names of roles wherever several stand together. */
export const ROLE_WORD =
  /^(?:(?:super|sys|site|org|root)?admin(?:istrator)?|owner|superuser|manager|editor|viewer|member|user|guest|moderator|operator|staff|maintainer|contributor|reader|writer|commenter|creator|author|developer|auditor|supervisor)s?$/i;

export const HIGH_ROLE = /admin|owner|superuser|manager|moderator/i;

/** A user's flag that stands for a role, and the role. */
export const ROLE_FLAG = /^(?:is_?)?(admin|administrator|super_?admin|super_?user|staff|moderator)(?:_?access)?$/i;

export const USER_HOLDER = /user|^me$|account|profile|session|auth|claims|viewer|identity|member/i;

export const CHAT_ROLES: ReadonlySet<string> = new Set(
  'assistant system tool function model ai human bot agent'.split(' '),
);

/** https://www.w3.org/TR/wai-aria-1.2/#role_definitions */
export const ARIA_ROLES: ReadonlySet<string> = new Set(
  `alert alertdialog application article banner blockquote button caption cell checkbox code columnheader combobox
  complementary contentinfo definition deletion dialog directory document emphasis feed figure form generic grid gridcell
  group heading image img insertion link list listbox listitem log main marquee math menu menubar menuitem menuitemcheckbox
  menuitemradio meter navigation none note option paragraph presentation progressbar radio radiogroup region row rowgroup
  rowheader scrollbar search searchbox separator slider spinbutton status strong switch tab table tablist tabpanel term text
  textbox time timer toolbar tooltip tree treegrid treeitem`.split(/\s+/),
);

/** The browser's answers about its own permissions, and what code compares a type with. */
export const NOT_ACCESS: ReadonlySet<string> = new Set(
  'granted denied prompt default string object undefined number boolean function all any true false unknown custom'.split(
    ' ',
  ),
);
