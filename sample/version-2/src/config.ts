const SECOND = 1000;
const MINUTE = 60 * SECOND;

export const API_BASE = '/api/v1';
export const REQUEST_TIMEOUT = 20 * SECOND;
export const RENTALS_POLL_INTERVAL = 10 * SECOND;
export const CATALOGUE_STALE_TIME = 5 * MINUTE;
export const IDLE_TIMEOUT = 15 * MINUTE;
export const SEARCH_DEBOUNCE = 300;
export const MAX_RETRIES = 2;

export const PAGE_SIZE = 25;
export const MAX_RENTAL_DAYS = 4 * 7;
export const MAX_PHOTO_BYTES = 5 * 1024 * 1024;
