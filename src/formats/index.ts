export { detectFormat } from './read/detect.ts';
export { keepingMarkup } from './editing/keep-markup.ts';
export { ENCODINGS } from './read/encodings.ts';
export {
  exportFile,
  isWordOutput,
  OUTPUTS,
  sameKindAs,
  type ExportedFile,
  type Output,
} from './write/export.ts';
export { FORMATS, isXml, type Format, type Landmark, type Layout, type ReadingOptions } from './layout.ts';
export { stemOf, type Marked, type SourceFile } from './marked.ts';
export { AS_LIST, checkSource, openFile, type OpenedFile, type OpenOptions } from './read/open.ts';
export { sentencesOf, type Sentence } from './write/sentences.ts';
export { readSource, sampleText } from './read/read.ts';
export { checkSize, isTooLong, MAX_BYTES, MAX_CHARACTERS, Refusal, type RefusalCode } from './refusal.ts';
export { writeText, type TextOutput } from './write/write.ts';
