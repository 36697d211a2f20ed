import type { Format, SourceFile } from '../../formats/index.ts';

const EXTENSION = /(?<=.)\.\w{1,8}$/;
const PASTED_AS: Partial<Record<Format, string>> = { tei: '.xml' };
/** File systems allow 255 bytes, and a Chinese character takes three or four. */
const LONGEST_TITLE = 60;

/** The file that a document is downloaded as: its own, if it has one, under any title that the person has given. */
export function fileFor(title: string, file: SourceFile | undefined, format?: Format): SourceFile {
  if (file && [file.name, file.title, ''].includes(title)) return file;
  const extension = file ? (EXTENSION.exec(file.name)?.[0] ?? '') : (PASTED_AS[format ?? 'plain'] ?? '.txt');
  const stem =
    extension && title.toLowerCase().endsWith(extension.toLowerCase())
      ? title.slice(0, -extension.length)
      : title;
  const safe = stem.replace(/[\\/:*?"<>|\p{Cc}]|^\./gu, '_');
  return { ...file, name: ([...safe].slice(0, LONGEST_TITLE).join('') || 'caesura') + extension };
}

/** Gives each name back, numbered if it has been given before in any case of letters. */
export function nameGiver(): (name: string) => string {
  const used = new Set<string>();
  return (name) => {
    let unused = name;
    for (let copy = 2; used.has(unused.toLowerCase()); copy++)
      unused = name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
    used.add(unused.toLowerCase());
    return unused;
  };
}
