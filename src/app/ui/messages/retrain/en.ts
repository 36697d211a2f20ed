export default {
  'retrain.open': 'Train on your own corpus…',
  'retrain.title': 'Train the paper’s network',
  'retrain.about':
    "Choose a text file in which each word has its tag, as in word'<NN>', and each mark is '<SM>' if it ends a sentence or '<PM>' if it does not. It needs at least {fewest} marks. The network learns from the first 70% and is scored on the rest. The file stays on this device.",
  'retrain.choose': 'Choose a tagged file',
  'retrain.training': 'Training on {name}…',
  'retrain.cancel': 'Cancel',
  'retrain.trained': 'Trained on {name}',
  'retrain.heldOut': 'Scores in per cent, on {marks, number} held-out marks',
  'retrain.precision': 'Precision',
  'retrain.recall': 'Recall',
  'retrain.f1': 'F1',
  'retrain.baselineF1': 'F1 if every mark ended a sentence',
  'retrain.noBetter': 'This is no better than taking every mark as a sentence end. A larger file may help.',
  'retrain.use': 'Use this network',
  'retrain.inUse': 'Your network is used wherever the paper’s classifier is chosen.',
  'retrain.goBack': 'Go back to the built-in model',
  'retrain.unsaved': 'The browser could not save this change. It lasts until you close this tab.',
  'retrain.fault.untagged': "{name} is not tagged text. Each word needs a tag, as in word'<NN>'.",
  'retrain.fault.too-few': "{name} has fewer than {fewest} marks tagged '<SM>' or '<PM>'.",
  'retrain.fault.one-sided':
    "The first 70% of {name} needs both marks that end a sentence ('<SM>') and marks that do not ('<PM>').",
  'retrain.fault.too-large':
    '{name} is larger than 100 MB or holds more than 5 million characters. Use a part of it.',
  'retrain.fault.not-text': '{name} could not be read as text. Save it as a UTF-8 text file.',
  'retrain.fault.failed': 'Training on {name} failed. Nothing was changed.',
};
