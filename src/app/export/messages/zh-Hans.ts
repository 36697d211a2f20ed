import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'export.copy': '复制',
  'export.download': '下载',
  'export.copyAs': '复制：{name}',
  'export.as.same': '原格式文件，加上标点',
  'export.as.text': '加上标点的文本',
  'export.as.sentences': '每行一句',
  'export.as.json': 'JSON（含置信度）',
  'export.as.conllu': 'CoNLL-U',
  'export.as.tei': 'TEI（标点用 pc 元素）',
  'export.as.docx': 'Word',
  'export.as.docx-tracked': 'Word（修订模式）',
  'export.explained.lzh': '标点按当前的显示方式写出：新式标点或句读，「」或“”。',
  'export.explained.ur': '只会写出您已接受的修正。',
  'export.waiting': '先完成标点…',
  'export.copied': '已复制。',
  'export.notCopied': '浏览器不允许复制。请再试一次，或改用下载。',
  'export.unmarked': '取出的文本没有加上标点。{reason}',
  'export.failed': '未能写出 {name}。{reason}',
  'export.unwritable': '无法生成文件，请改用其他下载格式。',
  'export.downloadAll': '全部下载',
  'export.downloadSome': '下载 {count} 份',
  'export.summary':
    '{fixed, plural, =0 {} other {已作 # 处有把握的修正。}}{left, plural, =0 {} other {另有 # 处待您判断，见压缩包中的 {name}。}}',
  'export.passedOver.ur': '有 {count} 段乌尔都文未经检查，因为一份文档只按一种语言处理。',
  'export.passedOver.lzh': '有 {count} 段中文未加标点，因为一份文档只按一种语言处理。',
  'export.unfinished': '打印时标点尚未完成。',
} satisfies Translation<typeof english>;
