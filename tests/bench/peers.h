#pragma once

namespace spritemask::test {

void raceScenes();

/// The median milliseconds of ours and of a peer, for the same work.
struct Duel {
    double ours = 0;
    double theirs = 0;
};

/// Against SDL2 with RLE, each with one call for each of 2,000 square sprites on a 1080p canvas.
Duel raceDrawCalls(int side);

} // namespace spritemask::test
