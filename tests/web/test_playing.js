// Checks that the game answers to touch, mouse and keys, follows the screen, and leaves the browser's shortcuts alone.
const assert = require('node:assert/strict');
const { check } = require('./check.js');
const { SIDEWAYS, UPRIGHT, labels } = require('./phone.js');
const { until } = require('./wait.js');

check('it fills the screen at its pixel ratio, turns, and neither scrolls nor zooms',
    { ratio: 3, only: ['chromium'] }, async (phone, server) => {
        await phone.open(server.url());
        await phone.tap('Options');
        const measure = () => phone.run(({ document, visualViewport, scrollX, scrollY }) => {
            const { width, height } = document.querySelector('canvas');
            return [width, height, visualViewport.scale, scrollX, scrollY].join();
        });
        for (const size of [SIDEWAYS, UPRIGHT]) {
            await phone.turn(size);
            const expected = [size.width * 3, size.height * 3, 1, 0, 0].join();
            await until(expected, async () => (await measure()) === expected);
            await phone.frames(1);
            await phone.tab.press([5, 200]);
            await phone.tab.press([5, 220]);
            await phone.tab.move(0, [5, 20]);
            await phone.tab.move(1, [5, 380]);
            await phone.tab.lift();
            await phone.frames(2);
            assert.equal(await measure(), expected);
            assert.ok(labels(await phone.tap('Comfort')).includes('Game speed'));
            await phone.tap('Back');
        }
        await phone.tap('Fullscreen');
        await until('fullscreen', () => phone.run(({ document }) => Boolean(document.fullscreenElement)));
        await phone.frames(2);
        await phone.type('Alt', 'Enter');
        await until('its end', () => phone.run(({ document }) => !document.fullscreenElement));
    });

for (const [game, size] of [['Campaign', UPRIGHT], ['The Descent', UPRIGHT], ['Salvage Run', SIDEWAYS]]) {
    check(`${game} plays by touch, stores, reloads and loads`, { size }, async (phone, server) => {
        await phone.open(size === SIDEWAYS ? server.framed() : server.url());
        await phone.start(game);
        await phone.walkRight([size.width * 0.25, size.height * 0.55]);
        if (game === 'Salvage Run') {
            await phone.tab.press(await phone.pointOf('jump'));
            await phone.see(view => view.game.hero.vy < 0 && view.game.hero.vx > 0);
        }
        await phone.picture(game.toLowerCase().replace(' ', '-'));
        await phone.tab.lift();

        const stored = await phone.tap('pause', 'Store', '2');
        await phone.reload();
        assert.equal((await phone.look()).game, null);
        assert.deepEqual((await phone.tap('Load', '2')).game, stored.game);
        await phone.tap('Resume');
        await phone.see(view => view.game.step > stored.game.step);
    });
}

check('a mouse and keys work too, in a frame', { size: SIDEWAYS }, async (phone, server) => {
    await phone.open(server.framed());
    await phone.tab.click(await phone.pointOf('New game'));
    await phone.frames(1, 1000);
    await until('sound', () => phone.run(({ meter }) => meter.context.state === 'running'));
    while ((await phone.look()).screen !== 'play') {
        await phone.type('Enter');
    }
    const { x } = (await phone.see(view => view.game.hero)).game.hero;
    await phone.tab.key('ArrowLeft', true);
    await phone.see(view => view.game.hero.x < x - 30);
    await phone.tab.key('ArrowLeft', false);
});

// Runs in the page. It notes the keys and wheels that the game cancels, and cancels them all itself, so that F5 does
// not really reload the page.
function noteCancelling() {
    window.cancelled = [];
    for (const type of ['keydown', 'wheel']) {
        addEventListener(type, event => {
            event.preventDefault();
            event.preventDefault = () => window.cancelled.push(event.key ?? type);
        }, { capture: true, passive: false });
    }
}

const takeCancelled = phone => phone.run(({ cancelled }) =>
    cancelled.splice(0).filter(key => !['Control', 'Alt', 'Shift'].includes(key)));

check("the browser's shortcuts neither reach the game nor are cancelled", {}, async (phone, server) => {
    server.scripts.push(noteCancelling);
    await phone.open(server.url());
    const { life } = (await phone.start('Campaign')).game.hero;
    const shortcuts = [['F5'], ['Control', 'F5'], ['Shift', 'F5'], ['F3'], ['F11'], ['F12'], ['Control', '='],
        ['Meta', '='], ['Control', 'p'], ['Control', 'r'], ['Alt', 'ArrowLeft']];
    for (const keys of shortcuts) {
        await phone.type(...keys);
        const { screen, notice, game } = await phone.look();
        assert.deepEqual([screen, notice, game.hero.life, await takeCancelled(phone)], ['play', '', life, []], keys);
    }
    await phone.run(({ document }) => document.querySelector('canvas').dispatchEvent(
        new WheelEvent('wheel', { ctrlKey: true, deltaY: 100, bubbles: true, cancelable: true })));
    assert.deepEqual(await takeCancelled(phone), []);

    // Without Ctrl, the key is the game's.
    await phone.type('=');
    await phone.see(view => view.game.hero.life > life);
    assert.deepEqual(await takeCancelled(phone), ['=']);
});

check('a player who has bound Fire to Ctrl can steer while firing', {}, async (phone, server) => {
    server.scripts.push(noteCancelling);
    await phone.open(server.url());
    await phone.tap('Options', 'Controls', 'Keyboard', 'Fire');
    await phone.type('Control');
    await phone.tap('Back', 'Back', 'Back');
    const { x } = (await phone.start('Campaign')).game.hero;
    await phone.tab.key('Control', true);
    await phone.type('=');
    await phone.tab.key('ArrowLeft', true);
    await phone.see(view => view.game.hero.x < x - 30);
    assert.deepEqual([...new Set(await takeCancelled(phone))], ['ArrowLeft']);
    await phone.tab.key('ArrowLeft', false);
    await phone.tab.key('Control', false);
});

// No browser here has an iPhone's switch, so these two give the page the audioSession that Safari has.
const WEBKIT = { only: ['webkit'] };

check('it asks to be heard past the silent switch, unless its volumes are at zero', WEBKIT, async (phone, server) => {
    server.scripts.push(() => Object.defineProperty(navigator, 'audioSession', { value: { type: 'auto' } }));
    const sessionType = () => phone.run(({ navigator }) => navigator.audioSession.type);
    await phone.open(server.url());
    await phone.tap('Options');
    assert.equal(await sessionType(), 'playback');
    for (const slider of ['Music', 'Sounds']) {
        await phone.tap(slider);
        for (let tenth = 0; tenth < 10; tenth++) {
            await phone.tab.key('ArrowLeft', true);
            await phone.tab.key('ArrowLeft', false);
        }
    }
    assert.equal(await sessionType(), 'auto');
});

check('it plays a silent element where the browser ignores that request', WEBKIT, async (phone, server) => {
    server.scripts.push(() => {
        Object.defineProperty(navigator, 'audioSession', { value: new Proxy({ type: 'auto' }, { set: () => true }) });
        const { play } = HTMLMediaElement.prototype;
        HTMLMediaElement.prototype.play = function () {
            return play.call((window.element = this));
        };
    });
    await phone.open(server.url());
    await phone.tab.click([5, 5]);
    await until('the element', () => phone.run(({ element }) => element?.loop && element.currentTime > 0));
});

check('menu items are at least 40 CSS pixels apart on a dense screen', { size: SIDEWAYS, ratio: 3, only: ['chromium'] },
    async (phone, server) => {
        await phone.open(server.url());
        await phone.tap('Options');
        await phone.picture('dense-options');
        const [[, music], [, sounds]] = [await phone.pointOf('Music'), await phone.pointOf('Sounds')];
        assert.ok(sounds - music >= 40, `they are ${sounds - music} apart`);
    });
