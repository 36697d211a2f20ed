import type english from './en.ts';

export default {
  'retrain.open': '用自己的语料训练…',
  'retrain.title': '训练论文中的网络',
  'retrain.about':
    "请选择一个文本文件：每个词都带标记，如 word'<NN>'；句末标点标为 '<SM>'，其余标为 '<PM>'。至少需要 {fewest} 个标点。网络以前 70% 学习，以其余部分评分。文件不会离开这台设备。",
  'retrain.choose': '选择已标记的文件',
  'retrain.training': '正在用 {name} 训练…',
  'retrain.cancel': '取消',
  'retrain.trained': '已用 {name} 训练',
  'retrain.heldOut': '在 {marks, number} 个留出标点上的得分（%）',
  'retrain.precision': '精确率',
  'retrain.recall': '召回率',
  'retrain.f1': 'F1',
  'retrain.baselineF1': '把所有标点都当作句末时的 F1',
  'retrain.noBetter': '这并不比把所有标点都当作句末更好。更大的文件或许有帮助。',
  'retrain.use': '使用这个网络',
  'retrain.inUse': '凡选用论文分类器之处，都会使用你的网络。',
  'retrain.goBack': '改回内置模型',
  'retrain.unsaved': '浏览器无法保存这项更改，关闭此标签页后便会失效。',
  'retrain.fault.untagged': "{name} 不是已标记的文本。每个词都需要标记，如 word'<NN>'。",
  'retrain.fault.too-few': "{name} 中标为 '<SM>' 或 '<PM>' 的标点少于 {fewest} 个。",
  'retrain.fault.one-sided': "{name} 的前 70% 必须同时有句末标点（'<SM>'）和非句末标点（'<PM>'）。",
  'retrain.fault.too-large': '{name} 超过 100 MB 或 500 万字符。请只用其中一部分。',
  'retrain.fault.not-text': '无法以文本读取 {name}。请另存为 UTF-8 文本文件。',
  'retrain.fault.failed': '用 {name} 训练失败，没有任何更改。',
} satisfies typeof english;
