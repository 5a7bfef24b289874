// Checks that the game loads and starts: from a plain server, from one like itch.io's, in frames, and after failures.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { check } = require('./check.js');
const { SIDEWAYS, labels } = require('./phone.js');
const { gate, until } = require('./wait.js');

const meter = phone => phone.run(({ meter }) => ({ ...meter, context: meter.context.state }));

async function nextPicture(phone) {
    await phone.frames(1);
    return phone.tab.screenshot();
}

// The art replaces the drafts on a screen that otherwise stands still. A busy browser may show a frame late, so the
// screen counts as still only after four frames in a row have looked the same.
async function seeArtArrive(phone, art) {
    await phone.tap('pause');
    await phone.frames(3, 5000);
    await phone.uncovered();
    let [draft, repeats] = [null, 0];
    await until('the paused game to stand still', async () => {
        const picture = await nextPicture(phone);
        repeats = picture === draft ? repeats + 1 : 0;
        draft = picture;
        return repeats === 3;
    });
    art.open(false);
    await until('the art', async () => draft !== (await nextPicture(phone)));
}

check('it shows progress, starts within 7 MB, and the music follows', { isRealTime: true }, async (phone, server) => {
    const [secondHalf, music] = [gate(), gate()];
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
        return name.startsWith('sound-') ? music : name === 'art.data' && gate();
    };
    await phone.goto(server.url());
    await until('progress', async () => /^Loading… (5\d|60)%$/.test(await phone.cover()));
    await phone.picture('loading');
    secondHalf.open();
    await phone.started();
    assert.deepEqual(labels(await phone.look()),
        ['New game', 'Practice', 'Load', 'Scores and replays', 'Mods', 'Options']);
    assert.ok(server.sent <= 7000000, `it started after ${server.sent} bytes`);

    // The title's own game makes no sound, so whatever is heard is the music.
    await phone.tab.click([5, 5]);
    await until('sound to start', async () => (await meter(phone)).buffers > 20);
    assert.equal((await meter(phone)).peak, 0);
    music.open(false);
    await until('the music', async () => (await meter(phone)).peak > 0.05);
    await phone.picture('title');
});

check('sound waits for the first touch', { only: ['chromium'] }, async (phone, server) => {
    await phone.open(server.url());
    await phone.frames(5);
    assert.deepEqual(await meter(phone), { buffers: 0, peak: 0, context: 'suspended' });
    await phone.tapAt([5, 5]);
    await until('sound to start', async () => (await meter(phone)).buffers > 0);
});

check('it plays when gzip files come with Content-Encoding, as on itch.io', {}, async (phone, server) => {
    const [secondHalf, art] = [gate(), gate()];
    server.meddle = async (name, response, bytes) => {
        if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
            response.setHeader('Content-Encoding', 'gzip');
        }
        if (name === 'start.data') {
            response.write(bytes.subarray(0, bytes.length * 0.9));
            await secondHalf;
            return response.end(bytes.subarray(bytes.length * 0.9));
        }
        return name === 'art.data' ? art : name.startsWith('sound-') && gate();
    };
    await phone.goto(server.framed());
    await until('progress', async () => /^Loading… [5-9]\d%$/.test(await phone.cover()));
    secondHalf.open();
    await phone.started();
    await phone.start('Campaign');
    await seeArtArrive(phone, art);
});

check('the art replaces its drafts', { only: ['chromium'] }, async (phone, server) => {
    const art = gate();
    server.meddle = name => (name === 'art.data' ? art : name.startsWith('sound-') && gate());
    await phone.open(server.url());
    await phone.start('Campaign');
    await seeArtArrive(phone, art);
});

check('it plays in a frame that is denied gamepads and fullscreen', {}, async (phone, server) => {
    await phone.open(server.framed({ allow: "gamepad 'none'" }));
    assert.ok(!labels(await phone.tap('Options')).includes('Fullscreen'));
    await phone.tap('Back');
    await phone.start('Campaign');
});

check('a failed download says so, and can be tried again', {}, async (phone, server) => {
    const { meddle } = server;
    const failures = [
        ['main.js', response => response.writeHead(404).end()],
        ['start.data', response => response.writeHead(500).end()],
        ['start.data', (response, bytes) => response.end(bytes.subarray(0, 1000))],
        ['start.data', (response, bytes) => response.end(Buffer.alloc(bytes.length))],
        ['start.data', (response, bytes) => response.end(Buffer.from(bytes).fill(0, 1000))],
    ];
    for (const [file, answer] of failures) {
        server.meddle = (name, response, bytes) => name === file && answer(response, bytes);
        await phone.goto(server.url());
        await until('the message', async () => /could not be downloaded/.test(await phone.cover()));
    }
    await phone.picture('failed');
    server.meddle = meddle;
    await phone.tab.click(await phone.run(({ document }) => {
        const { x, y } = document.querySelector('button').getBoundingClientRect();
        return [x + 10, y + 10];
    }));
    // A script that runs while the page is being replaced may fail.
    await until('the download', async () => (await phone.cover().catch(() => null)) === 'Loading… 100%');
    await phone.started();
});

check('the page says when it has lost its graphics', { only: ['chromium'] }, async (phone, server) => {
    await phone.open(server.url());
    await phone.start('Campaign');
    await phone.run(({ document }) =>
        document.querySelector('canvas').getContext('webgl').getExtension('WEBGL_lose_context').loseContext());
    await until('the message', async () => /has stopped/.test(await phone.cover()));
    await phone.reload();
    assert.ok(labels(await phone.look()).includes('Continue'));
});

check('it draws without WebGL', {}, async (phone, server) => {
    server.scripts.push(() => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind) {
            return kind === '2d' ? getContext.call(this, kind) : null;
        };
    });
    await phone.open(server.url());
    await phone.start('Campaign');
    assert.ok(await phone.run(({ document }) =>
        document.querySelector('canvas').getContext('2d').getImageData(0, 0, 390, 844).data.some(
            (value, at) => at % 4 === 0 && value > 200)));
    await phone.picture('without-webgl');
});

check('a mod has its own name, colours and saves', { only: ['chromium'] }, async (phone, server) => {
    const title = '</title>&"{{cover}} Ω';
    await phone.open(server.url());
    await phone.start('Campaign');
    await phone.tap('pause', 'Store', '2');

    const loading = gate();
    server.meddle = name => name === 'start.data' && loading;
    await phone.goto(server.url('mod'));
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
    await phone.start('Campaign');
    await phone.tap('pause', 'Store', '2');
    const keys = await phone.run(({ localStorage }) => Object.keys(localStorage).sort());
    assert.deepEqual(keys.filter(key => key.endsWith('save.json')),
        ['starcrypt/odd-mod/save.json', 'starcrypt/starcrypt/save.json']);
});

// The game would complain of letters that the draft lacks.
check("the draft of a large font has the content's letters", { only: ['chromium'] }, async (phone, server) => {
    let first;
    const art = gate();
    server.meddle = (name, response, bytes) => {
        first = name === 'start.data' ? bytes : first;
        return name === 'art.data' ? art : name.startsWith('sound-') && gate();
    };
    await phone.open(server.url('mod'));
    assert.deepEqual(labels(await phone.look()).slice(-2), ['מודים', 'خيارات']);
    const listing = execFileSync('tar', ['-tzv'], { input: first, encoding: 'utf8' });
    assert.ok(Number(/(\d+) \S+ \S+ \S+DejaVuSans.ttf/.exec(listing)[1]) < 200000);
    await phone.picture('font-draft');
    await phone.start('Campaign');
    await seeArtArrive(phone, art);
});

check('a small pack comes with its own pictures at once, and plays', { size: SIDEWAYS }, async (phone, server) => {
    const names = [];
    server.meddle = name => names.push(name) && false;
    await phone.open(server.url('pack'));
    await phone.tap('New game');
    await phone.see(view => view.game?.hero);
    await phone.walkRight([200, 250]);
    await phone.picture('pack');
    assert.ok(names.includes('start.data') && !names.includes('art.data'));
});

check('a Russian browser gets the page and the menus in Russian', { only: ['chromium'] }, async (phone, server) => {
    server.scripts.push(() => Object.defineProperties(navigator, {
        language: { value: 'ru-RU' },
        languages: { value: ['ru-RU', 'ru'] },
    }));
    await phone.open(server.url());
    assert.match(await phone.run(({ document }) => document.querySelector('#status').textContent), /^Загрузка/);
    assert.ok(labels(await phone.tap(3)).includes('Открыть файл'));
    await phone.picture('russian');
});
