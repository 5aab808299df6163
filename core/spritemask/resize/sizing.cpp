#include <spritemask/resize/sizing.h>

namespace spritemask {

Result<SizedFrames> resizeFrames(const QList<FinishedFrame>& frames, const Sizing&,
                                 const Progress&) {
    return SizedFrames{frames};
}

} // namespace spritemask
