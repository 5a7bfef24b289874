// Saves and replays in the browser's storage: when it is shared, full, blocked or temporary, and on their way to and
// from the desktop.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { BROWSER, check, downloads, scratch } = require('./check.js');
const { SIDEWAYS, labels } = require('./phone.js');
const { until } = require('./wait.js');

const PREFIX = 'starcrypt/starcrypt/';

const simulate = (...values) =>
    JSON.parse(execFileSync(process.env.STARCRYPT_SIM, values.map(String), { encoding: 'utf8' }));
const stored = phone => phone.run(({ localStorage }, key) => localStorage.getItem(key), `${PREFIX}save.json`);

// Takes all that is left of the quota, as another game of the same host might.
const fillStorage = phone => phone.run(({ localStorage }) => {
    let key = localStorage.length;
    for (let size = 1 << 20; size >= 1; key++) {
        try {
            localStorage.setItem(`other ${key}`, 'x'.repeat(size));
        } catch {
            size >>= 1;
        }
    }
});

const emptyStorage = phone => phone.run(({ localStorage }) =>
    Object.keys(localStorage).filter(key => key.startsWith('other')).forEach(key => localStorage.removeItem(key)));

// Runs in the page. WebKitGTK would wait for a person to choose a folder, so the link's file is read here instead.
function catchDownloads() {
    HTMLAnchorElement.prototype.click = async function () {
        const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
        const base64 = btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''));
        window.download = { name: this.download, base64 };
    };
}

// Taps for a download, and moves the file to a new folder. Gives its path.
async function download(phone, label) {
    if (BROWSER === 'webkit') {
        await phone.run(catchDownloads);
        await phone.run(window => (window.download = null));
    }
    await phone.tap(label);
    if (BROWSER === 'webkit') {
        const { name, base64 } = await until('the download', () => phone.run(window => window.download));
        fs.writeFileSync(path.join(downloads, name), base64, 'base64');
    }
    // A browser writes to a file with another ending first, and Firefox puts an empty one in the place meanwhile.
    const name = await until('the download', () => fs.readdirSync(downloads).find(name =>
        /^\w.*\.json$/.test(name) && fs.statSync(path.join(downloads, name), { throwIfNoEntry: false })?.size > 0));
    const file = path.join(scratch(), name);
    fs.renameSync(path.join(downloads, name), file);
    return file;
}

// Only Chromium lets a test answer its dialog for choosing a file.
async function openFile(phone, file) {
    if (BROWSER === 'chromium') {
        const [chooser] = await Promise.all([phone.tab.page.waitForFileChooser(), phone.tap('Open a file')]);
        await chooser.accept([file]);
    } else {
        await phone.drop(file);
    }
}

check('a hidden page pauses, falls silent and autosaves', { only: ['chromium'] }, async (phone, server, openTab) => {
    await phone.open(server.url());
    await phone.start('Campaign');
    await phone.frames(40);
    await until('sound', () => phone.run(({ meter }) => meter.context.state === 'running'));
    const other = await openTab();
    await other.tab.show();
    await until('silence', () => phone.run(({ meter }) => meter.context.state === 'suspended'));
    const hidden = await phone.look();
    assert.equal(hidden.screen, 'pause');

    await other.open(server.url());
    assert.deepEqual((await other.tap('Continue')).game, hidden.game);
    await phone.tab.show();
    await until('sound', () => phone.run(({ meter }) => meter.context.state === 'running'));
    await phone.frames(5);
    assert.deepEqual((await phone.look()).game, hidden.game);
});

check('a reload keeps the game that was being played', {}, async (phone, server) => {
    await phone.open(server.url());
    await phone.start('Campaign');
    await phone.frames(40);
    const { game } = await phone.look();
    await phone.reload();
    assert.deepEqual((await phone.tap('Continue')).game, game);
});

check('it asks for persistent storage once it has something to keep', {}, async (phone, server) => {
    server.scripts.push(() => {
        window.requests = 0;
        Object.defineProperty(navigator, 'storage', { value: { persist: async () => ++window.requests < 0 } });
    });
    await phone.open(server.url());
    assert.equal(await phone.run(window => window.requests), 0);
    await phone.start('Campaign');
    await phone.tap('pause', 'Store', '2', 'Store', '3');
    assert.equal(await phone.run(window => window.requests), 1);
});

check('a write that the browser refuses is reported, and loses nothing', {}, async (phone, server) => {
    await phone.open(server.url());
    await phone.start('Campaign');
    assert.equal((await phone.tap('pause', 'Store', '2')).notice, 'Game stored');
    await phone.run(({ localStorage }) => Object.keys(localStorage).filter(key => key.includes('/replays/'))
        .forEach(key => localStorage.removeItem(key)));
    await fillStorage(phone);
    const before = await stored(phone);
    assert.match((await phone.tap('Store', '3')).notice, /^The game was not stored.\nThe browser's storage is full/);
    await phone.picture('storage-full');
    assert.equal(await stored(phone), before);
    await phone.takeComplaints(/the storage is full/);

    await emptyStorage(phone);
    assert.equal((await phone.tap('Store', '3')).notice, 'Game stored');

    // The player may also block the site's storage while the game is open.
    await phone.run(({ Storage }) => (Storage.prototype.setItem = () => {
        throw new DOMException('Access is denied', 'SecurityError');
    }));
    assert.match((await phone.tap('Store', '4')).notice, /^The game was not stored/);
    await phone.takeComplaints(/cannot save/);
});

check('saves and replays move to and from the desktop', { size: SIDEWAYS }, async (phone, server) => {
    await phone.open(server.url());
    await phone.start('The Descent');
    await phone.walkRight([200, 300]);
    await phone.tab.lift();
    const played = (await phone.tap('pause', 'Store', '2', 'Load')).game;
    const saves = await download(phone, 'Download');
    assert.equal(path.basename(saves), 'save.json');
    const resume = ['run', '--save-dir', path.dirname(saves), '--load', 2];
    assert.equal(simulate(...resume, '--steps', 0).hash, played.hash);

    await phone.tap('Back', 'Main menu', 'Scores and replays');
    await phone.picture('history');
    await phone.tap(0);
    await phone.picture('run');
    assert.equal(simulate('verify', await download(phone, 'Download')).hash, played.hash);

    const replay = path.join(scratch(), 'run.json');
    const onward = simulate(...resume, '--steps', 45, '--save', 'desk', '--record', replay);
    await phone.tap('Back');
    await openFile(phone, replay);
    await phone.see(view => view.game?.hash === onward.hash);
    await phone.type('Escape');
    await phone.see(view => view.screen === 'title');

    await phone.tap('Load');
    await openFile(phone, __filename);
    await phone.see(view => view.notice.startsWith("That file can't be opened"));
    await phone.takeComplaints(/neither saved games nor a replay/);
    await openFile(phone, saves);
    await phone.see(view => view.notice === 'Stored games added: 1');
    await phone.picture('load');
    assert.equal((await phone.tap('desk')).game.hash, onward.hash);
});

check('a frame that may store nothing says so, and keeps its games until it closes', {}, async (phone, server) => {
    await phone.open(server.framed({ sandbox: 'allow-scripts' }));
    assert.match((await phone.look()).notice, /keeps nothing/);
    await phone.start('Campaign');
    assert.ok(labels(await phone.tap('pause', 'Store', '2', 'Load')).includes('2'));
});
