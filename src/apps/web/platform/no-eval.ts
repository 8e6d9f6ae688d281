import { config } from 'zod';

// Import this before any schema: zod would otherwise try `eval`, which the content security policy reports.
config({ jitless: true });
