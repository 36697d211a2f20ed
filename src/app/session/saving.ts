import { follow } from '../../desk/commands/text.ts';
import { contentChanged, startDocuments } from './documents.ts';
import { dispatch, openOnDesk, useDesk } from './store.ts';

/** Puts the last document on the desk, and hands every later change to the store. */
export function startSaving(): Promise<void> {
  let isFollowing = false;
  useDesk.subscribe(({ opened, content, selection }, before) => {
    if (isFollowing || opened !== before.opened) return;
    if (content !== before.content || selection !== before.selection)
      contentChanged({ ...content, language: content.language, position: selection.head });
  });
  return startDocuments(({ position, ...content }, cause) => {
    if (cause === 'opened') return openOnDesk(content, position);
    // To report this would have two tabs write their own cursors over each other's without end.
    isFollowing = true;
    try {
      dispatch(follow(useDesk.getState(), content));
    } finally {
      isFollowing = false;
    }
  });
}
