// Packs a folder of PNGs with free-tex-packer, and prints the least area that any of its methods needs.
const { packAsync } = require("free-tex-packer-core");
const { readdirSync, readFileSync } = require("node:fs");

const folder = process.argv[2];
const images = readdirSync(folder).map(name => ({ path: name, contents: readFileSync(`${folder}/${name}`) }));
// Its padding lies on every side of a frame, so 1 leaves our gap of 2. Its outer rim is not counted.
const options = { width: 4096, height: 4096, padding: 1, allowRotation: false, exporter: "JsonHash" };

Promise.all(["MaxRectsBin", "MaxRectsPacker", "OptimalPacker"].map(packer => packAsync(images, { ...options, packer })))
    .then(results => results.map(files => JSON.parse(files.find(file => file.name.endsWith(".json")).buffer).meta.size))
    .then(sizes => console.log(Math.min(...sizes.map(({ w, h }) => (w - 2) * (h - 2)))));
