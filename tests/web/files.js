// Moves files between the page and the desktop, and runs the desktop's simulator on them.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { BROWSER, downloads, scratch } = require('./check.js');
const { until } = require('./wait.js');

// Returns the state in which starcrypt-sim ends. It throws if the program fails.
const simulate = (...values) =>
    JSON.parse(execFileSync(process.env.STARCRYPT_SIM, values.map(String), { encoding: 'utf8' }));

// Returns the path of the save.json of the only game in a desktop's save folder.
const desktopStore = folder => path.join(folder, 'games', fs.readdirSync(path.join(folder, 'games'))[0], 'save.json');

// Runs in the page. WebKitGTK would wait for a person to choose a folder, so the link's file is read here instead.
function catchDownloads() {
    window.download = null;
    HTMLAnchorElement.prototype.click = async function () {
        const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
        const base64 = btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''));
        window.download = { name: this.download, base64 };
    };
}

// Taps for a download, moves the file to a new folder, and returns its path.
async function download(phone, label) {
    if (BROWSER === 'webkit') {
        await phone.run(catchDownloads);
    }
    await phone.tap(label);
    if (BROWSER === 'webkit') {
        const { name, base64 } = await until('the download', () => phone.run(window => window.download));
        fs.writeFileSync(path.join(downloads, name), base64, 'base64');
    }
    // A browser writes to a file with another ending first, and Firefox puts an empty one in the place meanwhile.
    const name = await until('the download', () => fs.readdirSync(downloads).find(name =>
        /^\w.*\.json$/.test(name) && fs.statSync(path.join(downloads, name), { throwIfNoEntry: false })?.size > 0));
    const file = path.join(scratch(), name);
    fs.renameSync(path.join(downloads, name), file);
    return file;
}

// Only Chromium lets a test answer its dialog for choosing a file.
async function openFile(phone, file) {
    if (BROWSER === 'chromium') {
        const [chooser] = await Promise.all([phone.tab.page.waitForFileChooser(), phone.tap('Open a file')]);
        await chooser.accept([file]);
    } else {
        await phone.drop(file);
    }
}

module.exports = { desktopStore, download, openFile, simulate };
