import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'library.documents': '文档',
  'library.new': '新建文档',
  'library.title': '文档标题',
  'library.untitled': '未命名',
  'library.saving': '保存中…',
  'library.saved': '已保存',
  'library.failed': '未保存',
  'library.none': '尚无文档。粘贴或打开的文字，都会随时保存在这里。',
  'library.details':
    '{length, number} 字 · {decisions, number} 项裁定 · {modified, date, medium} {modified, time, short}',
  'library.rename': '重命名“{name}”',
  'library.delete': '删除“{name}”',
  'library.deleted': '已删除“{name}”。',
  'library.undo': '撤销',
  'library.recentlyDeleted': '最近 {days} 天内删除或替换的文档（{count}）',
  'library.bringBack': '找回',
  'library.erase': '永久删除',
  'library.backUp': '下载备份',
  'library.restore': '恢复备份',
  'library.restored': '已恢复 {added} 份文档。{present, plural, =0 {} other {另有 # 份原本就在。}}',
  'library.backupDamaged': '{name} 已损坏，或不是 Caesura 的备份。未作任何更改。',
  'library.backupNewer': '{name} 由较新版本的 Caesura 创建，请先更新再恢复。',
  'library.persisted': '文档只存在这个浏览器里，清除网站数据会一并删除，请保留备份。',
  'library.notPersisted':
    '文档只存在这个浏览器里，磁盘空间不足时可能被清除。安装 Caesura 可降低此风险，也请保留备份。',
  'library.failed.full': '浏览器的存储空间已满。',
  'library.failed.unavailable': '无法使用浏览器的存储空间。',
  'library.failed.newer': '这些数据由较新版本的 Caesura 保存，本版本不会改动它。请更新后再打开。',
  'library.failed.damaged': '保存的文档已损坏。',
  'library.inMemory': '您的修改目前无法保存。可以继续工作，但关闭标签页前请先下载备份。',
  'library.forked': '另一个标签页也修改了这份文档。两边都没有被覆盖：您现在编辑的是副本，两份都在“文档”中。',
} satisfies Translation<typeof english>;
