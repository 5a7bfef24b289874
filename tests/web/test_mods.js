// Checks that a zip which is dropped on the page works as a mod or as a game, and that the browser keeps a mod.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { check, scratch } = require('./check.js');
const { labels } = require('./phone.js');
const { until } = require('./wait.js');

const ROOT = path.join(__dirname, '../..');

// Returns the path of a zip that holds a folder with these files. A file is given as bytes, or as a value for JSON.
function makeZip(name, files) {
    const folder = scratch();
    for (const [file, value] of Object.entries(files)) {
        const place = path.join(folder, name, file);
        fs.mkdirSync(path.dirname(place), { recursive: true });
        fs.writeFileSync(place, Buffer.isBuffer(value) ? value : JSON.stringify(value));
    }
    execFileSync('zip', ['-qr', `${name}.zip`, name], { cwd: folder });
    return path.join(folder, `${name}.zip`);
}

const renamingMod = () => makeZip('lift-off', { 'content/words.json': { strings: { 'title.play': 'Lift off' } } });

const storedKeys = phone => phone.run(({ localStorage }) => Object.keys(localStorage).sort());

const countKeptMods = phone => phone.run(({ indexedDB }) => new Promise(resolve => {
    indexedDB.open('starcrypt/starcrypt/mods').onsuccess = ({ target }) => {
        const request = target.result.transaction('files').objectStore('files').count();
        request.onsuccess = () => resolve(request.result);
    };
}));

async function addMod(phone, zip) {
    const kept = await countKeptMods(phone);
    await phone.drop(zip);
    await phone.see(view => /now on/.test(view.notice));
    await until('the browser to keep the mod', async () => (await countKeptMods(phone)) > kept);
}

check('a dropped mod stays on after a reload, until it is switched off', {}, async (phone, server) => {
    await phone.open(server.url());
    await phone.start('Campaign');
    await addMod(phone, renamingMod());
    await phone.picture('mod-dropped');

    await phone.reload();
    assert.ok(labels(await phone.look()).includes('Lift off'));
    await phone.tap('Mods', 'lift-off', 0);
    await phone.reload();
    assert.deepEqual(labels(await phone.look()).slice(0, 2), ['Continue', 'New game']);
    const stores = (await storedKeys(phone)).filter(key => key.endsWith('save.json'));
    assert.deepEqual(stores, ['starcrypt/starcrypt/save.json']);
});

check('a page that stops with a mod on offers to switch it off', { only: ['chromium'] }, async (phone, server) => {
    // A page that has hung hears of neither of these events.
    server.scripts.push(() => ['pagehide', 'visibilitychange'].forEach(type =>
        addEventListener(type, event => event.stopImmediatePropagation(), true)));
    await phone.open(server.url());
    await addMod(phone, renamingMod());
    await phone.reload();
    assert.equal((await phone.look()).screen, 'crash');
    await phone.tap('Switch the mod off');
    await phone.reload();
    assert.ok(labels(await phone.look()).includes('New game'));
});

check('a mod that the browser will not keep still works', { only: ['chromium'] }, async (phone, server) => {
    server.scripts.push(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
    await phone.open(server.url());
    await phone.drop(renamingMod());
    await phone.see(view => /has not stored this mod/.test(view.notice));
    assert.ok(labels(await phone.tap('Back')).includes('Lift off'));
});

check('a dropped folder gets advice', { only: ['chromium'] }, async (phone, server) => {
    await phone.open(server.url());
    const session = await phone.tab.page.createCDPSession();
    const data = { items: [], files: [path.join(ROOT, 'starters/mod')], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
        await session.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
    }
    await phone.see(view => /zip it/.test(view.notice));
});

check('a dropped game plays, and keeps its saves apart', { only: ['chromium'] }, async (phone, server) => {
    const zip = makeZip('other', { 'content/game.json': {
        game: { id: 'Другая игра' },
        enemies: { rock: {} },
        waves: { 1: { enemies: [{ id: 'rock', position: [320, 60] }] } },
    } });
    const dropGame = async () => {
        await phone.drop(zip);
        return phone.see(view => /whole game/.test(view.notice));
    };
    await phone.open(server.url());
    await dropGame();
    await phone.tap('New game');
    await phone.see(view => view.game?.hero);
    await phone.reload();
    assert.ok(!labels(await phone.look()).includes('Continue'));
    assert.ok(labels(await dropGame()).includes('Continue'));
});

for (const file of ['long.ogg', 'long.mp3', 'long.flac', 'adpcm_ms.wav']) {
    check(`a mod's music in ${file} is heard`, { isRealTime: true, only: ['chromium'] }, async (phone, server) => {
        const peak = () => phone.run(({ meter }) => meter.peak);
        await phone.open(server.url());
        await phone.tab.click([5, 5]);
        await until('sound to start', () => phone.run(({ meter }) => meter.buffers > 5));
        assert.equal(await peak(), 0);
        await addMod(phone, makeZip('tune', {
            'content/game.json': { game: { titleMusic: file } },
            [`sounds/${file}`]: fs.readFileSync(path.join(ROOT, 'tests/audio/files', file)),
        }));
        await until('the music', async () => (await peak()) > 0.02);
    });
}
