// WebKit runs a worker's entry a second time when a chunk imports from it, so this holds no code.
import('./serve-training.ts').catch(reportError);
