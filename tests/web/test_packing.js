// Checks that bytes survive being packed into localStorage, and take little of its quota.
const assert = require('node:assert/strict');
const { check } = require('./check.js');

check('any bytes come back from localStorage, at 15 bits a character', {}, async (phone, server) => {
    await phone.open(server.url());
    const results = await phone.run(async ({ document, localStorage }) => {
        const { bytesToText, textToBytes } = await import(new URL('packing.js', document.querySelector('img').src));
        const everyPair = Uint8Array.from({ length: 1 << 17 }, (_, at) => (at % 2 ? at >> 1 : at >> 9));
        const short = fill => Array.from({ length: 32 }, (_, length) => new Uint8Array(length).fill(fill));
        return [everyPair, ...short(0), ...short(255)].map(bytes => {
            localStorage.setItem('packed', bytesToText(bytes));
            const text = localStorage.getItem('packed');
            return [bytes.length, text.length, textToBytes(text).join() === bytes.join()];
        });
    });
    assert.deepEqual(results, results.map(([length]) => [length, 1 + Math.ceil((length * 8) / 15), true]));
});
