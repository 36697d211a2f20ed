export default {
  'notes.one.lzh': 'Note',
  'notes.one.ur': 'Comment',
  'notes.add.lzh': 'Add a note',
  'notes.add.ur': 'Add a comment',
  'notes.delete.lzh': 'Delete this note',
  'notes.delete.ur': 'Delete this comment',
  'notes.all.lzh': 'All notes ({count, number})',
  'notes.all.ur': 'All comments ({count, number})',
  'notes.point': 'Between words',
  'notes.more': 'Show more',
  'shell.key.note': 'Add a note or comment',
  'shell.legend.noted': 'Your note or comment',
};
