// Fetches the files that tools/packaging/web makes. Each is described as { name, size }, and an archive also has its
// unpackedSize.

const TAR_BLOCK = 512;
const LONGEST_RETRY_MS = 30000;

const isGzip = async blob => new Uint8Array(await blob.slice(0, 2).arrayBuffer()).join() === '31,139';

// A server such as itch.io's marks any gzip file with Content-Encoding, so the browser may have unpacked it already.
export async function download({ name, size, unpackedSize = size }, onProgress = () => {}) {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) {
        throw new Error(`${name}: HTTP ${response.status}`);
    }
    const chunks = [];
    let received = 0, expected = size;
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
        chunks.push(part.value);
        if (received < 2) {
            expected = (await isGzip(new Blob(chunks))) ? size : unpackedSize;
        }
        received += part.value.length;
        onProgress(Math.min(received / expected, 1));
    }
    if (received !== expected) {
        throw new Error(`${name}: ${received} bytes came, of ${expected}`);
    }
    return new Blob(chunks);
}

// Returns the files of a GNU tar or tar.gz, as a Map from their paths to their bytes.
export async function unpack(blob) {
    const stream = (await isGzip(blob)) ? blob.stream().pipeThrough(new DecompressionStream('gzip')) : blob.stream();
    const tar = new Uint8Array(await new Response(stream).arrayBuffer());
    const text = bytes => new TextDecoder().decode(bytes).split('\0')[0];
    const files = new Map();
    let longName = null;
    for (let at = 0; tar[at]; ) {
        const header = tar.subarray(at, at + TAR_BLOCK);
        const size = parseInt(text(header.subarray(124, 136)), 8);
        const bytes = tar.subarray(at + TAR_BLOCK, at + TAR_BLOCK + size);
        const holdsName = text(header.subarray(156, 157)) === 'L';
        if (!holdsName) {
            files.set(longName ?? text(header.subarray(0, 100)), bytes);
        }
        longName = holdsName ? text(bytes) : null;
        at += TAR_BLOCK * (1 + Math.ceil(size / TAR_BLOCK));
    }
    return files;
}

const sleep = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

// The game is being played meanwhile, so this retries after a lost connection without showing an error.
async function downloadAtLast(file) {
    for (let wait = 1000; ; wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
        try {
            return await download(file);
        } catch {
            await sleep(wait);
        }
    }
}

// Fetches the files that the game started without. The current music and the art come first, and then the other sounds.
export async function downloadTheRest({ art, sounds }, { wantedSound, onArt, onSound }) {
    const waiting = new Set(sounds);
    const fetchSound = async sound => {
        waiting.delete(sound);
        onSound(sound.path, new Uint8Array(await (await downloadAtLast(sound)).arrayBuffer()));
    };
    const hurry = () => {
        const wanted = [...waiting].find(sound => sound.path === wantedSound());
        return wanted && fetchSound(wanted);
    };
    const timer = setInterval(hurry, 250);
    hurry();
    if (art) {
        onArt(await unpack(await downloadAtLast(art)));
    }
    for (const sound of waiting) {
        await fetchSound(sound);
    }
    clearInterval(timer);
}
