// Reads a libGDX atlas with Spine's runtime, and prints the ImageMagick steps that lay its regions out.
import { TextureAtlas } from "@esotericsoftware/spine-core";
import { readFileSync } from "node:fs";

for (const region of new TextureAtlas(readFileSync(process.argv[2], "utf8")).regions) {
    const x = (region.index % 3) * 32 + region.offsetX;
    const y = Math.floor(region.index / 3) * 32 + region.originalHeight - region.offsetY - region.height;
    const crop = `${region.width}x${region.height}+${region.x}+${region.y}`;
    console.log(`out/${region.page.name}[${crop}] -geometry +${x}+${y} -composite`);
}
