// The packaged game in Chromium. tools/packaging/check-web runs this, and sets its variables.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { after, before, test } = require('node:test');
const puppeteer = require('puppeteer-core');
const { Phone, SIDEWAYS, UPRIGHT, until } = require('./phone.js');
const { serve } = require('./server.js');

const { STARCRYPT_SITES, STARCRYPT_SIM, STARCRYPT_BROWSER } = process.env;
const STORE = 'starcrypt/starcrypt/save.json';

let browser, server;

before(async () => {
    server = await serve(STARCRYPT_SITES);
    browser = await puppeteer.launch({
        executablePath: STARCRYPT_BROWSER,
        pipe: true,
        protocolTimeout: 600000,
        args: ['--disable-quic', '--disable-component-update', '--enable-unsafe-swiftshader', '--use-angle=swiftshader',
            '--autoplay-policy=document-user-activation-required', ...(process.getuid() === 0 ? ['--no-sandbox'] : [])],
    });
});

after(async () => {
    await browser.close();
    server.close();
});

const url = (site = 'game/index.html') => `${server.origin}/${site}`;
const scratch = () => fs.mkdtempSync(path.join(STARCRYPT_SITES, 'scratch-'));
const simulate = (...values) => JSON.parse(execFileSync(STARCRYPT_SIM, values.map(String), { encoding: 'utf8' }));
const labels = view => view.menu.map(item => item.label);
const keys = phone => phone.run(({ localStorage }) => Object.keys(localStorage).sort());

// Each has a phone with empty storage, and fails if the page has warned of anything that it has not taken as expected.
function check(name, size, ratio, body) {
    test(name, async t => {
        const context = await browser.createBrowserContext();
        Object.assign(server, { sent: 0, meddle: () => false });
        try {
            const phone = await Phone.create(context, size, ratio);
            await body(phone, t);
            assert.deepEqual(phone.complaints, []);
        } finally {
            await context.close();
        }
    });
}

function takeComplaints(phone, pattern) {
    assert.ok(phone.complaints.some(text => pattern.test(text)), `no complaint is like ${pattern}`);
    phone.complaints = phone.complaints.filter(text => !pattern.test(text));
}

// A promise, with the function that keeps it.
function gate() {
    let open;
    return Object.assign(new Promise(resolve => (open = resolve)), { open });
}

// Takes the first choice of each menu that follows.
async function start(phone, game) {
    let view = await phone.tap('New game', game);
    while (view.screen !== 'play') {
        view = await phone.tap(0);
    }
    return phone.see(view => view.game.hero && view.game.step > 5);
}

// Holds a finger down and to the right of where it landed, until the hero has gone that way.
async function walkRight(phone, [x, y]) {
    const from = (await phone.look()).game.hero.x;
    await phone.touch('Start', [x, y]);
    await phone.frames(2);
    await phone.touch('Move', [x + 60, y]);
    return phone.see(view => view.game.hero.x > from + 30);
}

async function storeReloadAndLoad(phone) {
    const stored = await phone.tap('pause', 'Store', '2');
    assert.equal(stored.notice, 'Game stored');
    await phone.reload();
    assert.equal((await phone.look()).game, null);
    assert.deepEqual((await phone.tap('Load', '2')).game, stored.game);
    await phone.tap('Resume');
    await phone.see(view => view.game.step > stored.game.step);
}

check('it shows progress, plays within 6 MB, and the music and the art follow', SIDEWAYS, 2, async (phone, t) => {
    const [secondHalf, music, art] = [gate(), gate(), gate()];
    let musicRequests = 0;
    server.meddle = async (name, response, bytes) => {
        if (name === 'start.data') {
            response.write(bytes.subarray(0, bytes.length * 0.605));
            await secondHalf;
            server.sent += bytes.length;
            return response.end(bytes.subarray(bytes.length * 0.605));
        }
        if (name.startsWith('sound-') && musicRequests++ === 0) {
            return response.writeHead(503).end();
        }
        return name.startsWith('sound-') ? music : name === 'art.data' && art;
    };
    await phone.page.goto(url(), { waitUntil: 'domcontentloaded' });
    await until('progress', async () => (await phone.cover()) === 'Loading… 60%');
    await phone.picture('loading');
    secondHalf.open();
    await phone.started();
    assert.deepEqual(labels(await phone.look()), ['New game', 'Practice', 'Load', 'Scores and replays', 'Options']);

    // The title's own game makes no sound, so whatever is heard is the music.
    const meter = () => phone.run(({ meter }) => ({ ...meter, context: meter.context.state }));
    await phone.frames(5);
    assert.deepEqual(await meter(), { buffers: 0, peak: 0, context: 'suspended' });
    await phone.tapAt([5, 5]);
    await until('sound to start', async () => (await meter()).buffers > 40);
    assert.equal((await meter()).peak, 0);
    await phone.picture('title-draft');

    await start(phone, 'Campaign');
    await walkRight(phone, [400, 300]);
    await phone.touch('End');
    t.diagnostic(`played after ${server.sent} bytes`);
    assert.ok(server.sent <= 6000000);

    await phone.tap('pause');
    await phone.frames(3);
    const draft = await phone.page.screenshot({ encoding: 'base64' });
    assert.ok(draft === (await phone.page.screenshot({ encoding: 'base64' })), 'a paused game stands still');
    art.open(false);
    await until('the art', async () => draft !== (await phone.page.screenshot({ encoding: 'base64' })));

    await phone.tap('Main menu');
    await until('silence', () => phone.run(async ({ meter, setTimeout }) => {
        const from = meter.buffers;
        meter.peak = 0;
        while (meter.buffers < from + 20) {
            await new Promise(resolve => setTimeout(resolve, 50));
        }
        return meter.peak === 0;
    }));
    music.open(false);
    await until('the music', async () => (await meter()).peak > 0.05);
    await phone.picture('title');
    takeComplaints(phone, /503/);
});

check('it fills the screen at its pixel ratio, turns, and neither scrolls nor zooms', UPRIGHT, 3, async phone => {
    await phone.open(url());
    await phone.tap('Options');
    const measure = () => phone.run(({ document, visualViewport, scrollX, scrollY }) => {
        const { width, height } = document.querySelector('canvas');
        return [width, height, visualViewport.scale, scrollX, scrollY].join();
    });
    for (const size of [UPRIGHT, SIDEWAYS, UPRIGHT]) {
        await phone.turn(size);
        const expected = [size.width * 3, size.height * 3, 1, 0, 0].join();
        await until(expected, async () => (await measure()) === expected);
        await phone.touch('Start', [5, 200], [5, 220]);
        await phone.touch('Move', [5, 20], [5, 380]);
        await phone.touch('End');
        await phone.frames(2);
        assert.equal(await measure(), expected);
        assert.ok(labels(await phone.tap('Comfort')).includes('Game speed'));
        await phone.tap('Back');
    }
    await phone.tap('Fullscreen');
    await until('fullscreen', () => phone.run(({ document }) => Boolean(document.fullscreenElement)));
    await phone.frames(2);
    await phone.tap('Fullscreen');
    await until('its end', () => phone.run(({ document }) => !document.fullscreenElement));
});

for (const [way, size] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
    for (const game of ['Campaign', 'The Descent', 'Salvage Run']) {
        check(`${game}, ${way}: it plays by touch, stores, reloads and loads`, size, 2, async phone => {
            await phone.open(url(way === 'sideways' ? 'frame.html' : undefined));
            await start(phone, game);
            const [x, y] = [size.width * 0.25, size.height * 0.55];
            await walkRight(phone, [x, y]);
            if (game === 'Salvage Run') {
                await phone.touch('Start', [x + 60, y], await phone.pointOf('jump'));
                await phone.see(view => view.game.hero.vy < 0 && view.game.hero.vx > 0);
            }
            await phone.picture(`${game}-${way}`.toLowerCase().replace(' ', '-'));
            await phone.touch('End');
            await storeReloadAndLoad(phone);
        });
    }
}

check('a hidden page pauses, falls silent and autosaves, and another tab sees that', UPRIGHT, 1, async phone => {
    await phone.open(url());
    await start(phone, 'Campaign');
    assert.deepEqual((await keys(phone)).filter(key => key.includes('replays/')), []);
    await until('sound', () => phone.run(({ meter }) => meter.context.state === 'running'));
    const other = await Phone.create(phone.page.browserContext(), UPRIGHT, 1);
    await other.page.bringToFront();
    await until('silence', () => phone.run(({ meter }) => meter.context.state === 'suspended'));
    const hidden = await phone.look();
    assert.equal(hidden.screen, 'pause');
    assert.equal((await keys(phone)).filter(key => key.includes('replays/')).length, 1);

    await other.open(url());
    assert.deepEqual((await other.tap('Continue')).game, hidden.game);
    await other.tap('Store', '3');
    await phone.page.bringToFront();
    await until('sound', () => phone.run(({ meter }) => meter.context.state === 'running'));
    await phone.frames(5);
    assert.deepEqual((await phone.look()).game, hidden.game);
    assert.ok(labels(await phone.tap('Load')).includes('3'));
});

check('old replays make room for a save, and a full quota is reported', UPRIGHT, 1, async phone => {
    // As another game of the same host might.
    const fill = () => phone.run(({ localStorage }) => {
        for (let more = 1 << 23; more >= 1; more >>= 1) {
            try {
                localStorage.setItem('other', (localStorage.getItem('other') ?? '') + 'x'.repeat(more));
            } catch {
                continue;
            }
        }
    });
    const replays = async () => (await keys(phone)).filter(key => key.includes('replays/'));
    await phone.open(url());
    for (let run = 1; run <= 2; run++) {
        await start(phone, 'Campaign');
        await phone.tap('pause', 'Main menu');
    }
    await start(phone, 'Campaign');
    await phone.tap('pause');
    const kept = await replays();
    assert.equal(kept.length, 2);
    for (const slot of [2, 3]) {
        await fill();
        assert.equal((await phone.tap('Store', String(slot))).notice, 'Game stored');
        assert.deepEqual(await replays(), kept.slice(slot - 1));
    }
    await fill();
    const stored = () => phone.run(({ localStorage }, key) => localStorage.getItem(key), STORE);
    const before = await stored();
    assert.match((await phone.tap('Store', '4')).notice, /^The game was not stored.\nThe browser's storage is full/);
    await phone.picture('storage-full');
    assert.equal(await stored(), before);
    takeComplaints(phone, /the storage is full/);

    await phone.run(({ localStorage }) => localStorage.removeItem('other'));
    assert.equal((await phone.tap('Store', '4')).notice, 'Game stored');
});

check('a page that may store nothing says so, and keeps its games until it closes', UPRIGHT, 1, async phone => {
    await phone.page.evaluateOnNewDocument(() => Object.defineProperty(window, 'localStorage', {
        get() {
            throw new DOMException('Access is denied', 'SecurityError');
        },
    }));
    await phone.open(url());
    assert.match((await phone.look()).notice, /keeps nothing/);
    await start(phone, 'Campaign');
    assert.ok(labels(await phone.tap('pause', 'Store', '2', 'Load')).includes('2'));
});

check('saves and replays move to and from the desktop', SIDEWAYS, 1, async phone => {
    await phone.open(url('frame.html'));
    await start(phone, 'The Descent');
    await walkRight(phone, [200, 300]);
    await phone.touch('End');
    const played = (await phone.tap('pause', 'Store', '2', 'Load')).game;
    const desktop = scratch();
    const resume = ['run', '--save-dir', desktop, '--load', 2];
    assert.equal(path.basename(await phone.download('Download', desktop)), 'save.json');
    assert.equal(simulate(...resume, '--steps', 0).hash, played.hash);

    await phone.tap('Back', 'Main menu', 'Scores and replays');
    await phone.picture('history');
    await phone.tap(0);
    await phone.picture('run');
    assert.equal(simulate('verify', await phone.download('Download', scratch())).hash, played.hash);

    const replay = path.join(desktop, 'run.json');
    const onward = simulate(...resume, '--steps', 45, '--save', 'desk', '--record', replay);
    await phone.tap('Back');
    await phone.pick('Open a file', replay);
    await phone.see(view => view.game?.hash === onward.hash);
    await phone.page.keyboard.press('Escape');
    await phone.see(view => view.screen === 'title');
    await phone.run(({ meter }) => (meter.peak = 0));
    await until('the music', () => phone.run(({ meter }) => meter.peak > 0.05));

    await phone.reload();
    await phone.tap('Load');
    await phone.pick('Open a file', __filename);
    await phone.see(view => view.notice.startsWith("That file can't be opened"));
    takeComplaints(phone, /neither saved games nor a replay/);
    await phone.pick('Open a file', path.join(desktop, 'save.json'));
    await phone.see(view => view.notice === 'Stored games added: 1');
    await phone.picture('load');
    assert.equal((await phone.tap('desk')).game.hash, onward.hash);
});

check('a failed download says so, and can be tried again', UPRIGHT, 1, async phone => {
    const failures = [
        ['main.js', response => response.writeHead(404).end()],
        ['start.data', response => response.writeHead(500).end()],
        ['start.data', (response, bytes) => response.end(bytes.subarray(0, 1000))],
        ['start.data', (response, bytes) => response.end(Buffer.alloc(bytes.length))],
    ];
    for (const [file, answer] of failures) {
        server.meddle = (name, response, bytes) => name === file && answer(response, bytes);
        await phone.page.goto(url());
        await until('the message', async () => /could not be downloaded/.test(await phone.cover()));
    }
    await phone.picture('failed');
    takeComplaints(phone, /Failed to load resource/);
    server.meddle = () => false;
    await Promise.all([phone.page.waitForNavigation(), phone.page.tap('button')]);
    await phone.started();
});

check('the page says when it has lost its graphics, and draws without WebGL', UPRIGHT, 1, async phone => {
    await phone.open(url());
    await start(phone, 'Campaign');
    await phone.run(({ document }) =>
        document.querySelector('canvas').getContext('webgl').getExtension('WEBGL_lose_context').loseContext());
    await until('the message', async () => /has stopped/.test(await phone.cover()));
    await phone.reload();
    assert.ok(labels(await phone.look()).includes('Continue'));

    await phone.page.evaluateOnNewDocument(() => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind) {
            return kind === '2d' ? getContext.call(this, kind) : null;
        };
    });
    await phone.reload();
    await phone.tap('Continue');
    assert.ok(await phone.run(({ document }) =>
        document.querySelector('canvas').getContext('2d').getImageData(0, 0, 390, 844).data.some(
            (value, at) => at % 4 === 0 && value > 200)));
    await phone.picture('without-webgl');
});

check('a mouse and keys work too', SIDEWAYS, 1, async phone => {
    await phone.open(url('frame.html'));
    await phone.page.mouse.click(...(await phone.pointOf('New game')));
    await until('sound', () => phone.run(({ meter }) => meter.context.state === 'running'));
    while ((await phone.look()).screen !== 'play') {
        await phone.page.keyboard.press('Enter');
    }
    const { x } = (await phone.look()).game.hero;
    await phone.page.keyboard.down('ArrowLeft');
    await phone.see(view => view.game.hero.x < x - 30);
    await phone.page.keyboard.press('F5');
    await phone.see(view => view.notice === 'Game stored');
});

check('a mod has its own name, colours and saves', UPRIGHT, 1, async phone => {
    const title = '</title>&"{{cover}} Ω';
    await phone.open(url());
    await start(phone, 'Campaign');
    await phone.tap('pause');

    const loading = gate();
    server.meddle = name => name === 'start.data' && loading;
    await phone.page.goto(url('mod/index.html'), { waitUntil: 'domcontentloaded' });
    const shown = () => phone.run(({ document, getComputedStyle }) => [document.title,
        ...['h1', 'h1 + p'].map(name => document.querySelector(name).textContent),
        getComputedStyle(document.body).backgroundColor]);
    const expected = [title, title, '<b>$1 \\1</b>', 'rgb(26, 8, 18)'];
    assert.deepEqual(await shown(), expected);
    await phone.picture('mod-loading');
    loading.open(false);
    await phone.started();
    assert.deepEqual(await shown(), expected);
    assert.ok(!labels(await phone.look()).includes('Continue'));
    await start(phone, 'Campaign');
    await phone.tap('pause');
    const stores = (await keys(phone)).filter(key => key.endsWith('save.json'));
    assert.deepEqual(stores, ['starcrypt/odd-mod/save.json', STORE]);
});

check('a small pack comes with its own pictures at once, and plays', SIDEWAYS, 1, async phone => {
    const names = [];
    server.meddle = name => names.push(name) && false;
    await phone.open(url('pack/index.html'));
    await phone.tap('New game');
    await phone.see(view => view.game?.hero);
    await walkRight(phone, [200, 250]);
    await phone.picture('pack');
    assert.ok(names.includes('start.data') && !names.includes('art.data'));
});

check('a Russian browser gets the page and the menus in Russian', UPRIGHT, 2, async phone => {
    const userAgent = await browser.userAgent();
    await phone.session.send('Emulation.setUserAgentOverride', { userAgent, acceptLanguage: 'ru-RU' });
    await phone.open(url());
    assert.match(await phone.run(({ document }) => document.querySelector('#status').textContent), /^Загрузка/);
    assert.ok(labels(await phone.tap(3)).includes('Открыть файл'));
    await phone.picture('russian');
});
