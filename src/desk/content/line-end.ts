/** The line end that a new line in `source` should have: that of its first line. */
export const lineEndOf = (source: string): string => /\r\n?|\n/.exec(source)?.[0] ?? '\n';
