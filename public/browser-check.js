// Tells a browser that is too old so. It is a plain script in old syntax, since such a browser may not parse the app at all.
/* global AbortSignal, document, IDBFactory, navigator, WebAssembly */
(function () {
  var MESSAGES = {
    en: 'This browser cannot run Caesura. It needs Chrome or Edge 116, Firefox 127, Safari 17.4 or later, with WebAssembly turned on.',
    'zh-Hant':
      '此瀏覽器無法執行 Caesura。請使用 Chrome 或 Edge 116、Firefox 127、Safari 17.4 或更新的版本，並啟用 WebAssembly。',
    'zh-Hans':
      '此浏览器无法运行 Caesura。请使用 Chrome 或 Edge 116、Firefox 127、Safari 17.4 或更新的版本，并启用 WebAssembly。',
    ur: 'یہ براؤزر Caesura نہیں چلا سکتا۔ اس کے لیے Chrome یا Edge 116، Firefox 127، Safari 17.4 یا ان سے نیا ورژن درکار ہے، جس میں WebAssembly چالو ہو۔',
  };

  // The newest features that the app uses. Every browser that has them has all the others.
  var isSupported =
    typeof WebAssembly === 'object' &&
    typeof AbortSignal === 'function' &&
    'any' in AbortSignal &&
    'Segmenter' in Intl &&
    (typeof IDBFactory !== 'function' || 'databases' in IDBFactory.prototype);
  if (isSupported) return;

  var wanted = navigator.language || '';
  var chinese = /Hant|TW|HK|MO/i.test(wanted) ? 'zh-Hant' : 'zh-Hans';
  var language = /^zh/i.test(wanted) ? chinese : /^ur/i.test(wanted) ? 'ur' : 'en';
  var message = document.createElement('p');
  message.lang = language;
  message.dir = 'auto';
  message.setAttribute('role', 'alert');
  message.style.cssText = 'max-width: 40em; margin: 4em auto; padding: 1em';
  message.textContent = MESSAGES[language];
  // With no root, the app does not start, and so does not touch what is stored.
  document.body.replaceChild(message, document.getElementById('root'));
})();
