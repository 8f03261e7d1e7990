// All that the page keeps in the browser. A browser may refuse any of it, and the page then works without.

const PREFIX = "homeroom-";

/** @param {() => Storage} storage */
const shelf = (storage) => ({
  /**
   * @param {string} key
   * @returns {any}
   */
  get(key) {
    try {
      return JSON.parse(storage().getItem(PREFIX + key) ?? "null");
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {unknown} value Null forgets it.
   */
  set(key, value) {
    try {
      if (value === null) storage().removeItem(PREFIX + key);
      else storage().setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      // It is only a convenience.
    }
  },
  /** @param {string} start Forgets each key that begins so. */
  forget(start) {
    try {
      for (const key of Object.keys(storage())) if (key.startsWith(PREFIX + start)) storage().removeItem(key);
    } catch {
      // Nothing was stored.
    }
  },
});

/** Who is using the page, the class and the language. Never a child's name or mark. */
export const lasting = shelf(() => localStorage);

/** Unsaved marks, until the tab is closed. */
export const unsaved = shelf(() => sessionStorage);

/**
 * Does something to the store that holds the handle of the school's folder.
 * @param {(store: IDBObjectStore) => IDBRequest} act
 * @returns {Promise<any>}
 */
export const withFolderStore = (act) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("homeroom");
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore("folder");
    opening.onsuccess = () => {
      const change = opening.result.transaction("folder", "readwrite");
      const request = act(change.objectStore("folder"));
      change.oncomplete = () => resolve(request.result);
      change.onabort = reject;
    };
  }).catch(() => undefined);
