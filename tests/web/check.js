// Declares a test of the packaged game, in the browser that STARCRYPT_BROWSER names. tools/packaging/check-web sets the
// variables.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { Phone, UPRIGHT, addProbes, holdFrames } = require('./phone.js');
const { Server } = require('./server.js');
const { gate } = require('./wait.js');

const { STARCRYPT_SITES, STARCRYPT_BROWSER: BROWSER } = process.env;
const scratch = () => fs.mkdtempSync(path.join(STARCRYPT_SITES, 'scratch-'));
const downloads = scratch();

let browser;
before(async () => {
    browser = await require(BROWSER === 'webkit' ? './webkit.js' : './puppeteer.js').launch(BROWSER, downloads);
});
after(() => browser?.close());

// `body` gets a phone, a server of its own, and a function that opens another tab. The test fails if a page has warned
// of anything that `body` has not taken as expected. `only` lists the browsers to run in, if that is not all of them.
function check(name, { size = UPRIGHT, ratio = 1, isRealTime = false, only = [BROWSER] }, body) {
    if (!only.includes(BROWSER)) {
        return;
    }
    const attempt = async () => {
        const server = await Server.start(STARCRYPT_SITES);
        server.scripts.push(addProbes, ...(isRealTime ? [] : [holdFrames]));
        server.meddle = name => /^(art|sound-)/.test(name) && gate(); // most tests need neither, so they never arrive
        const phones = [];
        const openTab = async () => {
            const phone = new Phone(await browser.openTab(), BROWSER === 'webkit' ? 1 : ratio);
            phones.push(phone);
            await phone.turn(size);
            return phone;
        };
        try {
            await body(await openTab(), server, openTab);
            for (const phone of phones) {
                assert.deepEqual(await phone.complaints(), []);
            }
        } finally {
            server.hangUp();
            for (const phone of phones) {
                await phone.tab.close();
            }
        }
    };
    // WebKitGTK has thrown from within the game's start, in fewer than one of a thousand loads and for no known cause.
    // So a test that fails in that way gets a second try, and the first error is printed.
    test(`${BROWSER}: ${name}`, context => attempt().catch(error => {
        if (BROWSER !== 'webkit' || !/could not start/.test(error.actual)) {
            throw error;
        }
        context.diagnostic(`trying again after: ${error.actual}`);
        return attempt();
    }));
}

module.exports = { BROWSER, check, downloads, scratch };
