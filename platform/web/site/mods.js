// Keeps the zips of the player's mods in IndexedDB, as they are too large for localStorage. The game writes a zip
// beside its place and renames it.

const STORE = 'files';

// The game's mods folder is /saves/mods, or has this name inside the game's own folder.
export const isInModsFolder = path => /^\/saves\/(games\/[^/]+\/)?mods\//.test(path);

const resultOf = request =>
    new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });

// A host such as itch.io serves all its games from one origin, so each game has a database.
async function openDatabase(gameId) {
    const request = indexedDB.open(`starcrypt/${gameId}/mods`);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'path' });
    return resultOf(request);
}

async function readAll(database) {
    return resultOf((await database).transaction(STORE).objectStore(STORE).getAll());
}

// Runs `change` on the store, and waits until the browser has kept the result.
async function commit(database, change) {
    const transaction = (await database).transaction(STORE, 'readwrite');
    change(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
    });
}

// Puts the kept zips into the game's file system, and keeps each one that the game adds. It calls `onFailure` if the
// browser will not keep one. The mod then lasts until the page closes.
export async function mountMods({ FS }, gameId, onFailure) {
    const database = openDatabase(gameId);
    // A browser that denies the page its storage has kept nothing.
    const kept = await readAll(database).catch(() => []);
    for (const { path, bytes } of kept) {
        FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        FS.writeFile(path, bytes, { canOwn: true });
    }

    const { rename } = FS;
    FS.rename = (from, to) => {
        rename(from, to);
        if (isInModsFolder(to)) {
            const bytes = FS.readFile(to);
            commit(database, store => store.put({ path: to, bytes })).catch(onFailure);
        }
    };
}
