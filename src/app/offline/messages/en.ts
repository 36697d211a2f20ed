export default {
  'offline.caching': 'Preparing for offline use: {share, number, percent}',
  'offline.ready': 'Ready offline',
  'offline.incomplete': 'Needs a connection',
  'offline.install': 'Install',
  'offline.update': 'A new version of Caesura is ready.',
  'offline.updateNow': 'Save and update',
  'offline.updateUnsaved':
    'Your work could not be saved, so Caesura was not updated. Download a backup first.',
};
