// The tests never wait for a time, only for a state. The limit is far beyond what a slow machine needs.
const assert = require('node:assert/strict');
const { setTimeout: sleep } = require('node:timers/promises');

const PATIENCE_MS = Number(process.env.STARCRYPT_PATIENCE ?? 300) * 1000;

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

// A promise, with the function that keeps it.
function gate() {
    let open;
    return Object.assign(new Promise(resolve => (open = resolve)), { open });
}

module.exports = { PATIENCE_MS, gate, until };
