export default {
  'library.documents': 'Documents',
  'library.new': 'New document',
  'library.title': 'Document title',
  'library.untitled': 'Untitled',
  'library.saving': 'Saving…',
  'library.saved': 'Saved',
  'library.failed': 'Not saved',
  'library.none': 'No documents yet. Whatever you paste or open is saved here as you work.',
  'library.details':
    '{length, plural, one {# character} other {# characters}} · {decisions, plural, one {# decision} other {# decisions}} · {modified, date, medium}, {modified, time, short}',
  'library.rename': 'Rename {name}',
  'library.delete': 'Delete {name}',
  'library.deleted': 'Deleted “{name}”.',
  'library.undo': 'Undo',
  'library.recentlyDeleted': 'Deleted or replaced in the last {days} days ({count})',
  'library.bringBack': 'Bring back',
  'library.erase': 'Delete for good',
  'library.backUp': 'Download a backup',
  'library.restore': 'Restore a backup',
  'library.restored':
    '{added, plural, =0 {No new documents.} one {Restored # document.} other {Restored # documents.}}{present, plural, =0 {} one { # was here already.} other { # were here already.}}',
  'library.backupDamaged': '{name} is damaged, or is not a Caesura backup. Nothing was changed.',
  'library.backupNewer': '{name} was made by a newer version of Caesura. Update Caesura to restore it.',
  'library.persisted':
    'Documents are kept in this browser only. Clearing its site data removes them, so keep a backup.',
  'library.notPersisted':
    'Documents are kept in this browser only, and it may clear them: when the disk runs low, or in Safari after seven days without a visit. Install Caesura to ask it not to, and keep a backup.',
  'library.failed.full': 'The browser’s storage is full.',
  'library.failed.unavailable': 'The browser’s storage is unavailable.',
  'library.failed.newer':
    'A newer version of Caesura saved this work, so this version leaves it untouched. Update Caesura to open it.',
  'library.failed.damaged': 'The saved document is damaged.',
  'library.inMemory':
    'Your changes are not being saved. You can go on working, but download a backup before you close this tab.',
  'library.forked':
    'This document was also changed in another tab. Nothing was overwritten: you are now working on a copy, and both are under Documents.',
  'library.failed.erased': 'That document was deleted for good, so it cannot be brought back.',
  'library.backUpNow': 'Back up now',
  'library.file.choose': 'Keep a backup in a file',
  'library.file.stop': 'Stop updating the file',
  'library.file.resume': 'Resume backups',
  'library.file.current': 'Everything is backed up to {name} as you work.',
  'library.file.paused': 'The browser needs your permission again before {name} is updated.',
  'library.file.failed': 'The backup {name} could not be updated. Choose a file again.',
  'library.tick': 'Choose {name} for download',
  'library.downloadAs': 'As reviewed:',
};
