// Tests saves and replays in the browser's storage: when it is shared, full, blocked or temporary, and on their way to
// and from the desktop.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const zlib = require('node:zlib');
const { BROWSER, check, scratch } = require('./check.js');
const { desktopStore, download, openFile, simulate } = require('./files.js');
const { SIDEWAYS, labels } = require('./phone.js');
const { until } = require('./wait.js');

const PREFIX = 'starcrypt/starcrypt/';

const replayKeys = phone =>
    phone.run(({ localStorage }) => Object.keys(localStorage).filter(key => key.includes('/replays/run-')).sort());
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

// Writes files as the page of format 1 kept them, each as its text. Returns the names of those that fitted.
const seed = (phone, files) => phone.run(({ localStorage }, prefix, files) => Object.keys(files).filter(name => {
    try {
        localStorage.setItem(prefix + name, files[name]);
        return true;
    } catch {
        return false;
    }
}), PREFIX, files);

// Loads a row of the title's Load menu, and returns the game after going back there.
async function loadFromTitle(phone, row) {
    const { game } = await phone.tap('Load', row);
    await phone.tap('Main menu');
    return game;
}

check('a hidden page pauses, falls silent and autosaves', { only: ['chromium'] }, async (phone, server, openTab) => {
    await phone.open(server.url());
    await phone.start('Campaign');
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
    await openFile(phone, desktopStore(path.dirname(saves)));
    await phone.see(view => view.notice === '1 stored game added');
    await phone.picture('load');
    assert.equal((await phone.tap('desk')).game.hash, onward.hash);
});

check('a stale tab keeps the game and the options that another tab has written', {}, async (stale, server, openTab) => {
    // A browser takes a moment to pass a write to another tab's process.
    const seesWhatWasWritten = async (reader, writer) => {
        await reader.tab.show();
        await until('the other tab', async () => (await stored(reader)) === (await stored(writer)));
    };
    await stale.open(server.url());
    await stale.start('The Descent');
    await stale.frames(105, 100); // a run of under ten seconds is not worth keeping twice
    await stale.tap('pause', 'Main menu', 'Continue');

    const other = await openTab();
    await other.goto(server.blank);
    await seesWhatWasWritten(other, stale);
    await other.open(server.url());
    await other.tap('Options', 'Controls', 'Autofire', 'Back', 'Back', 'Continue', 'Resume');
    await other.walkRight([100, 500]);
    await other.tab.lift();
    const further = (await other.tap('pause')).game;
    await other.tap('Main menu');

    await seesWhatWasWritten(stale, other);
    await stale.tap('Options', 'Comfort', 'High-contrast bullets', 'Back', 'Back', 'Resume');
    await stale.frames(2);
    const own = (await stale.tap('pause')).game;
    await stale.tap('Main menu');
    const { autofire, highContrast } = JSON.parse(await stored(stale)).packs.starcrypt.options;
    assert.deepEqual({ autofire, highContrast }, { autofire: true, highContrast: true });
    const kept = [await loadFromTitle(stale, 'Autosave'), await loadFromTitle(stale, 'Earlier run')];
    assert.deepEqual(kept.map(game => game.hash).sort(), [own.hash, further.hash].sort());
});

check('100 replays of ten minutes fit, and each downloads as one whole file', {}, async (phone, server) => {
    const file = path.join(scratch(), 'run.json');
    const end = simulate('run', '--autopilot', 'human', '--life', 99, '--steps', 36000, '--record', file);
    const stem = number => `run-20260101-120000-${String(number).padStart(8, '0')}`;
    const runs = [{ mode: 'shooter', status: 'lost', score: end.score, run: '1', replay: `${stem(99)}.json` }];
    await phone.goto(server.blank);
    await seed(phone, {
        'save.json': JSON.stringify({ version: 1, packs: { starcrypt: { runs } } }),
        [`replays/${stem(0)}.json`]: fs.readFileSync(file, 'utf8'),
    });

    // The game packs that replay as it starts. The other 99 are copies, which share its content.
    await phone.open(server.url());
    const [packed] = await replayKeys(phone);
    const copies = Array.from({ length: 99 }, (_, number) => packed.replace(stem(0), stem(number + 1)));
    await phone.run(({ localStorage }, packed, copies) =>
        copies.forEach(key => localStorage.setItem(key, localStorage.getItem(packed))), packed, copies);
    await phone.reload();
    await phone.tap('Scores and replays', 0);
    assert.equal(simulate('verify', await download(phone, 'Download')).hash, end.hash);

    await phone.tap('Back', 'Back');
    await phone.start('Campaign');
    assert.equal((await phone.tap('pause', 'Store', '2')).notice, 'Game stored');
    await phone.tap('Main menu');
    assert.equal((await replayKeys(phone)).length, 101);

    // When the storage is full, replays make room for a save, and the best one stays.
    await phone.tap('Continue');
    await fillStorage(phone);
    assert.equal((await phone.tap('Store', '3')).notice, 'Game stored');
    const left = await replayKeys(phone);
    assert.ok(left.length < 101 && left.includes(copies.at(-1)), left);
});

// The file is a save folder that format 1's programs wrote, as JSON from paths to texts. It holds three stored games,
// two autosaves, options, and twelve runs whose replays nearly fill Chromium's quota.
check('a full storage of format 1 opens whole', {}, async (phone, server) => {
    const files = JSON.parse(zlib.brotliDecompressSync(fs.readFileSync(`${__dirname}/format1-saves.json.br`)));
    const before = JSON.parse(files['save.json']).packs.starcrypt;
    await phone.goto(server.blank);

    // WebKit has room for only half of the replays, so the newest and best go in first.
    const fitted = await seed(phone, Object.fromEntries(Object.entries(files).sort().reverse()));
    const replays = fitted.filter(name => name.startsWith('replays/')).sort();
    await fillStorage(phone);
    await phone.open(server.url());
    assert.equal((await phone.look()).notice, '');

    const hashes = { 1: 'fcd0b42e1de61a50', 2: '5ec17a31b3b11d3d', 3: 'f3fde5db7689d6f6' };
    for (const [slot, hash] of Object.entries(hashes)) {
        assert.equal((await loadFromTitle(phone, slot)).hash, hash);
    }
    assert.equal((await phone.tap('Continue', 'Store', '4')).notice, 'Game stored');
    const after = JSON.parse(await stored(phone)).packs.starcrypt;
    assert.deepEqual([after.options, after.runs.slice(0, 12)], [before.options, before.runs]);
    const packed = (await replayKeys(phone)).map(key => key.slice(PREFIX.length).replace(/-\w+\.json\.gz$/, '.json'));
    assert.deepEqual(packed, replays);

    await phone.tap('Main menu', 'Scores and replays', 0);
    const replay = await download(phone, 'Download');
    assert.deepEqual(JSON.parse(fs.readFileSync(replay)), JSON.parse(files[`replays/${path.basename(replay)}`]));
});

// Stores a game where it will not last, and sees that the game says so and offers it as a file.
async function storeForNow(phone, warning) {
    assert.match((await phone.look()).notice, warning);
    await phone.start('Campaign');
    const offer = await phone.tap('pause', 'Store', '2');
    assert.deepEqual(labels(offer), ['Download', 'Back']);
    await phone.picture('stored-for-now');
    assert.notEqual(offer.notice, 'Game stored');
    const folder = path.dirname(await download(phone, 'Download'));
    assert.equal(simulate('run', '--save-dir', folder, '--load', 2, '--steps', 0).hash, offer.game.hash);
    assert.match((await phone.tap('Back', 'Store', '3')).notice, warning);
    assert.ok(labels(await phone.tap('Load')).includes('2'));
}

check('a frame that may store nothing says so, and offers its games as a file', {}, async (phone, server) => {
    await phone.open(server.framed({ sandbox: 'allow-scripts allow-downloads' }));
    await storeForNow(phone, /keeps nothing/);
});

check('a storage that refuses every write counts as blocked', { only: ['chromium'] }, async (phone, server) => {
    server.scripts.push(() => (Storage.prototype.setItem = () => {
        throw new DOMException('The quota is zero', 'QuotaExceededError');
    }));
    await phone.open(server.url());
    await storeForNow(phone, /keeps nothing/);
});

check('a frame from another site has temporary storage in WebKit alone', {}, async (phone, server) => {
    await phone.open(server.framed());
    if (BROWSER === 'webkit') {
        await storeForNow(phone, /forgets this page's games/);
    } else {
        await phone.start('Campaign');
        assert.equal((await phone.tap('pause', 'Store', '2')).notice, 'Game stored');
    }
});
