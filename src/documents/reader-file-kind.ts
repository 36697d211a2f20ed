// Apart from the format, so that opening any other file does not load that.
export const READER_FILE_KIND = 'caesura-second-reader';
export const READER_FILE_EXTENSION = '.caesura';
