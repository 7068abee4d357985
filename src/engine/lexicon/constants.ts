// The words by which code names its limits and timings, and the timers that take them.
import type { Constant } from '../spec/types.ts';

/** Each pattern is tried on a name's words, in lower case with spaces between. The first fit wins. */
export const KINDS_BY_WORDS: readonly (readonly [Constant['kind'], RegExp])[] = [
  ['page-size', /\b(?:page (?:size|limit|length)|per page|pagesize|perpage)\b/],
  ['interval', /\b(?:interval|heartbeat|(?:poll|polling|refresh) (?:ms|rate|time|period|frequency|every|seconds))\b/],
  ['delay', /\b(?:delay|debounce|throttle|backoff|cooldown|wait)\b/],
  [
    'timeout',
    /\b(?:timeout|ttl|deadline|lifetime|expir(?:y|es|ation)|max age|(?:stale|gc|cache|idle) (?:time|duration)|auto (?:hide|close|dismiss)|(?:session|token|lock|trial|toast|notification) duration|^duration$)\b/,
  ],
  ['retries', /\b(?:retry|retries|attempts|tries)\b/],
  [
    'limit',
    /\b(?:max|maximum|min(?:imum)? (?:\w+ )?(?:length|amount|age|seats|quantity)|limits?|quota|concurrency|scrollback|capacity|(?:batch|chunk|buffer|cache|file|upload) size)\b/,
  ],
  ['default', /\bport\b/],
];

/** A name with one of these is about how things look or move. */
export const LAYOUT_WORDS =
  /\b(?:width|height|[wh]|[xyz]|top|left|right|bottom|margin|padding|radius|font|opacity|zoom|scale|offset|gap|spacing|angle|rotation|anim\w*|transition|fade|stroke|px|pixels?|ticks?|digits|decimals?|precision|fraction|hover|tooltip|popover|popper|enter|leave|show|open|drag|swipe|scroll|resize|distance|cols?|grid|bar|panel|sidebar|index|color|skeleton|spinner|loading|press|touch|focus|blur|frame|visible|chart|axis|legend|node size|indent|layout|close|exit|autosize|clipboard|copied|announcement|backdrop|popup|line count|multiplier|hiding|columns?|frames|toolbar|opened|max wait|delay duration|hide (?:timeout|delay)|tap|wheel|mouse|slide|speed|suggested|scales|truncate|displayed|avatars?|inline|item size|virtual|level|depth|steps?|selection|display|icons?|flash|highlight|copy)\b/;

/** Words that say what sort of number it is, and nothing of what it is for. */
export const GENERIC_WORDS: ReadonlySet<string> = new Set(
  'max maximum min minimum limit limits default defaults timeout interval delay duration wait threshold time ms value size length len count number num port rows lines timer id handle options option config settings props properties args parameters data state params current initial index info page per items chunk cache queue flush reset update char batch timestamp expires connect all event add entries kept age longest wait until'.split(
    ' ',
  ),
);

/** Words that name a mechanism. "max retries" and "refresh interval" still leave open of what. */
export const MECHANISM_WORDS =
  /\b(?:retry|retries|tries|attempts|backoff|concurrency|refresh|refetch|poll|polling|debounce|throttle|buffer|results|storage|sockets|free|since|last|shown|between|millis|seconds|minutes)\b/g;

/** Options of well-known libraries that are in milliseconds, and need nothing more to be understood. */
export const TIMING_OPTIONS: ReadonlySet<string> = new Set([
  'refetchInterval',
  'refreshInterval',
  'pollingInterval',
  'pollInterval',
  'dedupingInterval',
  'errorRetryInterval',
  'staleTime',
  'gcTime',
  'cacheTime',
  'retryDelay',
  'reconnectionDelay',
  'reconnectionDelayMax',
  'autoHideDuration',
]);

/** Query parameters that set the size of a page. */
export const PAGE_PARAMETERS = /^(?:limit|size|take|first|count|top|page_?size|per_?page|max_?results)$/i;

/** `schedule` waits for its first argument, and then repeats at its second. */
export type Timer = 'schedule' | 'timeout' | 'interval' | 'debounce' | 'throttle' | 'deadline';

/** Timers whose names survive, as globals, members or exports. */
export const TIMERS_BY_NAME: ReadonlyMap<string, Timer> = new Map([
  ['setTimeout', 'timeout'],
  ['$timeout', 'timeout'],
  ['$interval', 'interval'],
  ['later', 'timeout'],
  ['useTimeoutFn', 'timeout'],
  ['setInterval', 'interval'],
  ['useInterval', 'interval'],
  ['useIntervalFn', 'interval'],
  ['interval', 'interval'],
  ['debounce', 'debounce'],
  ['debounceTime', 'debounce'],
  ['useDebounce', 'debounce'],
  ['useDebounceFn', 'debounce'],
  ['useDebouncedCallback', 'debounce'],
  ['throttle', 'throttle'],
  ['throttleTime', 'throttle'],
  ['timeout', 'deadline'],
]);

/** Timers whose names are gone, told by the texts that all stand in them. The first fit wins. */
export const TIMER_MARKS: readonly (readonly [Timer, readonly string[]])[] = [
  // lodash
  ['debounce', ['maxWait', 'cancel', 'flush']],
  ['throttle', ['maxWait', 'leading']],
  // RxJS
  ['debounce', ['schedule', 'now', 'unsubscribe']],
  ['schedule', ['schedule', 'closed', 'complete']],
];

/** Words of a timer's name that only say that it is one. */
export const TIMER_WORDS =
  /\b(?:timer|timeout|interval|delay|id|ms|handle|ref|default|debounced?|throttled?|subscription|subject)\b/g;

/** Members by which code measures, moves or styles elements. */
export const SCREEN_MEMBERS =
  /^(?:classList|style|focus|blur|scroll[A-Z]\w+|(?:offset|client|inner)(?:Width|Height)|getBoundingClientRect|(?:add|remove|toggle)Class|css|revokeObjectURL|removeChild)$/;

/** Methods whose names do not tell what a timer is for. */
export const PLAIN_METHODS =
  /^(?:set[A-Z]?tate|setState|then|catch|finally|current|value|call|apply|bind|push|map|filter|forEach|find|some|includes|get|set|has|add|delete|next|emit|\$emit|\$nextTick|now|log|warn|error|resolve|focus|blur|click|select|remove\w*|append\w*|query\w+|getElement\w+|scroll\w*|dispatch|commit|toString|trim|concat|slice|splice|min|max|floor|round|pipe|subscribe|\$?t|instant|clear\w+|setTimeout|setInterval|\w+EventListener|fit|resize|update|run|assign|setValue|toValue|callHook|use\w+|jsxs?)$/;

/** What a bound on a component must count to be a rule of the app, and not a matter of how much fits. */
export const COUNTED_WORDS = /\b(?:file|files|upload|bytes|mb|selected|attempts|days|amount|password|limit)\b/;

/** What is worth knowing to happen after a wait. */
export const DELAYED_DEEDS =
  /\b(?:log ?out|sign ?out|lock|unlock|reconnect|reload|refresh|redirect|navigate|retry|expire|disconnect|dismiss|(?:auto)?save)\b/;

/** What is worth knowing to be repeated. */
export const REPEATED_DEEDS =
  /\b(?:get|fetch|refetch|load|reload|check|refresh|poll|send|emit|ping|sync|heartbeat|(?:auto)?save|renew|update)\b/;

/** What it is worth knowing to be debounced, where no request shows it. */
export const DEBOUNCED_DEEDS =
  /\b(?:search|filters?|query|save|autosave|persist|flush|input|validat\w+|fetch|load|refresh|api)\b/;
