#pragma once

#include <QImage>
#include <QRandomGenerator>

namespace spritemask::test {

/// Small pictures with known alpha, put together from real icons and sprites and from drawn shapes.
class LessonArt {
public:
    static constexpr int side = 64;

    /// Each folder of PNGs is drawn on equally often.
    explicit LessonArt(const QStringList& folders);

    /// A picture that is not hard-edged as a whole still has some such pieces.
    QImage make(QRgb key, bool isHardEdged, QRandomGenerator& random) const;

private:
    QList<QList<QImage>> m_sets;
};

inline bool happens(int percent, QRandomGenerator& random) {
    return random.bounded(100) < percent;
}

} // namespace spritemask::test
