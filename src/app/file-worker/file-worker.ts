// The worker's entry. WebKit runs an entry a second time when a chunk imports from it, so it holds no code.
import('./serve-files.ts').catch(reportError);
