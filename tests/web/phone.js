// A tab of Chromium as a phone, and a player's fingers on it. Nothing here waits for a time, only for a state.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');

const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const PATIENCE_MS = 180000;

// Gives the first true value of `look`.
async function until(what, look) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
        const value = await look();
        if (value) {
            return value;
        }
    }
    assert.fail(`gave up waiting for ${what}`);
}

// Runs in the page. It listens to what goes to the speakers.
function addMeter() {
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

class Phone {
    static async create(context, size, ratio) {
        const phone = new Phone();
        phone.page = await context.newPage();
        phone.page.setDefaultTimeout(PATIENCE_MS);
        phone.session = await phone.page.createCDPSession();
        phone.complaints = [];
        phone.page.on('pageerror', error => phone.complaints.push(error.message));
        // Chromium remarks on its own software drawing, and on SDL's way of playing sound.
        const isChromiums = text => /WebGL|GL Driver|ScriptProcessorNode|AudioContext was not allowed/.test(text);
        phone.page.on('console', message => isChromiums(message.text()) || phone.complaints.push(message.text()));
        phone.ratio = ratio;
        await phone.turn(size);
        await phone.page.evaluateOnNewDocument(addMeter);
        return phone;
    }

    turn(size) {
        const isLandscape = size.width > size.height;
        const device = { deviceScaleFactor: this.ratio, isMobile: true, hasTouch: true, isLandscape };
        return this.page.setViewport({ ...size, ...device });
    }

    // Calls `action` with the game's window. Puppeteer's own evaluate would count as a touch, and let sound start.
    async run(action, ...values) {
        const expression = `(${action})(frames[0] ?? window, ...${JSON.stringify(values)})`;
        const request = { expression, returnByValue: true, awaitPromise: true };
        const reply = await this.session.send('Runtime.evaluate', request);
        assert.equal(reply.exceptionDetails?.exception.description, undefined);
        return reply.result.value;
    }

    // What the cover says, or 'playing' once it is lifted.
    cover() {
        return this.run(({ document }) =>
            document.querySelector('.playing') ? 'playing' : document.querySelector('#status')?.textContent);
    }

    async started() {
        await until('the game', async () => {
            assert.equal(await this.run(({ document }) => document.querySelector('.failed')?.innerText), undefined);
            return (await this.cover()) === 'playing';
        });
    }

    async open(url) {
        await this.page.goto(url, { waitUntil: 'domcontentloaded' });
        await this.started();
    }

    async reload() {
        await this.page.reload({ waitUntil: 'domcontentloaded' });
        await this.started();
    }

    look() {
        return this.run(window => window.starcrypt.describe());
    }

    // Gives the first view for which `holds`.
    async see(holds) {
        let view;
        try {
            return await until(holds, async () => holds((view = await this.look())) && view);
        } catch (error) {
            throw new Error(`${error.message}; last saw ${JSON.stringify(view)?.slice(0, 900)}`);
        }
    }

    frames(count) {
        return this.run(async (window, left) => {
            while (left-- > 0) {
                await new Promise(window.requestAnimationFrame);
            }
        }, count);
    }

    // `type` is Start, Move or End, and each point is [x, y] in the page's pixels.
    touch(type, ...points) {
        const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
        return this.session.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
    }

    async tapAt(point) {
        await this.touch('Start', point);
        await this.touch('End');
        await this.frames(2);
    }

    // Of a menu's item, by its label or its place, or else of a button.
    async pointOf(label) {
        const view = await this.look();
        const target = [...view.menu, ...view.buttons].find((item, place) => [item.label, place].includes(label));
        assert.ok(target, `${view.screen} has no "${label}", but ${view.menu.map(item => item.label)}`);
        return [target.x / this.ratio, target.y / this.ratio];
    }

    async tap(...labels) {
        for (const label of labels) {
            await this.tapAt(await this.pointOf(label));
        }
        return this.look();
    }

    // Taps for a download, and gives the file's path.
    async download(label, downloadPath) {
        const { browserContextId } = (await this.session.send('Target.getTargetInfo')).targetInfo;
        const browser = await this.page.browser().target().createCDPSession();
        await browser.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath, browserContextId });
        await this.tap(label);
        const finished = () => fs.readdirSync(downloadPath).find(name => name.endsWith('.json'));
        return path.join(downloadPath, await until('the download', finished));
    }

    async pick(label, file) {
        const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.tap(label)]);
        await chooser.accept([file]);
    }

    async picture(name) {
        if (process.env.STARCRYPT_PICTURES) {
            await this.page.screenshot({ path: path.join(process.env.STARCRYPT_PICTURES, `${name}.png`) });
        }
    }
}

module.exports = { Phone, SIDEWAYS, UPRIGHT, until };
