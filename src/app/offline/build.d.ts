// Values that vite.config.ts writes into the build.

declare const CONTENT_SECURITY_POLICY: string;

/** For each language, the hash of its model's manifest. */
declare const MODEL_REVISIONS: Record<string, string>;
/** The paths in the site of the files that only the later stages of models need. */
declare const LATER_STAGE_FILES: readonly string[];
