export { FORMATS, type Format, type Landmark, type Layout, type ReadingOptions } from './layout.ts';
export type { Marked, SourceFile } from './marked.ts';
export { readSource } from './read.ts';
export { isTooLong, MAX_CHARACTERS, Refusal, type RefusalCode } from './refusal.ts';
