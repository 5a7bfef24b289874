// Drives WebKitGTK through its WebDriver, which Puppeteer does not speak. It needs an X display. puppeteer.js gives
// the same launch() and the same kind of tab.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const net = require('node:net');
const { PATIENCE_MS, until } = require('./wait.js');

const KEYS = {
    Enter: '\uE006', Shift: '\uE008', Control: '\uE009', Alt: '\uE00A', Escape: '\uE00C', PageUp: '\uE00E',
    ArrowLeft: '\uE012', ArrowRight: '\uE014', F3: '\uE033', F5: '\uE035', F11: '\uE03B', F12: '\uE03C', Meta: '\uE03D',
};

// Runs in the page. WebKitGTK's WebDriver has no touch screen, so the events are made here, with the members that
// emscripten reads.
function sendTouch(type, points, changed) {
    const target = document.querySelector('canvas');
    const touches = points.map(([x, y], identifier) => ({ identifier, target, clientX: x, clientY: y }));
    const remaining = type === 'touchend' ? [] : touches;
    target.dispatchEvent(Object.assign(new Event(type, { bubbles: true, cancelable: true }), {
        touches: remaining, targetTouches: remaining, changedTouches: changed === null ? touches : [touches[changed]],
    }));
}

class Tab {
    #fingers = [];
    #isFramed = false;

    constructor(session, handle) {
        Object.assign(this, { session, handle });
    }

    // A session's commands go to one window and frame at a time.
    async #send(path, body, method) {
        if (this.session.current !== this) {
            this.session.current = this;
            await this.session.send('window', { handle: this.handle });
            if (this.#isFramed) {
                await this.session.send('frame', { id: 0 });
            }
        }
        return this.session.send(path, body, method);
    }

    async resize({ width, height }) {
        const [inner, outer] = [await this.evaluate('[innerWidth, innerHeight]'), await this.#send('window/rect')];
        const rect = { width: width + outer.width - inner[0], height: height + outer.height - inner[1] };
        await this.#send('window/rect', rect);
    }

    async goto(url) {
        await this.#send('url', { url });
        this.#isFramed = await this.evaluate('frames.length > 0');
        this.session.current = null;
    }

    evaluate(expression) {
        return this.#send('execute/sync', { script: `return ${expression}`, args: [] });
    }

    #touch(type, changed) {
        return this.evaluate(`(${sendTouch})(...${JSON.stringify([type, this.#fingers, changed])})`);
    }

    press(point) {
        return this.#touch('touchstart', this.#fingers.push(point) - 1);
    }

    move(finger, point) {
        this.#fingers[finger] = point;
        return this.#touch('touchmove', finger);
    }

    async lift() {
        await this.#touch('touchend', null);
        this.#fingers = [];
    }

    click([x, y]) {
        const actions = [{ type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
            { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
        return this.#send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    }

    key(name, isDown) {
        const actions = [{ type: isDown ? 'keyDown' : 'keyUp', value: KEYS[name] ?? name }];
        return this.#send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    }

    screenshot() {
        return this.#send('screenshot');
    }

    show() {
        this.session.current = null;
        return this.#send('title');
    }

    async close() {
        await this.#send('actions', undefined, 'DELETE');
        await this.#send('window', undefined, 'DELETE');
    }
}

async function findFreePort() {
    const listener = net.createServer().listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const { port } = listener.address();
    await new Promise(resolve => listener.close(resolve));
    return port;
}

async function launch() {
    const port = await findFreePort();
    const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore' });
    process.on('exit', () => driver.kill());
    const request = async (path, body, method = body ? 'POST' : 'GET') => {
        const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
        const { value } = await response.json();
        if (!response.ok) {
            throw new Error(`${path}: ${value.error}: ${value.message}`);
        }
        return value;
    };
    await until('WebKitWebDriver', () => request('status').catch(() => false));
    const timeouts = { script: PATIENCE_MS, pageLoad: PATIENCE_MS };
    const { sessionId } = await request('session', { capabilities: { alwaysMatch: { timeouts } } });
    const session = { send: (path, ...rest) => request(`session/${sessionId}/${path}`, ...rest) };

    // The first window stays empty, since the session would end with its last one.
    const first = await session.send('window');
    return {
        async openTab() {
            session.current = null;
            await session.send('window', { handle: first });
            return new Tab(session, (await session.send('window/new', { type: 'window' })).handle);
        },
        async close() {
            await request(`session/${sessionId}`, undefined, 'DELETE').finally(() => driver.kill());
        },
    };
}

module.exports = { launch };
