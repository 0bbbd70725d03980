// The profile's documents in IndexedDB. The game reads and writes a copy in memory, but only within
// a transaction, which keeps other tabs out meanwhile and stores all of its changes or none.

/** @typedef {{name: string, text: string, modified: number}} StoredDocument */
/** @typedef {import("./gemline.js").Callback} Callback */

const storeName = "documents";
/** A document that changes with every write, so that the others are read only when they may have. */
const revisionName = "/revision";
const patienceMilliseconds = 5000;

/** @returns {Promise<IDBDatabase>} */
function connect() {
    return new Promise((resolve, reject) => {
        const request = indexedDB.open("gemline", 1);
        request.onupgradeneeded = () =>
            request.result.createObjectStore(storeName, { keyPath: "name" });
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
        setTimeout(() => reject(new Error("IndexedDB does not answer")), patienceMilliseconds);
    });
}

export class Database {
    /** A transaction has ended, and the game has been told. */
    onFinished = () => {};
    /** @type {(call: () => void) => void} It makes the calls into the game. */
    enter = (call) => call();

    /** @type {IDBDatabase | undefined} */
    #connection;
    /** @type {Map<string, StoredDocument>} As they were last seen stored. */
    #stored = new Map();
    /** @type {Map<string, StoredDocument | null>} By the transaction that is under way. */
    #changes = new Map();
    #transactions = 0;

    /** If that fails, it starts empty. */
    async load() {
        await this.#runTransaction(() => {}).catch(() => {});
    }

    isBusy() {
        return this.#transactions > 0;
    }

    /**
     * Those whose names are the prefix and one more part.
     * @param {string} prefix
     */
    list(prefix) {
        return [...new Map([...this.#stored, ...this.#changes]).values()].filter(
            (found) => found?.name.startsWith(prefix) && !found.name.includes("/", prefix.length),
        );
    }

    /** @param {string} name */
    read(name) {
        return (this.#changes.has(name) ? this.#changes : this.#stored).get(name)?.text;
    }

    /**
     * @param {string} name
     * @param {string} text
     */
    write(name, text) {
        // Other tabs know a change by this time, so it must differ even within a millisecond.
        const modified = Math.max(Date.now(), (this.#stored.get(name)?.modified ?? 0) + 1);
        this.#changes.set(name, { name, text, modified });
    }

    /** @param {string} name */
    remove(name) {
        this.#changes.set(name, null);
    }

    /**
     * As Storage::transact().
     * @param {Callback} work
     * @param {Callback} done It is given "full" or "refused" if the changes are lost.
     */
    async transact(work, done) {
        this.#transactions += 1;
        const failure = await this.#attempt(() => this.enter(() => work.run("")));
        if (!failure) this.#keepChanges();
        this.#changes.clear();
        this.#transactions -= 1;
        this.enter(() => done.run(failure));
        work.delete();
        done.delete();
        this.onFinished();
    }

    /**
     * @param {() => void} work It is done once, whatever the database does.
     */
    async #attempt(work) {
        let isDone = false;
        try {
            await this.#runTransaction(() => {
                isDone = true;
                work();
            });
            return "";
        } catch (error) {
            this.#connection = undefined; // It may be dead.
            if (!isDone) work();
            if (this.#changes.size === 0) return "";
            const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
            return isFull ? "full" : "refused";
        }
    }

    /** A browser may drop the connection while a tab is hidden, so that gets a second try. */
    async #begin() {
        const on = (/** @type {IDBDatabase} */ connection) =>
            connection.transaction(storeName, "readwrite", { durability: "strict" });
        try {
            if (this.#connection) return on(this.#connection);
        } catch {
            this.#connection = undefined;
        }
        const connection = (this.#connection = await connect());
        connection.onversionchange = () => connection.close();
        return on(connection);
    }

    /**
     * @param {() => void} work
     * @returns {Promise<unknown>}
     */
    async #runTransaction(work) {
        const transaction = await this.#begin();
        const store = transaction.objectStore(storeName);
        return new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
            this.#catchUp(store, () => {
                work();
                this.#putChanges(store);
            });
        });
    }

    /**
     * With callbacks, since a transaction may end at any await.
     * @param {IDBObjectStore} store
     * @param {() => void} next
     */
    #catchUp(store, next) {
        const revision = store.get(revisionName);
        // A tab that the system has suspended may never finish its own transaction.
        const watchdog = setTimeout(() => store.transaction.abort(), patienceMilliseconds);
        revision.onerror = () => clearTimeout(watchdog);
        revision.onsuccess = () => {
            clearTimeout(watchdog);
            if (revision.result?.text === this.#stored.get(revisionName)?.text) return next();
            /** @type {IDBRequest<StoredDocument[]>} */
            const all = store.getAll();
            all.onsuccess = () => {
                this.#stored = new Map(all.result.map((found) => [found.name, found]));
                next();
            };
        };
    }

    /** @param {IDBObjectStore} store */
    #putChanges(store) {
        if (this.#changes.size === 0) return;
        this.write(revisionName, String(Math.random()));
        for (const [name, changed] of this.#changes) {
            if (changed) store.put(changed);
            else store.delete(name);
        }
    }

    #keepChanges() {
        for (const [name, changed] of this.#changes) {
            if (changed) this.#stored.set(name, changed);
            else this.#stored.delete(name);
        }
    }
}
