// The entry of the engine's worker. WebKit runs an entry a second time when a chunk imports from it, so it holds no code.
import('./serve-engine.ts').catch(reportError);
