import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'library.documents': '文件',
  'library.new': '新增文件',
  'library.title': '文件標題',
  'library.untitled': '未命名',
  'library.saving': '儲存中…',
  'library.saved': '已儲存',
  'library.failed': '未儲存',
  'library.none': '尚無文件。貼上或開啟的文字，都會隨時儲存在這裡。',
  'library.details':
    '{length, number} 字 · {decisions, number} 項裁定 · {modified, date, medium} {modified, time, short}',
  'library.rename': '重新命名「{name}」',
  'library.delete': '刪除「{name}」',
  'library.deleted': '已刪除「{name}」。',
  'library.undo': '復原',
  'library.recentlyDeleted': '最近 {days} 天內刪除或取代的文件（{count}）',
  'library.bringBack': '取回',
  'library.erase': '永久刪除',
  'library.backUp': '下載備份',
  'library.restore': '還原備份',
  'library.restored': '已還原 {added} 份文件。{present, plural, =0 {} other {另有 # 份原本就在。}}',
  'library.backupDamaged': '{name} 已損壞，或不是 Caesura 的備份。未作任何更動。',
  'library.backupNewer': '{name} 由較新版本的 Caesura 建立，請先更新再還原。',
  'library.persisted': '文件只存在這個瀏覽器裡，清除網站資料會一併刪除，請保留備份。',
  'library.notPersisted':
    '文件只存在這個瀏覽器裡，磁碟空間不足時可能被清除。安裝 Caesura 可減少此風險，也請保留備份。',
  'library.failed.full': '瀏覽器的儲存空間已滿。',
  'library.failed.unavailable': '無法使用瀏覽器的儲存空間。',
  'library.failed.newer': '這些資料由較新版本的 Caesura 儲存，本版本不會更動它。請更新後再開啟。',
  'library.failed.damaged': '儲存的文件已損壞。',
  'library.inMemory': '您的修改目前無法儲存。可以繼續工作，但關閉分頁前請先下載備份。',
  'library.forked': '另一個分頁也修改了這份文件。兩邊都沒有被覆寫：您現在編輯的是副本，兩份都在「文件」中。',
} satisfies Translation<typeof english>;
