#pragma once

namespace spritemask::test {

void raceScenes();

} // namespace spritemask::test
