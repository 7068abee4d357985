// The words by which a business state is told from a variant of the interface or a library's enum.
import { words } from './data-words.ts';

/** The last word of a field that something moves through. */
export const LIFECYCLE_NAMES = words(
  'status state stage phase step decision lifecycle health availability progress outcome',
);

/** The last word of a field that sorts things into kinds. */
export const ENUMERATION_NAMES = words(`
  type kind mode level priority policy strategy category severity visibility method frequency protocol tier plan
  provider client source format operator reason access scheme transport period interval unit channel op role`);

/** The last word of a key that can hold anything, or that says nothing of what it holds. */
export const OPEN_NAMES = words(`
  id name key value label title text message description code path url field column group permission language locale collection data item option options
  choice children list current default selected active model result error trim part string class component ref index
  enum optional nullable`);

/** Words of a name that show its values to be about looks or input devices. */
export const INTERFACE_NAMES = words(`
  variant size color colour theme icon placement position align alignment direction orientation side tab view layout
  display panel pane modal dialog drawer menu sidebar tooltip toast cursor pointer key tag class style animation
  transition sort order chart axis hover focus drag drop scroll input button badge appearance ready
  navigation mime chunk box list validate validation hydration visible motion editor page owner handle segment render
  infinite property select entry tree form collapse curve toolbar dragged card fit`);

/** Words of a name that show its values to be about the code's own workings, unless a stored thing has the field. */
export const WORKING_NAMES = words('event action content control table');

export const TONES = words('info success warning error danger default neutral positive negative');

/** Values that name a moment in something's life. */
export const LIFECYCLE_VALUES = words(`
  new draft pending queued waiting scheduled requested submitted open opened closed active inactive running started
  starting stopped stopping paused idle processing progress inprogress complete completed done finished success
  succeeded successful failed failure error errored cancelled canceled aborted approved rejected declined accepted
  expired archived published unpublished deleted suspended blocked connected connecting disconnected reconnecting
  online offline ready loading saving saved uploading uploaded downloading installing installed testing checking
  paid unpaid refunded shipped delivered sent confirmed verified resolved skipped crashed streaming configured
  available unavailable restarting restoring syncing synced healthy unhealthy degraded estimate invoiced upcoming stale triggered trial cooldown applied denied
  locked live `);

/** Values that belong to the language, the browser, styling or a common library. */
export const FOREIGN_VALUES = words(`
  undefined function symbol bigint object
  enter escape tab backspace arrowup arrowdown arrowleft arrowright keydown keyup keypress click dblclick mousedown
  mouseup mousemove mouseenter mouseleave touchstart touchend touchmove pointerdown pointerup mouse touch pen blur focus
  top bottom left right center middle horizontal vertical row column flex block inline absolute relative fixed sticky
  primary secondary tertiary outlined outline contained filled ghost solid danger destructive subtle
  xs sm md lg xl small large mini xsmall xlarge light dark red green blue yellow orange gray grey white black
  asc desc ascending descending ltr rtl div span svg textarea checkbox radio
  fulfilled entering entered exiting exited unmounted fetching interactive visible hidden get post put patch
  true false null formarray formgroup commonjs esnext pristine am pm xmlhttprequest paint picture-card identifier callexpression memberexpression dayperiod
  hsl rgb drawer popover floating expand textfield prev previous ellipsis mailto
  array integer fieldset button submit tabs`);

/** The values that together mark a set as a library's or a standard's, although the app's own code tests them. */
export const LIBRARY_MACHINES: readonly (readonly string[])[] = [
  ['input-streaming', 'input-available'], // AI SDK: a tool call
  ['submitted', 'streaming'], // AI SDK: a chat
  ['content-filter', 'tool-calls'], // AI SDK: why a reply ended
  ['uploading', 'done', 'removed'], // Ant Design: an upload
  ['beacon', 'tooltip'], // React Joyride: a step of a tour
  ['default', 'granted', 'denied'], // The Notifications API
  ['prompt', 'granted', 'denied'], // The Permissions API
  ['slow_down', 'expired_token'], // OAuth's device flow
];

/** Pairs that are a whole set, the shorter word first. */
export const OPPOSITES = words(
  'open/closed enabled/disabled online/offline on/off up/down public/private draft/published',
);

export const EVERYDAY_VALUES = words(`
  error success loading loaded complete finished resolved idle pending failed ready active none default all unknown other custom ok warning`);

export const COMMANDS = words(
  'set add remove reset clear toggle rename update create delete edit copy select list install uninstall manage view',
);
