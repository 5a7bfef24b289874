// Treats a browser's tab as a phone, and sends it a player's touches and keys.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { until } = require('./wait.js');

const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const PAUSE_MS = 1000; // after a tap or a key, so that the next is no double tap

// Runs in the page. It collects the game's warnings and errors, and listens to what goes to the speakers.
function addProbes() {
    window.complaints = [];
    for (const name of ['log', 'warn', 'error']) {
        console[name] = (...values) => window.complaints.push(values.join(' '));
    }
    addEventListener('error', event => window.complaints.push(event.message));
    addEventListener('unhandledrejection', event => window.complaints.push(String(event.reason)));

    const create = AudioContext.prototype.createScriptProcessor;
    window.meter = { buffers: 0, peak: 0 };
    AudioContext.prototype.createScriptProcessor = function (...values) {
        const node = create.apply(this, values);
        const listen = event => {
            window.meter.buffers++;
            window.meter.peak = Math.max(window.meter.peak, ...event.outputBuffer.getChannelData(0));
        };
        window.meter.context = this;
        queueMicrotask(() => node.addEventListener('audioprocess', listen));
        return node;
    };
}

// Runs in the page. It gives the game a frame only when a test asks for one, at a time that the test chooses. A slow
// machine then plays the same game as a fast one, and draws no more frames.
function holdFrames() {
    const waiting = [];
    const realNow = performance.now.bind(performance);
    let now = 0;
    window.requestAnimationFrame = callback => waiting.push(callback);
    // The game drops steps that take long, so within a frame the clock creeps by a microsecond for each reading.
    let inFrame = null;
    performance.now = () => (inFrame === null ? realNow() : (inFrame += 0.001)) + now;
    window.giveFrame = milliseconds => {
        now += milliseconds;
        inFrame = realNow();
        waiting.splice(0).forEach(callback => callback(now));
        inFrame = null;
    };
}

const labels = view => view.menu.map(item => item.label);

class Phone {
    #complaints = [];

    constructor(tab, ratio) {
        Object.assign(this, { tab, ratio });
    }

    turn(size) {
        return this.tab.resize(size, this.ratio);
    }

    // Calls `action` with the game's window.
    run(action, ...values) {
        return this.tab.evaluate(`(${action})(window, ...${JSON.stringify(values)})`);
    }

    // Returns the warnings of this tab's pages, except those that takeComplaints has taken.
    async complaints() {
        this.#complaints.push(...await this.run(({ complaints }) => complaints?.splice(0) ?? []));
        return this.#complaints;
    }

    async takeComplaints(pattern) {
        assert.ok((await this.complaints()).some(text => pattern.test(text)), `no complaint is like ${pattern}`);
        this.#complaints = this.#complaints.filter(text => !pattern.test(text));
    }

    // Returns the text of the cover, or 'playing' once the cover is gone.
    cover() {
        return this.run(({ document }) =>
            document.querySelector('.playing') ? 'playing' : document.querySelector('#status')?.textContent);
    }

    async started() {
        await until('the game', async () => {
            assert.equal(await this.run(({ document }) => document.querySelector('.failed')?.innerText ?? ''), '');
            await this.frames(1);
            return (await this.cover()) === 'playing';
        });
    }

    // The cover fades in real time.
    uncovered() {
        return this.run(({ document }) => document.getAnimations().forEach(animation => animation.finish()));
    }

    async goto(url) {
        await this.complaints();
        this.url = url;
        await this.tab.goto(url);
    }

    async open(url) {
        await this.goto(url);
        await this.started();
    }

    reload() {
        return this.open(this.url);
    }

    async look() {
        const view = await this.run(window => window.starcrypt.describe());
        return view ?? assert.fail(await this.run(({ document }) => document.querySelector('main').innerText));
    }

    // Plays on, and returns the first view for which `holds` is true.
    async see(holds) {
        let view;
        try {
            return await until(holds, async () => {
                await this.frames(1);
                return holds((view = await this.look())) && view;
            });
        } catch (error) {
            throw new Error(`${error.message}; last saw ${JSON.stringify(view)?.slice(0, 900)}`);
        }
    }

    frames(count, milliseconds = 50) {
        return this.run(async (window, count, milliseconds) => {
            while (count-- > 0) {
                await (window.giveFrame ? window.giveFrame(milliseconds) : new Promise(window.requestAnimationFrame));
            }
        }, count, milliseconds);
    }

    // A point is [x, y] in the page's pixels.
    async tapAt(point) {
        await this.tab.press(point);
        await this.tab.lift();
        await this.frames(1, PAUSE_MS);
    }

    // Returns the point of a menu's item, found by its label or its place, or else the point of a button.
    async pointOf(label) {
        const view = await this.look();
        const target = [...view.menu, ...view.buttons].find((item, place) => [item.label, place].includes(label));
        assert.ok(target, `${view.screen} has no "${label}", but ${labels(view)}`);
        return [target.x / this.ratio, target.y / this.ratio];
    }

    async tap(...names) {
        for (const name of names) {
            await this.tapAt(await this.pointOf(name));
        }
        return this.look();
    }

    // Holds the keys down in their order, and lets them go.
    async type(...keys) {
        for (const key of keys) {
            await this.tab.key(key, true);
        }
        for (const key of keys.reverse()) {
            await this.tab.key(key, false);
        }
        await this.frames(1, PAUSE_MS);
    }

    // Starts a game, by the first choice of each menu that follows its name.
    async start(game) {
        let view = await this.tap('New game', game);
        while (view.screen !== 'play') {
            view = await this.tap(0);
        }
        return this.see(view => view.game.hero && view.game.step > 5);
    }

    // Holds a finger down and to the right of where it landed, until the hero has gone that way.
    async walkRight([x, y]) {
        const from = (await this.look()).game.hero.x;
        await this.tab.press([x, y]);
        await this.frames(2);
        await this.tab.move(0, [x + 60, y]);
        return this.see(view => view.game.hero.x > from + 30);
    }

    // Drops a file on the page, as if it were dragged from the desktop.
    drop(file) {
        return this.run((window, base64, name) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([Uint8Array.from(atob(base64), letter => letter.charCodeAt(0))], name));
            window.dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
        }, fs.readFileSync(file, 'base64'), path.basename(file));
    }

    async picture(name) {
        if (process.env.STARCRYPT_PICTURES) {
            const file = path.join(process.env.STARCRYPT_PICTURES, `${process.env.STARCRYPT_BROWSER}-${name}.png`);
            await this.uncovered();
            fs.writeFileSync(file, await this.tab.screenshot(), 'base64');
        }
    }
}

module.exports = { Phone, SIDEWAYS, UPRIGHT, addProbes, holdFrames, labels };
