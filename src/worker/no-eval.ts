// Imported before any schema: zod otherwise tries `new Function`, which the page's security policy reports.
import { config } from 'zod/v4/core';

config({ jitless: true });
