/** Init scripts, each given the project token. */
export const brokenStorage = {
  blocked: () => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  'full of rubbish': (token) => {
    localStorage.setItem('docs.analytics', '{');
    localStorage.setItem(`docs.analytics.backlog.${token}`, '[null,7,{"name":"x"}]');
    localStorage.setItem(`__mpq_${token}_ev`, '{"a":');
    document.cookie = `mp_${token}_mixpanel_docs=rubbish`;
  },
};
