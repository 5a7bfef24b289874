// Serves the packaged sites on 127.0.0.1 under sub-paths, with no compression, and counts what it sends.
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };

// As itch.io shows a game.
const FRAME = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <body style="margin:0"><iframe src="/game/index.html" allow="autoplay; fullscreen"
    style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`;

// `server.meddle(name, response, bytes)` may wait, and gives true if it has answered in the server's place.
async function serve(folder) {
    const server = { sent: 0, meddle: () => false };
    const listener = http.createServer(async (request, response) => {
        const name = new URL(request.url, server.origin).pathname;
        const file = path.join(folder, name);
        if (name === '/frame.html') {
            response.writeHead(200, { 'Content-Type': 'text/html' }).end(FRAME);
        } else if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
            response.writeHead(404).end();
        } else {
            const bytes = fs.readFileSync(file);
            response.setHeader('Content-Type', TYPES[path.extname(file)] ?? 'application/octet-stream');
            if (!(await server.meddle(path.basename(name), response, bytes))) {
                server.sent += bytes.length;
                response.end(bytes);
            }
        }
    });
    await new Promise(resolve => listener.listen(0, '127.0.0.1', resolve));
    server.origin = `http://127.0.0.1:${listener.address().port}`;
    server.close = () => {
        listener.closeAllConnections();
        listener.close();
    };
    return server;
}

module.exports = { serve };
