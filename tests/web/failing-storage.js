// Makes a browser's storage fail on demand, and looks at what it really holds.

/** It runs in each page. The fault is in a cookie, so that it holds for every tab and over a reload. */
export function withFailingStorage() {
  const has = (fault) => document.cookie.includes(fault);
  const failWhen = (owner, method, fails) => {
    const original = owner[method];
    owner[method] = function (...values) {
      if (fails(this) && !window.isLooking) throw new DOMException("made to fail", "QuotaExceededError");
      return original.apply(this, values);
    };
  };
  failWhen(Storage.prototype, "setItem", (storage) => storage === localStorage && has("local-full"));
  failWhen(IDBObjectStore.prototype, "put", () => has("database-full"));
  failWhen(IDBDatabase.prototype, "transaction", (connection) => {
    if (!window.isLooking) window.connections.add(connection);
    return has("database-gone");
  });
  window.connections = new Set();
}

/** Any of `local-full`, `database-full` and `database-gone`, or none. */
export function setFaults({ page }, ...faults) {
  return page.evaluate((faults) => void (document.cookie = `faults=${faults.join("+")}; path=/`), faults);
}

/** As WebKit does to a tab in the background, with no event. */
export function disconnect({ page }) {
  return page.evaluate(() => window.connections.forEach((connection) => connection.close()));
}

/** Every text that would outlast the tabs. */
export function storedTexts({ page }) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    // Texts move from here to the databases, so this order misses none.
    const texts = Object.values(localStorage);
    for (const { name } of await indexedDB.databases()) {
      const connection = await result(indexedDB.open(name));
      const [store] = connection.objectStoreNames;
      window.isLooking = true;
      const reading = connection.transaction(store).objectStore(store).getAll();
      window.isLooking = false;
      texts.push(...(await result(reading)).map((value) => (value.length ? value : JSON.stringify(value))));
      connection.close();
    }
    return texts;
  });
}
