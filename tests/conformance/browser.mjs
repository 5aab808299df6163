// Serves the current folder on the loopback interface, opens a page in headless Chromium, and saves
// the picture that the page posts back.
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { buffer } from "node:stream/consumers";

const [page, picture] = process.argv.slice(2);
const types = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };
let browser;

function finish(problem) {
    if (problem) console.error(`${page}: ${problem}`);
    browser.kill();
    process.exit(problem ? 1 : 0);
}

const server = createServer(async (request, response) => {
    if (request.method === "POST") {
        const body = (await buffer(request)).toString();
        if (!body.startsWith("data:")) finish(body);
        writeFileSync(picture, Buffer.from(body.split(",")[1], "base64"));
        finish();
    }
    const file = join(".", join("/", request.url));
    response.writeHead(existsSync(file) ? 200 : 404, { "Content-Type": types[extname(file)] ?? "text/plain" });
    response.end(existsSync(file) ? readFileSync(file) : "");
});

server.listen(0, "127.0.0.1", () => {
    browser = spawn("chromium", [
        "--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run",
        "--disable-background-networking", "--disable-component-update", "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", `--user-data-dir=${mkdtempSync("out/profile-")}`,
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        `http://127.0.0.1:${server.address().port}/${page}`,
    ], { stdio: "ignore" });
    setTimeout(() => finish("no picture within a minute"), 60_000);
});
