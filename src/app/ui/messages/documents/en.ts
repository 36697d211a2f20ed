export default {
  'documents.documents': 'Documents',
  'documents.new': 'New document',
  'documents.title': 'Document title',
  'documents.untitled': 'Untitled',
  'documents.read': '{read, number, percent} read',
  'documents.saving': 'Saving…',
  'documents.saved': 'Saved',
  'documents.failed': 'Not saved',
  'documents.none': 'No documents yet. Whatever you paste or open is saved here as you work.',
  'documents.details':
    '{length, plural, one {# character} other {# characters}} · {decisions, plural, one {# decision} other {# decisions}} · {modified, date, medium}, {modified, time, short}',
  'documents.rename': 'Rename {name}',
  'documents.delete': 'Delete {name}',
  'documents.deleted': 'Deleted “{name}”.',
  'documents.undo': 'Undo',
  'documents.recentlyDeleted': 'Deleted or replaced in the last {days} days ({count})',
  'documents.bringBack': 'Bring back',
  'documents.erase': 'Delete for good',
  'documents.backUp': 'Download a backup',
  'documents.restore': 'Restore a backup',
  'documents.restored':
    '{added, plural, =0 {No new documents.} one {Restored # document.} other {Restored # documents.}}{present, plural, =0 {} one { # was here already.} other { # were here already.}}',
  'documents.backupDamaged': '{name} is damaged, or is not a Caesura backup. Nothing was changed.',
  'documents.backupNewer': '{name} was made by a newer version of Caesura. Update Caesura to restore it.',
  'documents.persisted':
    'Documents are kept in this browser only. Clearing its site data removes them, so keep a backup.',
  'documents.notPersisted':
    'Documents are kept in this browser only, and it may clear them: when the disk runs low, or in Safari after seven days without a visit. Install Caesura to ask it not to, and keep a backup.',
  'documents.failed.full': 'The browser’s storage is full.',
  'documents.failed.unavailable': 'The browser’s storage is unavailable.',
  'documents.failed.newer':
    'A newer version of Caesura saved this work, so this version leaves it untouched. Update Caesura to open it.',
  'documents.failed.damaged': 'The saved document is damaged.',
  'documents.inMemory':
    'Your changes are not being saved. You can go on working, but download a backup before you close this tab.',
  'documents.forked':
    'This document was also changed in another tab. Nothing was overwritten: you are now working on a copy, and both are under Documents.',
  'documents.failed.erased': 'That document was deleted for good, so it cannot be brought back.',
  'documents.backUpNow': 'Back up now',
  'documents.file.choose': 'Keep a backup in a file',
  'documents.file.stop': 'Stop updating the file',
  'documents.file.resume': 'Resume backups',
  'documents.file.current': 'Everything is backed up to {name} as you work.',
  'documents.file.paused': 'The browser needs your permission again before {name} is updated.',
  'documents.file.failed': 'The backup {name} could not be updated. Choose a file again.',
  'documents.tick': 'Choose {name} for download',
  'documents.downloadAs': 'As reviewed:',
};
