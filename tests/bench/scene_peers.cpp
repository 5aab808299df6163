#include <tests/bench/peers.h>

#include <tests/bench/measure.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/sprite.h>

#include <QPainter>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <pixman.h>

#include <cmath>

namespace spritemask::test {
namespace {

constexpr QSize screenSize(1920, 1080);

using Surface = std::shared_ptr<SDL_Surface>;
using PixmanImage = std::shared_ptr<pixman_image_t>;

Surface surfaceOn(QImage& image) {
    return {SDL_CreateRGBSurfaceWithFormatFrom(image.bits(), image.width(), image.height(), 32,
                                               int(image.bytesPerLine()), SDL_PIXELFORMAT_XRGB8888),
            SDL_FreeSurface};
}

PixmanImage pixmanOn(QImage& image, pixman_format_code_t format) {
    return {pixman_image_create_bits(format, image.width(), image.height(), Rows<quint32>(image)[0],
                                     int(image.bytesPerLine())),
            pixman_image_unref};
}

/// One sprite, prepared beforehand in the form that suits each library best.
struct Prepared {
    explicit Prepared(const QImage& art)
        : keyed(flattened(art, magenta)),
          premultiplied(art.convertToFormat(QImage::Format_ARGB32_Premultiplied)),
          ours(SourceImage::fromImage(keyed)), sdl(surfaceOn(keyed)),
          pixman(pixmanOn(premultiplied, PIXMAN_a8r8g8b8)) {
        SDL_SetColorKey(sdl.get(), SDL_TRUE, magenta);
        SDL_SetSurfaceRLE(sdl.get(), 1);
    }

    QImage keyed;
    QImage premultiplied;
    Sprite ours;
    Surface sdl;
    PixmanImage pixman;
};

/// Sprites from sparse to dense, at random places on the screen.
struct Crowd {
    Crowd(int count, int side) : placements(count) {
        QRandomGenerator random(benchSeed() + count + side);
        constexpr int kinds = 24;
        for (int i = 0; i < kinds; ++i)
            sprites.push_back(std::make_unique<Prepared>(
                makeFigure({side, side}, 0.15 + 0.8 * i / kinds, random)));
        for (auto& [sprite, at] : placements) {
            sprite = sprites[random.bounded(kinds)].get();
            at.setX(random.bounded(screenSize.width()) - side / 2);
            at.setY(random.bounded(screenSize.height()) - side / 2);
        }
    }

    void drawWithSdl(const Surface& canvas) const {
        for (const auto& [sprite, at] : placements) {
            SDL_Rect target{at.x(), at.y(), 0, 0};
            SDL_BlitSurface(sprite->sdl.get(), nullptr, canvas.get(), &target);
        }
    }

    std::vector<std::unique_ptr<Prepared>> sprites;
    std::vector<std::pair<const Prepared*, QPoint>> placements;
};

/// Ours, ours on AVX2, SDL2, QPainter and pixman, each drawing the background and then the sprites.
QList<double> raceScene(int count, int side) {
    const Crowd crowd(count, side);
    const auto& placements = crowd.placements;
    const QImage background = makeKeyedSheet(screenSize, 7);
    const CutOut backdrop = CutOut::unkeyed(SourceImage::fromImage(background));
    QImage canvas(screenSize, QImage::Format_RGB32);
    const Surface sdlCanvas = surfaceOn(canvas);
    const PixmanImage pixmanCanvas = pixmanOn(canvas, PIXMAN_x8r8g8b8);
    const auto clear = [&] {
        std::memcpy(canvas.bits(), background.constBits(), std::size_t(canvas.sizeInBytes()));
    };

    const Work ours = [&] {
        std::vector<Blit> blits{{&backdrop}};
        blits.reserve(placements.size() + 1);
        for (const auto& [sprite, at] : placements)
            blits.push_back(sprite->ours.blit(at));
        draw(canvas, blits);
    };
    const Work sdl = [&] {
        clear();
        crowd.drawWithSdl(sdlCanvas);
    };
    const Work qt = [&] {
        clear();
        QPainter painter(&canvas);
        for (const auto& [sprite, at] : placements)
            painter.drawImage(at, sprite->premultiplied);
    };
    const Work pixman = [&] {
        clear();
        for (const auto& [sprite, at] : placements)
            pixman_image_composite32(PIXMAN_OP_OVER, sprite->pixman.get(), nullptr,
                                     pixmanCanvas.get(), 0, 0, 0, 0, at.x(), at.y(), side, side);
    };

    ours();
    const QImage expected = canvas.copy();
    for (const Work& peer : {sdl, qt, pixman}) {
        canvas.fill(0U);
        peer();
        mustAgree(expected, canvas, "a scene peer");
    }
    const QList<double> times = race({ours, sdl, qt, pixman});
    return QList{times[0], onAvx2([&] { return race({ours}, 0.3)[0]; })} + times.mid(1);
}

} // namespace

Duel raceDrawCalls(int side) {
    const Crowd crowd(2000, side);
    QImage canvas = makeKeyedSheet(screenSize, 7).convertToFormat(QImage::Format_RGB32);
    QImage theirs = canvas.copy();
    const Surface sdlCanvas = surfaceOn(theirs);
    const Work ours = [&] {
        for (const auto& [sprite, at] : crowd.placements)
            draw(canvas, sprite->ours.blit(at));
    };
    const QList<double> times = race({ours, [&] { crowd.drawWithSdl(sdlCanvas); }});
    mustAgree(canvas, theirs, "SDL2");
    return {.ours = times[0], .theirs = times[1]};
}

void raceScenes() {
    printTable("1080p scene", {"Sprites", "SpriteMask", "SDL2 with RLE", "QPainter", "pixman",
                               "On AVX2", "SDL2 to AVX2"});
    const QList<std::pair<int, int>> scenes{
        {10'000, 16}, {200, 64}, {1000, 64}, {10'000, 64}, {500, 256}};
    double best = 0;
    double avx2 = 0;
    for (const auto& [count, side] : scenes) {
        const QList<double> t = raceScene(count, side);
        printRow({filled("%1 of %2", count, side) + "²", figure(t[0], " ms"), ratio(t[2] / t[0]),
                  ratio(t[3] / t[0]), ratio(t[4] / t[0]), figure(t[1], " ms"), ratio(t[2] / t[1])});
        best += std::log(t[2] / t[0]) / double(scenes.size());
        avx2 += std::log(t[2] / t[1]) / double(scenes.size());
    }
    printRow({"Geometric mean", "", ratio(std::exp(best)), "", "", "", ratio(std::exp(avx2))});
}

} // namespace spritemask::test
