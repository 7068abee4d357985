// Widgets that are given an address and make the request themselves.

export interface Widget {
  /** The constructor's or the plug-in's name. */
  readonly call: readonly string[];
  /** The keys under which its options hold the address, or options of jQuery's `ajax`. */
  readonly keys: readonly string[];
  readonly uploads?: true;
}

export const WIDGETS: readonly Widget[] = [
  {
    call: ['Dropzone', 'dropzone', 'fileupload', 'Uploader', 'FileUploader', 'upload', 'uploadFile'],
    keys: ['url'],
    uploads: true,
  },
  { call: ['Resumable', 'Flow'], keys: ['target'], uploads: true },
  { call: ['DataTable', 'dataTable', 'select2'], keys: ['ajax', 'sAjaxSource'] },
  { call: ['autocomplete', 'typeahead', 'Bloodhound'], keys: ['source', 'serviceUrl', 'remote', 'prefetch'] },
  { call: ['bootstrapTable', 'jqGrid', 'datagrid', 'Tabulator'], keys: ['url', 'ajaxURL'] },
  { call: ['fullCalendar', 'Calendar'], keys: ['events'] },
];

/** Props and members that have the browser fetch an address: a download, a picture, a frame. */
export const FETCHED_ADDRESSES: readonly string[] = ['href', 'src'];

/** The query parameters and body fields that choose among the operations of one address. */
export const OPERATION_KEYS: readonly string[] = ['action', 'op', 'cmd', 'command', 'do', 'task', 'method'];
