// The words by which business data is told from the plumbing around it.

export const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** List methods whose result is the same list, or part of it. */
export const SAME_LIST = words('filter slice sort reverse concat toSorted toReversed values');
/** List methods whose result is one element. */
export const ONE_ELEMENT = words('find findLast at pop shift');
/** List methods that give each element to their callback. */
export const VISITS_ELEMENTS = words('map flatMap forEach filter find findLast findIndex some every sort toSorted');
/** Methods of promises, observables and replies that pass the same data on. */
export const SAME_DATA = words('catch finally json pipe toPromise unwrap asReadonly asObservable getValue getState');
/** Methods and options that give their callback what a promise or an observable delivers. */
export const DELIVERS = words('then subscribe done');
/** Options of a query hook that hold the function which loads its data. */
export const LOADERS = ['queryFn', 'mutationFn', 'fetcher', 'loader'];

export const ARRAY_METHODS = words('map flatMap forEach filter find findIndex some every sort push join reduce splice');
export const STRING_METHODS = words(`
  toLowerCase toUpperCase toLocaleLowerCase trim split startsWith endsWith replace replaceAll substring substr charAt
  localeCompare match padStart`);

/** The language's other methods. Calling one does not show an object to be a service. */
export const OTHER_METHODS = words(`
  includes indexOf lastIndexOf slice concat at pop shift unshift reverse flat fill findLast toSorted keys values entries
  get set has delete clear toString valueOf hasOwnProperty`);

/** Members of the language and of frameworks. They are never fields. */
export const NEVER_FIELDS = words(`
  length prototype constructor __proto__ __esModule __typename props attrs slots className classes style sx
  ref refs root current $implicit isLoading isPlaceholderData isRefetching isFetched dataUpdatedAt isFetching isError isSuccess isValidating loading refetch mutate then
  toString hasOwnProperty`);

/** Members that show an object to be a component's props, an event, an element, a style or a library's own. */
export const PLUMBING_FIELDS = words(`
  className classes sx modelValue staticClass scopedSlots domProps class innerHTML textContent tagName nodeType nodeName
  parentNode parentElement classList dataset currentTarget clientX clientY pageX offsetWidth offsetHeight scrollTop
  clientWidth clientHeight scrollHeight keyCode ctrlKey metaKey shiftKey dataTransfer nativeElement pathname fullPath
  padding margin marginTop marginLeft marginBottom paddingLeft fontFamily fontSize fontWeight lineHeight foreground borderRadius backgroundColor zIndex
  flexDirection alignItems justifyContent borderColor borderWidth palette breakpoints queryKey accessorKey baseURL statusText
  getBoundingClientRect preventDefault stopPropagation addEventListener querySelector appendChild getAttribute
  additionalProperties oneOf anyOf allOf patternProperties propTypes defaultProps confirmButtonText cancelButtonText datasets ariaLabel testId`);

/** Members of a reply's wrapping. They say how the call went, and nothing of what it is about. */
export const ENVELOPE_FIELDS = words(`
  ok success error errors message msg status code data result results items rows list records content body headers
  response total count totalCount totalItems totalPages page pages pageSize perPage limit offset skip take cursor
  nextCursor hasMore hasNext pagination meta details sort groupBy aggregate`);

/** Fields that most things have, so that sharing them says little. */
export const COMMON_FIELDS = words(`
  id _id uuid key name title label description type kind status state value data createdAt updatedAt created_at
  updated_at enabled disabled active icon color url path text message error`);

/** Fields that hold text in nearly every app. */
export const TEXT_FIELDS = words('name title label description email url message');

export const IDENTITY_FIELD = /^(?:_?id|uuid|uid|guid|uniqueId|objectId|slug|(?:created|updated)(?:At|_at|_on))$/;

/** Names of a holder that say nothing of what it holds. */
export const VAGUE_NAMES = words(`
  data datum item row record entry result response res reply body payload value val model form formData formValue
  values list element object obj content original raw current selected initial default initialValue defaultValue
  modelValue state prop props attr self this ctx vm parent child children root target source src detail $implicit $event
  entity doc edge id key name type first last next prev previous old new other all one each cell input output
  arg argument param parameter query filter header ref context store service api  local
  selection option editing active existing updated created by from to of map array set cache url extra index col case definition descriptor prop type derived grouped`);

/** Names under which apps keep things that are not their business data. */
export const PLUMBING_NAMES = words(`
  event evt error err exception style theme palette class route router location history window document navigator
  dom el ref rect bound position size dimension offset point coord viewport ctx editor chart axis scale dataset
  series legend tooltip modal dialog drawer popover dropdown menu tab button icon toast snackbar pagination
  sort sorting  cursor range match slot component control validator emit i18n locale
  translation label text color font animation transition layout listener handler callback util helper constant env
  process prototype loading computed method watch type state target module script handle tree scene permission scope json column vector
  inspector display typeahead typography background shadow spacing setup stack`);

/** Names that need their owner's name before them: `camera.settings` is not the app's settings. */
export const DEPENDENT_NAMES = words(`
  setting config configuration meta metadata info information detail stat statistic status summary overview usage
  metric count preference property attribute history result data value option state health`);

/** Words before a name that say which one is meant, not what it is. */
export const QUALIFIERS = words(`
  current selected active new old initial default edited editing editable updated existing original filtered sorted all
  my local cached loaded fetched saved pending next prev previous last latest recent first visible available target source
  parent child root raw temp tmp the get fetch load use set found matched matching displayed shown chosen other`);

/** Words after a name that say how it is kept. */
export const CONTAINER_SUFFIXES = words(
  'data list item items array map object obj ref dto model form payload response row rows store schema',
);

/** Path segments that say how a resource is reached, not which. */
export const NEUTRAL_SEGMENTS = words(`
  api rest admin internal public private ajax json me self current all list search query find get fetch create add new
  update edit save set detail details by-id index paginated page bulk batch mine latest personal custom raw default active recent available shared
  on off`);

/** Words that make a path segment an action. */
export const ACTION_WORDS = words(`
  login logout signin signout signup sign register verify validate check test cancel start stop restart reset refresh
  retry run execute send resend submit approve reject accept decline enable disable activate deactivate toggle archive
  restore revive delete remove clear clean move copy clone duplicate import export upload download sync install uninstall
  connect disconnect authorize authenticate auth oauth callback exchange poll confirm change generate preview pause resume
  publish unpublish transfer share invite assign revoke rotate apply reload shutdown ping probe count exist exists resolve
  forgot promote empty lookup suggest sort ask upgrade migrate reconnect truncate translate complete record read mark convert parse pull push`);

/** Members that are sometimes fields, and more often belong to a ref, a reply's wrapping or a list's entry. */
export const AMBIGUOUS_FIELDS = words('value data ok error key index icon label disabled items list options children');

/** Members that a collection, a permission, a filter or a drawing may have, under the name of the thing that it is for. */
export const PASSING_FIELDS = words(
  'size count list values create read update delete path position title content field',
);

/** Members of what an interface builds for itself. */
export const INTERFACE_FIELDS = words(`
  disabled tooltip placeholder visible expanded collapsed checked selected isSelected isExpanded isOpen open render
  component handler to href badge divided divider shortcut closable closeable draggable selectable searchable sortable
  align variant iconSize cell columnDef enableSorting asChild as computedPosition dimensions sourceX targetX
  width height minWidth minHeight maxW maxH minW minH el left right top bottom hover focus click show subtitle
  buttonText cellDataType headerName Header header isVisible logo keywords colSpan isLeaf submenu inputType`);

/** Members of a reply that only say how the call went, or that a query hook adds. */
export const OUTCOME_FIELDS = words(`
  ok success error errors msg isPending isIdle promise xhr
  pagination pageInfo nextCursor hasMore`);

/** Names that are a business thing only where the server has such a resource. Elsewhere they lay out a screen. */
export const LAYOUT_NAMES = words(`
  group section part render placeholder demo example suggestion hint def schema trace log emoji client feature delta
  assignment value options trigger memory catalog step field config action instance resource chunk auth tool info
  rule file plugin interface`);

/** Names that libraries, forms and the app all use, each for something else. The name alone proves nothing. */
export const SHARED_NAMES = words(`
  node field config file column group schema log action trigger instance resource assignment demo run panel asset
  account`);

/** The keywords that describe a value in a schema or a form's definition. */
export const SCHEMA_KEYWORDS = words(
  'default minimum maximum minLength maxLength enum properties required format example',
);

/** Members that every object, list, promise or `Response` has. */
export const LANGUAGE_MEMBERS = words(`
  length prototype constructor then catch finally toString valueOf hasOwnProperty map forEach filter slice reduce
  includes indexOf concat push toJSON`);

/** What a reply says when it is a failure. */
export const FAILURE_FIELDS = words('error errors message detail details code reason');
