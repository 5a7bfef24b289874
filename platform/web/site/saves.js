// Keeps the folder /saves in localStorage, a key to a file. The game writes a file beside its place and renames it, and
// that rename is the one setItem, which either happens whole or fails.

const FOLDER = '/saves/';

// A setItem can't be cut short, so the store's spare copy would only take up the quota.
const isKept = path => path.startsWith(FOLDER) && !/\.(new|lock|previous)$/.test(path);

// A browser that blocks a page's storage throws even at this.
function openStorage() {
    try {
        return window.localStorage;
    } catch {
        return null;
    }
}

// Gives false if there is no storage, and the folder lasts only as long as the page.
export function mountSaves({ FS, ERRNO_CODES }, gameId) {
    FS.mkdirTree(`${FOLDER}replays`);
    const storage = openStorage();
    if (!storage) {
        return false;
    }
    // A host such as itch.io serves all its games from one origin.
    const prefix = `starcrypt/${encodeURIComponent(gameId)}/`;
    const keyOf = path => prefix + path.slice(FOLDER.length);
    const { rename, unlink } = FS;

    FS.rename = (from, to) => {
        try {
            if (isKept(to)) {
                storage.setItem(keyOf(to), new TextDecoder().decode(FS.readFile(from)));
            }
        } catch (error) {
            // See ROOM_FULL in storage/room.h.
            throw new FS.ErrnoError(error.name === 'QuotaExceededError' ? ERRNO_CODES.ENOBUFS : ERRNO_CODES.EIO);
        }
        rename(from, to);
    };
    FS.unlink = path => {
        unlink(path);
        if (isKept(path)) {
            storage.removeItem(keyOf(path));
        }
    };

    const readAll = () => {
        for (const folder of [FOLDER, `${FOLDER}replays/`]) {
            const paths = FS.readdir(folder).map(name => folder + name);
            paths.filter(path => FS.isFile(FS.stat(path).mode)).forEach(path => unlink(path));
        }
        for (const key of Object.keys(storage).filter(key => key.startsWith(prefix))) {
            const name = key.slice(prefix.length);
            if (/^(replays\/)?\w[\w.-]*\.json[\w.-]*$/.test(name)) {
                FS.writeFile(FOLDER + name, new TextEncoder().encode(storage.getItem(key)));
            }
        }
    };
    readAll();

    // The game may be open in another tab too. A page that was in the browser's history has missed its events.
    addEventListener('storage', event => (event.key === null || event.key.startsWith(prefix)) && readAll());
    addEventListener('pageshow', event => event.persisted && readAll());
    return true;
}
