// Keeps the folder /saves in localStorage, with a key for each file. The game writes a file beside its place and
// renames it. That rename is one setItem, which either happens whole or fails.
import { isInModsFolder } from './mods.js';
import { bytesToText, textToBytes } from './packing.js';

const FOLDER = '/saves/';

// A setItem can't be cut short, so the store's spare copy would only take up the quota.
const isKept = path =>
    /^\/saves(\/[\w-][\w.-]*)+$/.test(path) && !/\.(new|lock|previous)$/.test(path) && !isInModsFolder(path);

// A gzip file is packed into characters. Every other file is UTF-8, and is kept as its text.
const isBinary = path => path.endsWith('.gz');
const encode = (path, bytes) => (isBinary(path) ? bytesToText(bytes) : new TextDecoder().decode(bytes));
const decode = (path, text) => (isBinary(path) ? textToBytes(text) : new TextEncoder().encode(text));

const isFull = error => error.name === 'QuotaExceededError';

// Returns the result of `action`, or `fallback` if the browser denies the page its storage.
function unlessDenied(action, fallback) {
    try {
        return action();
    } catch {
        return fallback;
    }
}

// A browser may block storage by hiding localStorage, by refusing every write, or by giving it a quota of nothing.
function acceptsWrites() {
    const key = 'starcrypt';
    try {
        localStorage.setItem(key, '');
        localStorage.removeItem(key);
        return true;
    } catch (error) {
        return isFull(error) && localStorage.length > 0;
    }
}

// WebKit keeps localStorage only in memory for a frame whose origin is not that of the page at the top. No API says
// so, which leaves the browser's name to go by. Every browser on iOS is WebKit, and none of those says "Chrome/".
function isTemporary() {
    const isWebKit = /AppleWebKit\//.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
    return isWebKit && unlessDenied(() => top.origin, null) !== origin;
}

// Copies files between the game's file system and localStorage.
class Mirror {
    #texts = new Map(); // what localStorage held for each path when this page last looked
    #hasAskedToPersist = false;

    constructor(FS, gameId) {
        this.FS = FS;
        this.unlink = FS.unlink;
        // A host such as itch.io serves all its games from one origin.
        this.prefix = `starcrypt/${encodeURIComponent(gameId)}/`;
    }

    #keyOf(path) {
        return this.prefix + path.slice(FOLDER.length);
    }

    // Brings a file up to date with what another tab has written or deleted.
    refresh(path) {
        const known = this.#texts.get(path) ?? null;
        const text = isKept(path) ? unlessDenied(() => localStorage.getItem(this.#keyOf(path)), known) : known;
        if (text === known) {
            return;
        }
        this.#texts.set(path, text);
        if (known !== null) {
            this.unlink(path);
        }
        if (text !== null) {
            this.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
            this.FS.writeFile(path, decode(path, text), { canOwn: true });
        }
    }

    refreshAll() {
        const keys = unlessDenied(() => Object.keys(localStorage), []).filter(key => key.startsWith(this.prefix));
        const paths = new Set([...this.#texts.keys(), ...keys.map(key => FOLDER + key.slice(this.prefix.length))]);
        paths.forEach(path => this.refresh(path));
    }

    store(path, bytes) {
        const text = encode(path, bytes);
        localStorage.setItem(this.#keyOf(path), text);
        this.#texts.set(path, text);

        // Firefox asks the player for permission, so the request waits until there is something to keep.
        if (!this.#hasAskedToPersist) {
            this.#hasAskedToPersist = true;
            navigator.storage?.persist?.().catch(() => {});
        }
    }

    remove(path) {
        localStorage.removeItem(this.#keyOf(path));
        this.#texts.delete(path);
    }
}

// Makes each read of the folder look at localStorage first, and each change fail unless localStorage accepts it.
function intercept({ FS, ERRNO_CODES }, mirror) {
    const precede = (name, action) => {
        const original = FS[name];
        FS[name] = (path, ...rest) => {
            action(path, ...rest);
            return original(path, ...rest);
        };
    };
    const change = (path, action) => {
        try {
            if (isKept(path)) {
                action();
            }
        } catch (error) {
            // See QUOTA_FULL in storage/quota.h.
            throw new FS.ErrnoError(isFull(error) ? ERRNO_CODES.ENOBUFS : ERRNO_CODES.EIO);
        }
    };
    precede('open', path => mirror.refresh(path));
    precede('stat', path => mirror.refresh(path));
    precede('readdir', path => `${path}/`.startsWith(FOLDER) && mirror.refreshAll());
    precede('rename', (from, to) => {
        change(to, () => mirror.store(to, FS.readFile(from)));
        change(from, () => mirror.remove(from));
    });
    precede('unlink', path => {
        mirror.refresh(path);
        change(path, () => mirror.remove(path));
    });
}

// Connects /saves to localStorage. Returns how long the saves last, as a PageStorage of app/page.h.
export function mountSaves(module, gameId) {
    const [LASTS, BLOCKED, TEMPORARY] = [0, 1, 2];
    module.FS.mkdirTree(`${FOLDER}replays`);
    const mirror = new Mirror(module.FS, gameId);
    mirror.refreshAll();
    if (!acceptsWrites()) {
        return BLOCKED;
    }
    intercept(module, mirror);
    return isTemporary() ? TEMPORARY : LASTS;
}
