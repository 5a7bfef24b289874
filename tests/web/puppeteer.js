// Drives Chromium and Firefox through Puppeteer. webkit.js gives the same launch() and the same kind of tab.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const puppeteer = require('puppeteer-core');
const { PATIENCE_MS } = require('./wait.js');

const findProgram = name => execFileSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).trim();

class Tab {
    #fingers = [];

    constructor(page, isChromium) {
        Object.assign(this, { page, isChromium });
        page.setDefaultTimeout(PATIENCE_MS);
    }

    // Returns the game's frame, if the page has one.
    get #frame() {
        return this.page.frames().at(-1);
    }

    resize(size, ratio) {
        const phone = this.isChromium ? { isMobile: true, hasTouch: true, isLandscape: size.width > size.height } : {};
        return this.page.setViewport({ ...size, deviceScaleFactor: ratio, ...phone });
    }

    goto(url) {
        return this.page.goto(url, { waitUntil: 'load' });
    }

    // Puppeteer's own evaluate counts as a touch, and lets sound start. Only Chromium has a way round that.
    async evaluate(expression) {
        if (!this.isChromium) {
            return this.#frame.evaluate(expression);
        }
        const request = { expression, returnByValue: true, awaitPromise: true };
        const reply = await this.#frame.client.send('Runtime.evaluate', request);
        assert.equal(reply.exceptionDetails?.exception.description, undefined);
        return reply.result.value;
    }

    async press([x, y]) {
        this.#fingers.push(await this.page.touchscreen.touchStart(x, y));
    }

    move(finger, [x, y]) {
        return this.#fingers[finger].move(x, y);
    }

    async lift() {
        for (const finger of this.#fingers.splice(0)) {
            await finger.end();
        }
    }

    click([x, y]) {
        return this.page.mouse.click(x, y);
    }

    key(name, isDown) {
        return isDown ? this.page.keyboard.down(name) : this.page.keyboard.up(name);
    }

    screenshot() {
        return this.page.screenshot({ encoding: 'base64' });
    }

    show() {
        return this.page.bringToFront();
    }

    close() {
        return this.page.close();
    }
}

function optionsFor(name, downloads) {
    if (name === 'firefox') {
        const extraPrefsFirefox = {
            'dom.w3c_touch_events.enabled': 1,
            'browser.download.folderList': 2,
            'browser.download.dir': downloads,
            'browser.download.alwaysOpenPanel': false,
        };
        return { browser: 'firefox', executablePath: findProgram('firefox-esr'), extraPrefsFirefox };
    }
    const args = ['--disable-quic', '--disable-component-update', '--enable-unsafe-swiftshader',
        '--use-angle=swiftshader', '--autoplay-policy=document-user-activation-required', '--site-per-process',
        ...(process.getuid() === 0 ? ['--no-sandbox'] : [])];
    const downloadBehavior = { policy: 'allow', downloadPath: downloads };
    return { executablePath: findProgram('chromium'), pipe: true, args, downloadBehavior };
}

// What the player downloads goes to the folder `downloads`.
async function launch(name, downloads) {
    const limits = { timeout: PATIENCE_MS, protocolTimeout: PATIENCE_MS };
    const browser = await puppeteer.launch({ ...optionsFor(name, downloads), ...limits });
    return {
        openTab: async () => new Tab(await browser.newPage(), name === 'chromium'),
        close: () => browser.close(),
    };
}

module.exports = { launch };
