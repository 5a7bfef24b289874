// Serves the packaged sites on 127.0.0.1 under sub-paths, with no compression, and counts what it sends. Each server
// has a port that no other has had, and so an origin whose storage is empty.
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };
const HEAD = '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';

// Returns a page that shows the game in a frame from another site, as itch.io does. The query gives the frame's
// attributes.
function framePage(origin, query) {
    const attributes = Object.entries({ allow: 'autoplay; fullscreen', ...Object.fromEntries(query) });
    return `${HEAD}<body style="margin:0"><iframe src="${origin}/game/index.html"
        ${attributes.map(([name, value]) => `${name}="${value}"`).join(' ')}
        style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`;
}

class Server {
    sent = 0;

    // Each game's page runs these functions before its own scripts.
    scripts = [];

    // This hook receives (name, response, bytes). It may wait, and returns true if it has answered in the server's
    // place.
    meddle = () => false;

    static async start(folder) {
        const server = new Server();
        server.listener = http.createServer((request, response) => server.answer(folder, request, response));
        await new Promise(resolve => server.listener.listen(0, '127.0.0.1', resolve));
        server.listener.unref(); // it keeps its port until the tests end
        server.origin = `http://127.0.0.1:${server.listener.address().port}`;
        return server;
    }

    url(site = 'game') {
        return `${this.origin}/${site}/index.html`;
    }

    framed(attributes = {}) {
        return `${this.origin.replace('127.0.0.1', 'localhost')}/frame.html?${new URLSearchParams(attributes)}`;
    }

    // Returns a page of the game's origin in which no game runs.
    get blank() {
        return `${this.origin}/blank.html`;
    }

    async answer(folder, request, response) {
        const { pathname, searchParams } = new URL(request.url, this.origin);
        const file = path.join(folder, pathname);
        response.setHeader('Content-Type', TYPES[path.extname(file)] ?? 'application/octet-stream');
        response.setHeader('Cache-Control', 'no-store');
        response.setHeader('Access-Control-Allow-Origin', '*'); // for a sandboxed frame, which has no origin
        if (pathname === '/frame.html' || pathname === '/blank.html') {
            response.end(pathname === '/frame.html' ? framePage(this.origin, searchParams) : HEAD);
        } else if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
            response.writeHead(404).end();
        } else {
            const bytes = fs.readFileSync(file);
            const scripts = this.scripts.map(script => `<script>(${script})()</script>`).join('');
            if (!(await this.meddle(path.basename(file), response, bytes))) {
                this.sent += bytes.length;
                response.end(file.endsWith('.html') ? String(bytes).replace('</head>', end => scripts + end) : bytes);
            }
        }
    }

    hangUp() {
        this.listener.closeAllConnections();
    }
}

module.exports = { Server };
