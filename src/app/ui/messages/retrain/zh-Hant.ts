import type english from './en.ts';

export default {
  'retrain.open': '用自己的語料訓練…',
  'retrain.title': '訓練論文中的網路',
  'retrain.about':
    "請選擇一個文字檔：每個詞都帶標記，如 word'<NN>'；句末標點標為 '<SM>'，其餘標為 '<PM>'。至少需要 {fewest} 個標點。網路以前 70% 學習，以其餘部分評分。檔案不會離開這部裝置。",
  'retrain.choose': '選擇已標記的檔案',
  'retrain.training': '正在以 {name} 訓練…',
  'retrain.cancel': '取消',
  'retrain.trained': '已用 {name} 訓練',
  'retrain.heldOut': '在 {marks, number} 個保留標點上的得分（%）',
  'retrain.precision': '精確率',
  'retrain.recall': '召回率',
  'retrain.f1': 'F1',
  'retrain.baselineF1': '把所有標點都當作句末時的 F1',
  'retrain.noBetter': '這並不比把所有標點都當作句末更好。更大的檔案或許有幫助。',
  'retrain.use': '使用這個網路',
  'retrain.inUse': '凡選用論文分類器之處，都會使用你的網路。',
  'retrain.goBack': '改回內建模型',
  'retrain.unsaved': '瀏覽器無法儲存這項變更，關閉此分頁後便會失效。',
  'retrain.fault.untagged': "{name} 不是已標記的文本。每個詞都需要標記，如 word'<NN>'。",
  'retrain.fault.too-few': "{name} 中標為 '<SM>' 或 '<PM>' 的標點少於 {fewest} 個。",
  'retrain.fault.one-sided': "{name} 的前 70% 必須同時有句末標點（'<SM>'）和非句末標點（'<PM>'）。",
  'retrain.fault.too-large': '{name} 超過 100 MB 或 500 萬字元。請只用其中一部分。',
  'retrain.fault.not-text': '無法以文字讀取 {name}。請另存為 UTF-8 文字檔。',
  'retrain.fault.failed': '以 {name} 訓練失敗，沒有任何變更。',
} satisfies typeof english;
