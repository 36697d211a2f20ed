export default {
  'recovery.backend': 'Backend',
  'recovery.inUse': 'Backend: {name}',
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
    'This is neither Classical Chinese nor Urdu, so it is left as it is: Persian, Arabic, Pashto and Sindhi are not checked. If it is one of the two, choose the language.',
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
};
