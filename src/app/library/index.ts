export { LibraryBar } from './library-bar.tsx';
export { StorageNotices } from './storage-notices.tsx';
export { contentChanged, keepModelFiles, openNewDocument, startLibrary, useKeptModelFiles } from './store.ts';
