/** What a repository or a file manager keeps beside a book's files. */
const NO_TEXT =
  /(?:^|\/)(?:\.|~\$|(?:readme|licen[cs]e|thumbs\.db|desktop\.ini)[^/]*$)|\.(?:png|jpe?g|gif|tiff?)$/i;

export const textsOfFolder = (files: readonly File[]): File[] =>
  files.filter(({ webkitRelativePath }) => !NO_TEXT.test(webkitRelativePath));

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    // Only some browsers say where a dropped file lay.
    return [Object.defineProperty(file, 'webkitRelativePath', { value: entry.fullPath.slice(1) })];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A reader gives a hundred at a time.
  for (
    let batch;
    (batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject)))
      .length > 0;
  )
    for (const each of batch) if (!each.name.startsWith('.')) files.push(...(await filesIn(each)));
  return files;
}

/** The files of a drop, with those in any folder. It must be called while the event lasts. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files];
  return textsOfFolder((await Promise.all(entries.map(filesIn))).flat());
}
