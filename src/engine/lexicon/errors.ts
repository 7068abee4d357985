// The words by which English tells of a failure, and the names by which code handles one.

const anyOf = (...patterns: readonly RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** Says that something went wrong, wherever it stands. */
export const FAILURE_WORDS = anyOf(
  /^(?:sorry,? |oops[,!]? |we |error:? )?(?:failed to|could ?n[o']t|unable to|was unable|were unable|can ?n[o']t|can't) \S/,
  /^(?:error|problem|trouble) (?:while |when |during |in |on )?\w+ing\b/,
  /\b(?:error|problem) (?:has )?occur+ed|\bthere (?:was|has been) (?:an? )?(?:\w+ )?(?:error|problem|issue)\b/,
  /\bwent wrong\b|^(?:an? )?(?:unexpected|unknown|internal(?: server)?|network|server|connection) error\b/,
  /^(?!#)(?:[^\s,]+ ){1,4}(?<!# )(?:has )?failed(?:[.:!]|$| (?:to|with|because)\b)/,
  /\bcould ?n[o']t be \w+|\bcan ?not (?:reach|connect)\b|\bno longer (?:exists|available|valid)\b|\b(?:permission|access) denied\b/,
  /^(?:invalid|incorrect|wrong|malformed|unsupported) \S/,
  /\b(?:is|are) (?:invalid|incorrect|wrong|not (?:a )?valid|too (?:long|short|large|big|small|weak))\b/,
  /\balready (?:exists?|in use|taken)\b|\b(?:do|does) ?n[o']t match\b|\bnot found(?:[.:!]|$)/,
  /\byou (?:do ?n[o']t have (?:\w+ ){0,3}(?:permission|access)|are not (?:allowed|authori[sz]ed))/,
  /\bcan ?(?:not|'t) be (?:empty|blank)\b|\bconnection (?:was |has been )?(?:lost|refused)\b/,
);

/** Fits an error, and as well a hint under a field or a line of help. */
export const COMPLAINT_WORDS = anyOf(
  /\b(?:must|required|cannot|can ?n[o']t|can't|could ?n[o']t|unable|invalid|failed|denied|refused|rejected|declined)\b/,
  /\b(?:not|isn't|aren't) (?:be )?(?:allowed|supported|permitted|available|valid|found|authori[sz]ed|possible|configured|connected)\b/,
  /\b(?:does|do|did) ?n[o']t (?:exist|have|match|support|contain)|\bhave ?n[o']t\b|\bno longer\b|\balready\b/,
  /\b(?:too (?:many|long|short|large|big|small)|exceed(?:s|ed)?|expired|timed out|timeout|missing|unavailable|at ?least)\b/,
  /^(?:(?:provide|specify) (?:an?|either)|please (?:enter|select|fill|provide|choose|specify|pick|add|use|check|try)|only|you (?:first )?need|no \w+(?: \w+)? (?:selected|provided|specified))\b/,
  /\berror(?:[:.!]|$)|\b(?:should be|needs? to be)\b/,
);

/** States a rule that was broken: "Name is required". */
export const RULE_WORDS =
  /^(?:\S+ ){1,4}(?:must (?:be|have|not|contain)|is required|are required)\b|\balready (?:exists|in use|taken)\b/i;

/** Tells of success or progress, asks, or explains. */
export const NO_FAILURE_WORDS = anyOf(
  /\bsuccess(?:ful(?:ly)?)?\b|\b(?:be )?(?:undone|reversed|reverted)\b|\bare you sure\b|\?$|(?:ing\.\.\.|ing…)$/,
  /^(?:if|when|whether|once|note|tip|use this|this will|learn|e\.g\.|for example|how|what|why|show|hide|retry|view|copy|clear)\b/,
);

/** Written for the app's developers. */
export const DEVELOPER_WORDS = new RegExp(
  [
    /\b[a-z]{2,}[A-Z][a-z]+\w*|\w\(\)|\w\.(?:js|ts|vue)\b|^\[[\w@/ :-]+\]|^[A-Z][a-z]+[A-Z]\w+[:.]|<[A-Z]\w+|=>|%[sdo]\b/,
    /\b(?:must be (?:used|called|wrapped|rendered)|[Nn]ot (?:yet )?implemented|[Uu]nreachable|[Ii]nvariant|[Aa]ssert(?:ion)?)\b/,
    /\b(?:undefined|null|NaN|callback|constructor|props?|[Ii]nitiali[sz]ed|should (?:never|not) happen|instance of|a function)\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** The name of a function, a member or a key that holds or shows an error. */
export const ERROR_NAME =
  /(?:^|[a-z_$.-])(?:Err(?:or)?|Fail(?:ure|ed)?|Danger)s?(?![a-z])|(?:^|[_$.-])(?:err(?:or)?|fail(?:ure|ed)?|danger)s?(?![a-z])|(?:^|[_.])(?:ERRORS?|FAILED|FAILURE)(?![A-Z])/;

/** In these, "error" only says what sort of thing it is: `errorWorkflow`, `failureRate`. */
export const ERROR_THING =
  /(?:[eE]rror|[fF]ailure)(?!s?(?:Message|Msg|Text|Title|Desc|Detail|Reason|Info|Toast|Alert|Occur|While|When|[A-Z][a-z]+ing))s?[A-Z]/;

/** A key with a part like this is for something other than an error, whatever it says. */
export const CALM_KEY = /(?:^|[._])(?:help\w*|prompts?|success|placeholders?|hints?)(?:[._]|$)/i;

/** A name with this in it labels something about errors, and holds none. */
export const LABEL_NAME =
  /label|placeholder|tooltip|prompt|hint|help|button|btn|action|cta|link|aria|class|colou?r|icon|column|option|filter|tab$|testid|test-id|displayName|^(?:name|id|key|alt|value|type|code|event|summary|docs?|documentation|doc|info|detail|path|style)$/i;

/** Members whose text a user reads, whatever it says. */
export const TEXT_NAME =
  /^(?:children|message|msg|text|title|content|body|textContent|innerText|innerHTML|reason|helperText)$|(?:Message|Msg|Text)$/;

/** Functions that put a message before the user. */
export const NOTIFIER_NAME =
  /alert|toast|notif|snack|flash|^(?:show|display|set)\w*(?:Message|Msg|Note|Status)|^warning$/i;

/** Functions whose text goes to a log, a tracker or a comparison. */
export const UNSEEN_CALLS =
  /^(?:log|warn|info|debug|trace|verbose|assert|invariant|success|confirm|prompt|describe|includes|startsWith|endsWith|indexOf|match|test|replace(?:All)?|split|has|get|capture\w+|track\w*|log[A-Z]\w*|reportError|addBreadcrumb|showSuccess\w*)$/;

export const LOGGER_NAME = /console|logg?(?:er|ing)?$|logService|sentry/i;

/** Options that give a toast or an alert its look, and the values that make it an error's. */
export const TONE_OPTIONS: readonly string[] = [
  'type',
  'severity',
  'variant',
  'status',
  'color',
  'theme',
  'kind',
  'level',
  'intent',
  'appearance',
  'icon',
  'tone',
];
export const ERROR_TONE = /^(?:error|danger|destructive|negative|critical|failed|failure)$/;
export const CALM_TONE = /^(?:success|info|positive)$/;

/** Flags that are false when something failed. */
export const SUCCESS_FLAGS: ReadonlySet<string> = new Set(['ok', 'success', 'valid', 'isValid']);

export const STATUS_MEMBERS: readonly string[] = [
  'status',
  'statusCode',
  'httpStatusCode',
  'httpStatus',
  'originalStatus',
];
export const CODE_MEMBERS: readonly string[] = ['code', 'errorCode', 'error_code', 'error', 'errorType', 'errorName'];

/** RFC 9110 and its neighbours. */
export const STATUS_NAMES: ReadonlyMap<number, string> = new Map([
  [400, 'Bad Request'],
  [401, 'Unauthorized'],
  [402, 'Payment Required'],
  [403, 'Forbidden'],
  [404, 'Not Found'],
  [405, 'Method Not Allowed'],
  [406, 'Not Acceptable'],
  [408, 'Request Timeout'],
  [409, 'Conflict'],
  [410, 'Gone'],
  [412, 'Precondition Failed'],
  [413, 'Content Too Large'],
  [415, 'Unsupported Media Type'],
  [422, 'Unprocessable Content'],
  [423, 'Locked'],
  [428, 'Precondition Required'],
  [429, 'Too Many Requests'],
  [500, 'Internal Server Error'],
  [501, 'Not Implemented'],
  [502, 'Bad Gateway'],
  [503, 'Service Unavailable'],
  [504, 'Gateway Timeout'],
]);
