// Values that vite.config.ts writes into the build.

declare const CONTENT_SECURITY_POLICY: string;

/** For each language, the hash of its model's manifest. */
declare const MODEL_REVISIONS: Record<string, string>;
