import { definePortal } from 'provider-docs';

// The settings are in site.config.ts, and Docusaurus's own go under `docusaurus` there.
export default definePortal(__dirname);
