// How often enlarged pixel art comes back as it was. BENCH_SPRITES may name a folder of small PNG
// sprites with hard masks, to use instead of drawn ones.
#include <tests/bench/measure.h>
#include <tests/support/enlarged.h>

#include <spritemask/resize/sizing.h>

#include <QDir>

using namespace spritemask;
using namespace spritemask::test;

namespace {

const Sizing automatic{.pixelSize = Sizing::anyPixelSize};

QImage nextSprite(QRandomGenerator& random) {
    static const QString folder = qEnvironmentVariable("BENCH_SPRITES");
    static const QFileInfoList files =
        folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({"*.png"});
    return files.isEmpty() ? makePixelArt(random)
                           : qtImage(files[random.bounded(files.size())].filePath());
}

void measureRecovery() {
    constexpr int casesEach = 80;
    const QStringList names{"Fractional", "Uneven", "Uneven, blurred", "Bilinear",
                            "Uneven, blurred, JPEG"};
    printTable("True pixels, 3× to 20×",
               {"Enlargement", "Cases", "Exact size", "And 97% of pixels right", "Mean error"});
    for (int damage = 0; damage < damageCount; ++damage) {
        int exact = 0;
        int good = 0;
        double errors = 0;
        for (int i = 0; i < casesEach; ++i) {
            QRandomGenerator random(benchSeed() * 10'000 + quint32(i * damageCount + damage));
            const QImage art = nextSprite(random);
            const Enlarging how = randomEnlarging(Damage(damage), random);
            const SizedFrames sized = *resizeFrames({{enlarged(art, how, random)}}, automatic);
            const Recovery recovery = recoveryOf(sized.frames.first().art, art);
            exact += int(recovery.hasExactSize);
            good += int(recovery.isGood());
            errors += recovery.meanError;
        }
        printRow({names[damage], toText(casesEach), toText(exact), toText(good),
                  figure(errors / std::max(1, exact))});
    }
}

void measureRestraint() {
    constexpr int cases = 200;
    printTable("Art that is not enlarged", {"Art", "Cases", "Left alone"});
    int sprites = 0;
    int smooth = 0;
    for (int i = 0; i < cases; ++i) {
        QRandomGenerator random(benchSeed() * 10'000 + quint32(i));
        const auto isLeftAlone = [](const QImage& art) {
            return resizeFrames({{asCutOut(art)}}, automatic)->pixelSize == 1;
        };
        sprites += int(isLeftAlone(nextSprite(random)));
        smooth += int(isLeftAlone(makeArt(Art(i % 4), {64 + i, 64 + i}, random.generate())));
    }
    printRow({"Sprites at their true size", toText(cases), toText(sprites)});
    printRow({"Drawn shapes", toText(cases), toText(smooth)});
}

void measureSpeed() {
    printTable("Time for one picture in blurred blocks of 8",
               {"Side", "True pixels", "Scale by 0.37", "16 colors"});
    for (const int side : {1024, 2048, 4096}) {
        QRandomGenerator random(benchSeed());
        const QImage art = makeKeyedSheet({side / 8 - 4, side / 8 - 4}, benchSeed())
                               .convertToFormat(QImage::Format_ARGB32);
        const QList<FinishedFrame> frames{
            {enlarged(art, {.pitch = 8, .unevenness = 0.1, .blur = 0.1}, random)}};
        const auto work = [&](const Sizing& sizing) {
            return [&frames, sizing] { resizeFrames(frames, sizing).check(); };
        };
        QStringList row{toText(side)};
        for (const double time :
             race({work(automatic), work({.scale = 0.37}), work({.colors = 16})}))
            row << figure(time, " ms");
        printRow(row);
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    measureRecovery();
    measureRestraint();
    measureSpeed();
}
