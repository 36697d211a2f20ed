import type english from './en.ts';

export default {
  'retrain.open': 'اپنے کارپس پر تربیت دیں…',
  'retrain.title': 'مقالے کے نیٹ ورک کی تربیت',
  'retrain.about':
    "ایسی ٹیکسٹ فائل چنیں جس میں ہر لفظ کے ساتھ اس کا ٹیگ ہو، جیسے \u2066word'<NN>'\u2069، اور جملہ ختم کرنے والی علامت پر \u2066'<SM>'\u2069 اور باقی پر \u2066'<PM>'\u2069 لگا ہو۔ کم از کم {fewest} علامتیں درکار ہیں۔ نیٹ ورک پہلے 70 فیصد سے سیکھتا ہے اور باقی پر جانچا جاتا ہے۔ فائل اسی آلے پر رہتی ہے۔",
  'retrain.choose': 'ٹیگ شدہ فائل چنیں',
  'retrain.training': '{name} پر تربیت جاری ہے…',
  'retrain.cancel': 'منسوخ کریں',
  'retrain.trained': '{name} پر تربیت مکمل',
  'retrain.heldOut': 'الگ رکھی گئی {marks, number} علامتوں پر نتیجہ، فیصد میں',
  'retrain.precision': 'درستی',
  'retrain.recall': 'بازیافت',
  'retrain.f1': 'F1',
  'retrain.baselineF1': 'ہر علامت کو جملے کا اختتام ماننے پر F1',
  'retrain.noBetter': 'یہ ہر علامت کو جملے کا اختتام ماننے سے بہتر نہیں۔ بڑی فائل سے فائدہ ہو سکتا ہے۔',
  'retrain.use': 'یہ نیٹ ورک استعمال کریں',
  'retrain.inUse': 'جہاں بھی مقالے کا طریقہ چنا جائے، آپ کا نیٹ ورک استعمال ہوتا ہے۔',
  'retrain.goBack': 'اصل ماڈل پر واپس جائیں',
  'retrain.unsaved': 'براؤزر یہ تبدیلی محفوظ نہیں کر سکا۔ یہ ٹیب بند ہونے تک رہے گی۔',
  'retrain.fault.untagged':
    "{name} ٹیگ شدہ متن نہیں۔ ہر لفظ کے ساتھ ٹیگ ہونا چاہیے، جیسے \u2066word'<NN>'\u2069۔",
  'retrain.fault.too-few':
    "{name} میں \u2066'<SM>'\u2069 یا \u2066'<PM>'\u2069 والی علامتیں {fewest} سے کم ہیں۔",
  'retrain.fault.one-sided':
    "{name} کے پہلے 70 فیصد میں جملہ ختم کرنے والی (\u2066'<SM>'\u2069) اور نہ کرنے والی (\u2066'<PM>'\u2069) دونوں طرح کی علامتیں ہونی چاہییں۔",
  'retrain.fault.too-large':
    '{name} کا حجم 100 ایم بی یا 50 لاکھ حروف سے زیادہ ہے۔ اس کا ایک حصہ استعمال کریں۔',
  'retrain.fault.not-text':
    '{name} کو متن کے طور پر پڑھا نہیں جا سکا۔ اسے UTF-8 ٹیکسٹ فائل کے طور پر محفوظ کریں۔',
  'retrain.fault.failed': '{name} پر تربیت ناکام رہی۔ کچھ تبدیل نہیں ہوا۔',
} satisfies typeof english;
