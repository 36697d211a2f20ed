/** A library belongs to an origin, so `npm start` and `caesura serve` keep to one address. */
export const SITE_HOST = '127.0.0.1';
export const SITE_PORT = 7482;

/** Nothing may come from, or go to, another origin. The editor styles itself inline. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
