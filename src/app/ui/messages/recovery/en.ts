export default {
  'recovery.backend': 'Backend',
  'recovery.inUse': 'Backend: {name}',
  'closer.title': 'Closer reading',
  'closer.reading': 'Closer reading: {share, number, percent}',
  'closer.fetching': 'Closer reading: downloading, {share, number, percent}',
  'closer.failed': 'Closer reading: not downloaded',
  'closer.done': 'Closer reading: done',
  'closer.off': 'Closer reading: off',
  'closer.listed': 'some have only quick marks so far',
  'closer.explained':
    'Chinese text first gets quick marks, which are drawn faintly. A larger model then reads it more closely and replaces them, starting with the text in view. The sentence at the cursor stays as it is until you leave it.',
  'closer.choice.auto': 'Unless this device is slow',
  'closer.choice.always': 'Always',
  'closer.choice.never': 'Never: quick marks only',
  'closer.cost': 'The larger model is a download of 26 MB, and makes fewer errors.',
  'closer.spared': 'It is off because this device is slow, or the browser is set to save data.',
  'recovery.auto': 'Auto',
  'recovery.autoExplained':
    'Auto times the processor and any graphics card once, then uses the faster for short and for long text.',
  'recovery.adapter.hardware': '{name}',
  'recovery.adapter.software': '{name} (no graphics card: slow)',
  'recovery.adapter.none': '{name} (not available)',
  'recovery.fallback.unavailable': '{name} is not available here, so the model runs on WebAssembly.',
  'recovery.fallback.wrong-answer':
    '{name} gave a wrong answer in a check, so the model runs on WebAssembly.',
  'recovery.fallback.lost': '{name} stopped working, so the model now runs on WebAssembly.',
  'recovery.loading.lzh': 'Loading the Chinese model',
  'recovery.loading.ur': 'Loading the Urdu model',
  'recovery.megabytes': '{loaded, number, ::.0} of {total, number, ::.0} MB',
  'recovery.retry': 'Try again',
  'recovery.unknown-script':
    'This is neither Classical Chinese nor Urdu, so it is left as it is: Persian, Arabic and other languages in Urdu’s script are not checked. If it is one of the two, choose the language.',
  'recovery.too-long': 'The text holds more than 5 million characters. Split it into parts.',
  'recovery.model-unavailable':
    'The model could not be loaded. Check your connection. Your text is unchanged.',
  'recovery.model-corrupt':
    'The model arrived incomplete or damaged, so it was not used. Your text is unchanged.',
  'recovery.model-version':
    'The model was made for another version of Caesura. Reload the page to update. Your text is unchanged.',
  'recovery.worker-failed': 'The model stopped, and could not be started again. Your text is unchanged.',
  'recovery.inference-failed': 'The model could not be run in this browser. Your text is unchanged.',
  'recovery.crashed': 'Something went wrong',
  'recovery.crashAdvice':
    'Your documents and decisions are still here. Download them to be safe, then reload.',
  'recovery.exportAll': 'Download everything',
  'recovery.exportText': 'Download this text',
  'recovery.reload': 'Reload',
  'recovery.reloadBlank': 'Reload with a blank page',
  'recovery.scriptLost':
    'Part of Caesura could not be loaded. Check your connection. Your text is unchanged.',
  'recovery.stillLost': 'The server still cannot be reached.',
  'offline.caching': 'Preparing for offline use: {share, number, percent}',
  'offline.ready': 'Ready offline',
  'offline.incomplete': 'Needs a connection',
  'offline.install': 'Install',
  'offline.update': 'A new version of Caesura is ready.',
  'offline.updateNow': 'Save and update',
  'offline.updateUnsaved':
    'Your work could not be saved, so Caesura was not updated. Download a backup first.',
};
