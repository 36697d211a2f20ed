import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'export.copy': '複製',
  'export.download': '下載',
  'export.copyAs': '複製：{name}',
  'export.as.same': '原格式檔案，加上標點',
  'export.as.text': '加上標點的文字',
  'export.as.sentences': '每行一句',
  'export.as.json': 'JSON（含信心值）',
  'export.as.conllu': 'CoNLL-U',
  'export.as.tei': 'TEI（標點用 pc 元素）',
  'export.as.docx': 'Word',
  'export.as.docx-tracked': 'Word（追蹤修訂）',
  'export.explained.lzh': '標點依目前的顯示方式寫出：新式標點或句讀，「」或“”。',
  'export.explained.ur': '只會寫出您已接受的修正。',
  'export.waiting': '先完成標點…',
  'export.copied': '已複製。',
  'export.notCopied': '瀏覽器不允許複製。請再試一次，或改用下載。',
  'export.unmarked': '取出的文字沒有加上標點。{reason}',
  'export.failed': '未能寫出 {name}。{reason}',
  'export.unwritable': '無法產生檔案，請改用其他下載格式。',
  'export.downloadAll': '全部下載',
  'export.downloadSome': '下載 {count} 份',
  'export.summary':
    '{fixed, plural, =0 {} other {已作 # 處有把握的修正。}}{left, plural, =0 {} other {另有 # 處待您判斷，見壓縮檔中的 {name}。}}',
  'export.passedOver.ur': '有 {count} 段烏爾都文未經檢查，因為一份文件只按一種語言處理。',
  'export.passedOver.lzh': '有 {count} 段中文未加標點，因為一份文件只按一種語言處理。',
  'export.unfinished': '列印時標點尚未完成。',
} satisfies Translation<typeof english>;
