export { ENCODINGS } from './encodings.ts';
export { exportFile, isWordOutput, OUTPUTS, sameKindAs, type ExportedFile, type Output } from './export.ts';
export { FORMATS, type Format, type Landmark, type Layout, type ReadingOptions } from './layout.ts';
export type { Marked, SourceFile } from './marked.ts';
export { checkSource, openFile, type OpenedFile, type OpenOptions } from './open.ts';
export { sentencesOf, type Sentence } from './output/sentences.ts';
export { detectFormat, readSource, sampleText } from './read.ts';
export { checkSize, isTooLong, MAX_BYTES, MAX_CHARACTERS, Refusal, type RefusalCode } from './refusal.ts';
export { writeText, type TextOutput } from './write.ts';
