// How elements and their attributes are named, in HTML and in the component libraries that follow it.
import type { Part } from '../spec/types.ts';

/** What an element is to a reader of the screen. Those beyond a part's kinds are settled by the element around them. */
export type ViewRole = Part['kind'] | 'label' | 'option' | 'cell' | 'row' | 'head' | 'icon' | 'inline' | 'wrapper';

/** By the end of a name, in lower case with its words parted by spaces. The first that fits counts. */
export const ROLES_BY_NAME: readonly (readonly [RegExp, ViewRole])[] = [
  [/^(?:i|svg|style|script|path|img|use)$|\bicon$/, 'icon'],
  [/^(?:b|strong|em|code|u|mark|kbd|abbr|sup)$/, 'inline'],
  [/^(?:h[1-6]|legend|caption|summary)$|\b(?:heading|title|subheader)$/, 'heading'],
  [/^th$|\b(?:column|column header|header cell|sort label)$/, 'column'],
  [/^thead$|\btable head(?:er)?$/, 'head'],
  [/^td$|\btable cell$/, 'cell'],
  [/^tr$|\btable row$/, 'row'],
  [/\b(?:table|data ?grid)(?: \d)?$/, 'table'],
  [/\b(?:tabs|tab ?list|tab ?set|tab group)$/, 'tabs'],
  [/\b(?:tab|tab pane)$/, 'tab'],
  [/\b(?:dialog(?:ue)?|modal|drawer|popconfirm)$/, 'dialog'],
  [/\b(?:option|radio|radio button)$/, 'option'],
  [/\b(?:form (?:item|field|group|control|control label)|input label wrapper)$/, 'wrapper'],
  [/\blabel$/, 'label'],
  [
    /\b(?:input|input base|input number|text ?area|text field|(?:multi)?select|checkbox|switch|toggle|radio group|autocomplete|combobox|slider|\w*picker)$/,
    'field',
  ],
  [/\b(?:button|button base|btn|fab|(?:menu|dropdown) item)$/, 'button'],
  [/^a$|\blink$/, 'link'],
  [/^nav$|\b(?:menu|dropdown)$/, 'menu'],
  [/\bform$/, 'form'],
];

/** https://www.w3.org/TR/wai-aria-1.2/#role_definitions */
export const ROLES_BY_ARIA: ReadonlyMap<string, ViewRole> = new Map([
  ['button', 'button'],
  ['menuitem', 'button'],
  ['heading', 'heading'],
  ['dialog', 'dialog'],
  ['alertdialog', 'dialog'],
  ['tablist', 'tabs'],
  ['tab', 'tab'],
  ['menu', 'menu'],
  ['table', 'table'],
  ['grid', 'table'],
  ['columnheader', 'column'],
]);

/** Attributes that name their element, the most telling first. */
export const NAMING_KEYS: readonly string[] =
  'label labelText title heading header headerText text buttonText textContent innerHTML primary content'.split(' ');
/** Those that name it only where nothing else does. */
export const HINTING_KEYS: readonly string[] =
  'ariaLabel tooltip tooltipText uibTooltip ngbTooltip matTooltip placeholder'.split(' ');
/** Any attribute whose value a user reads. */
export const SHOWN_KEY =
  /^(?:label|title|heading|header|text|textContent|innerHTML|primary|secondary|content|subtitle|description|message|hint|help|caption|placeholder|tooltip|note|info|prompt|value)$|(?<!^item)(?:Label|Title|Text|Message|Description|Heading|Tooltip|Placeholder)$/;
export const HANDLER_KEY =
  /^on(?:Click|Press|Submit|NgSubmit|Finish|Confirm|Ok|Select|Action|Change)$|^(?:action|task|confirm)$/;
export const OPENING_KEYS: readonly string[] = 'open isOpen opened show visible modelValue value active'.split(' ');
export const LINK_KEYS: readonly string[] = ['to', 'href', 'routerLink', 'route', 'path', 'link', 'url'];
export const OPTION_LIST_KEYS: readonly string[] = ['options', 'items', 'choices'];
/** Where an option or an entry of a table keeps its caption. */
export const CAPTION_KEYS: readonly string[] = ['label', 'title', 'text', 'name'];
export const ACCESS_KEY = /perm|^roles$|role$|scope|access|authorit/i;
export const COLUMN_LIST_KEY = /^(?:columns|headers|columnDefs|cols)$/;

/** The keys of an object that describes a part as data. */
export const DESCRIBED = {
  text: ['Header', 'header', 'headerName', 'label', 'title', 'text', 'name'],
  column: 'Header header headerName accessor accessorKey accessorFn dataIndex sortable sortKey cell Cell'.split(' '),
  cell: ['Cell', 'cell', 'render', 'renderCell'],
  handler: ['onClick', 'clickHandler', 'handler', 'action', 'command', 'callback', 'onSelect', 'click'],
  panel: ['templateUrl', 'component', 'content'],
} as const;

export const EMPTY_TEXT =
  /^(?:No [a-z]{3}|No \w+ \w|Nothing\b|There (?:are|is) no\b|You (?:have no|haven't)\b)|\bis empty\b/;
export const LOADING_TEXT = /^(?:loading|fetching|please wait)\b/i;
/** What is true on nearly every screen once it has loaded, and so not worth saying. */
export const PASSING_STATE = /(?:loading|fetching|pending|error)$/i;
export const OPENS_VIEW = /^(?:open|show|present|fromComponent)$|[mM]odal|[dD]ialog/;
export const NAVIGATES = /^(?:navigate\w*|push|replace|goto|go|redirect|transitionTo\w*|path|assign)$/;
export const TELLS_USER = /success|toast|notif|snack|flash|showMessage|^(?:info|alert)$/i;

/** Attributes that never hold content. */
export const STYLING_KEY =
  /^on[A-Z]|^(?:class|style|sx|ref|size|color|variant|disabled|type|icon|loading|modelValue|value|data\w*)$/;
