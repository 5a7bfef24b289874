// Starts the game, and joins it to the page. web.h says what each of its functions is for.
import about from './about.js';
import { download, downloadTheRest, unpack } from './download.js';
import createModule from './game.js';
import { mountMods } from './mods.js';
import { mountSaves } from './saves.js';
import { leaveShortcutsAlone } from './shortcuts.js';
import { closeSound, updateSound } from './sound.js';

const HOME = '/game/';
const LARGEST_OPENED_FILE = 512 << 20; // see ARCHIVE_MAX_MIB

const canvas = document.querySelector('canvas');
const picker = document.querySelector('input');

let module, cover;
let isRunning = false;
let openedCount = 0;

function stop(cause) {
    if (isRunning) {
        isRunning = false;
        closeSound(module.SDL2?.audioContext);
        cover.fail('stopped', cause);
    }
}

// Calls a web_ function. Returns null once the game has stopped, for example after it has run out of memory.
function call(name, result, ...values) {
    const types = values.map(value => (typeof value === 'string' ? 'string' : 'number'));
    try {
        return isRunning ? module.ccall(`web_${name}`, result, types, values) : null;
    } catch (error) {
        stop(error);
        return null;
    }
}

function install(files) {
    for (const [name, bytes] of files) {
        const path = HOME + name;
        module.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        module.FS.writeFile(path, bytes, { canOwn: true });
    }
}

const page = {
    download(path) {
        const link = document.createElement('a');
        link.href = URL.createObjectURL(new Blob([module.FS.readFile(path)], { type: 'application/json' }));
        link.download = path.split('/').pop();
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    },
    pickFile() {
        picker.value = '';
        picker.click();
    },
    setFullscreen(fullscreen) {
        // If the browser refuses, the option stays as it was.
        (fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
    },
};

// If the file is too large, the game gets just enough of it to report that. The file keeps its name, because a mod may
// be named after its zip.
async function openFile(file) {
    const start = file?.slice(0, LARGEST_OPENED_FILE + 1);
    const bytes = await start?.arrayBuffer().catch(() => call('warn', null, 'drop.unreadableInPage'));
    if (bytes) {
        const folder = `/tmp/opened-${++openedCount}`;
        const path = `${folder}/${file.name.replaceAll('/', '_')}`;
        module.FS.mkdir(folder);
        module.FS.writeFile(path, new Uint8Array(bytes), { canOwn: true });
        if (!call('open_file', 'boolean', path)) {
            module.FS.unlink(path);
        }
    }
}

const followWithSound = () => isRunning && updateSound(module.SDL2?.audioContext, call('is_audible', 'boolean'));

// These listeners run after SDL's own, which have already queued the event.
function listen() {
    for (const type of ['touchend', 'mouseup', 'keydown']) {
        addEventListener(type, () => {
            call('handle_events', null);
            followWithSound();
        });
    }
    document.addEventListener('visibilitychange', () => {
        if (document.hidden) {
            call('hide', null);
        }
        followWithSound();
    });
    addEventListener('pagehide', () => call('hide', null));

    // SDL cancels the press, which would otherwise have given the keyboard's focus to the game's frame.
    canvas.addEventListener('pointerdown', () => canvas.focus());
    for (const type of ['contextmenu', 'gesturestart', 'dragover', 'drop']) {
        addEventListener(type, event => isRunning && event.preventDefault());
    }
    addEventListener('drop', async event => {
        for (const file of [...event.dataTransfer.files]) {
            await openFile(file);
        }
    });
    picker.addEventListener('change', () => openFile(picker.files[0]));
}

function run() {
    canvas.addEventListener('webglcontextlost', () => {
        call('hide', null);
        stop('The browser took the graphics away.');
    });

    // SDL measures the canvas at each resize, which clears it. A phone that turns may send that before the new size.
    let isCleared = true;
    addEventListener('resize', () => (isCleared = true));
    new ResizeObserver(() => dispatchEvent(new Event('resize'))).observe(canvas);

    const frame = milliseconds => {
        if (call('frame', 'boolean', milliseconds / 1000, Boolean(document.fullscreenElement), isCleared)) {
            isCleared = false;
            cover.lift();
            requestAnimationFrame(frame);
        } else {
            stop();
        }
    };
    requestAnimationFrame(frame);
}

// In a frame that is denied gamepads, as by allow="gamepad 'none'", asking for them throws. SDL asks at every frame.
function hideDeniedGamepads() {
    try {
        navigator.getGamepads();
    } catch {
        navigator.getGamepads = () => [];
    }
}

async function openGame(files) {
    leaveShortcutsAlone({ isRunning: () => isRunning, isModifierInPlay: () => call('is_modifier_in_play', 'boolean') });
    hideDeniedGamepads();
    const errors = [];
    const printErr = line => {
        errors.push(line);
        console.warn(line);
    };
    module = await createModule({ canvas, page, printErr, wasmBinary: files.get('game.wasm') });
    files.delete('game.wasm');
    install(files);
    await mountMods(module, about.id, () => call('warn', null, 'drop.notKept'));
    const values = [mountSaves(module, about.id), Boolean(document.fullscreenEnabled)];
    isRunning = module.ccall('web_open', 'boolean', ['number', 'number'], values);
    if (!isRunning) {
        throw new Error(errors.join('\n'));
    }
}

export async function start(pageCover) {
    cover = pageCover;
    if (!window.WebAssembly || !window.DecompressionStream) {
        cover.fail('browser');
        return;
    }
    let reason = 'download';
    try {
        const files = await unpack(await download(about.start, cover.showProgress));
        reason = 'start';
        await openGame(files);
    } catch (error) {
        cover.fail(reason, error);
        return;
    }
    listen();
    run();
    canvas.focus();
    window.starcrypt = { describe: () => JSON.parse(call('describe', 'string')) };

    await new Promise(requestAnimationFrame);
    await downloadTheRest(about, {
        wantedSound: () => call('music_path', 'string')?.slice(HOME.length),
        onArt(files) {
            install(files);
            call('note_arrival', null, null);
        },
        onSound(name, bytes) {
            install([[name, bytes]]);
            call('note_arrival', null, HOME + name);
        },
    });
}
