import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'recovery.backend': 'بیک اینڈ',
  'recovery.inUse': 'بیک اینڈ: {name}',
  'recovery.auto': 'خودکار',
  'recovery.autoExplained':
    '”خودکار“ پروسیسر اور گرافکس کارڈ کی رفتار ایک بار ناپتا ہے، پھر مختصر اور طویل متن کے لیے تیز تر کو استعمال کرتا ہے۔',
  'recovery.adapter.hardware': '{name}',
  'recovery.adapter.software': '{name} (گرافکس کارڈ نہیں: سست)',
  'recovery.adapter.none': '{name} (دستیاب نہیں)',
  'recovery.fallback.unavailable': '{name} یہاں دستیاب نہیں، اس لیے ماڈل WebAssembly پر چل رہا ہے۔',
  'recovery.fallback.wrong-answer': '{name} نے جانچ میں غلط جواب دیا، اس لیے ماڈل WebAssembly پر چل رہا ہے۔',
  'recovery.fallback.lost': '{name} نے کام کرنا چھوڑ دیا، اس لیے ماڈل اب WebAssembly پر چل رہا ہے۔',
  'recovery.loading.lzh': 'چینی ماڈل لوڈ ہو رہا ہے',
  'recovery.loading.ur': 'اردو ماڈل لوڈ ہو رہا ہے',
  'recovery.megabytes': '{total, number, ::.0} میں سے {loaded, number, ::.0} ایم بی',
  'recovery.retry': 'دوبارہ کوشش کریں',
  'recovery.unknown-script':
    'یہ نہ کلاسیکی چینی لگتی ہے نہ اردو، اس لیے اسے جوں کا توں چھوڑ دیا گیا ہے: فارسی، عربی، پشتو اور سندھی کی جانچ نہیں ہوتی۔ اگر یہ ان دو میں سے ہے تو زبان منتخب کریں۔',
  'recovery.too-long': 'متن پچاس لاکھ حروف سے زیادہ ہے۔ اسے حصوں میں بانٹ دیں۔',
  'recovery.model-unavailable': 'ماڈل لوڈ نہیں ہو سکا۔ اپنا کنکشن دیکھیں۔ آپ کا متن جوں کا توں ہے۔',
  'recovery.model-corrupt': 'ماڈل نامکمل یا خراب ملا، اس لیے استعمال نہیں کیا گیا۔ آپ کا متن جوں کا توں ہے۔',
  'recovery.model-version':
    'یہ ماڈل Caesura کے کسی اور ورژن کا ہے۔ اپ ڈیٹ کے لیے صفحہ دوبارہ لوڈ کریں۔ آپ کا متن جوں کا توں ہے۔',
  'recovery.worker-failed': 'ماڈل رک گیا اور دوبارہ شروع نہیں ہو سکا۔ آپ کا متن جوں کا توں ہے۔',
  'recovery.inference-failed': 'ماڈل اس براؤزر میں نہیں چل سکا۔ آپ کا متن جوں کا توں ہے۔',
  'recovery.crashed': 'کچھ گڑبڑ ہو گئی',
  'recovery.crashAdvice':
    'آپ کی دستاویزات اور فیصلے موجود ہیں۔ احتیاطاً انہیں ڈاؤن لوڈ کریں، پھر صفحہ دوبارہ لوڈ کریں۔',
  'recovery.exportAll': 'سب کچھ ڈاؤن لوڈ کریں',
  'recovery.exportText': 'یہ متن ڈاؤن لوڈ کریں',
  'recovery.reload': 'دوبارہ لوڈ کریں',
  'recovery.reloadBlank': 'خالی صفحے کے ساتھ لوڈ کریں',
  'recovery.scriptLost':
    'Caesura کا ایک حصہ لوڈ نہیں ہو سکا۔ اپنا کنکشن دیکھیں۔ آپ کے متن میں کوئی تبدیلی نہیں ہوئی۔',
  'recovery.stillLost': 'سرور سے اب بھی رابطہ نہیں ہو رہا۔',
} satisfies Translation<typeof english>;
