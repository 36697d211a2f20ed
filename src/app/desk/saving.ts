import { contentChanged, startLibrary } from '../library/index.ts';
import { openOnDesk } from './history.ts';
import { useDesk } from './store.ts';

/** Puts the last document on the desk, and hands every later change to the library. */
export function startSaving(): Promise<void> {
  useDesk.subscribe(({ opened, content, selection }, before) => {
    if (opened === before.opened && (content !== before.content || selection !== before.selection))
      contentChanged({ ...content, language: content.language, position: selection.head });
  });
  return startLibrary(openOnDesk);
}
