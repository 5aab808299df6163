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

/// Ours, ours on AVX2, SDL2, QPainter and pixman, each drawing the background and then the sprites.
QList<double> raceScene(int count, int side) {
    QRandomGenerator random(benchSeed() + count + side);
    constexpr int kinds = 24;
    std::vector<std::unique_ptr<Prepared>> sprites(kinds);
    for (int i = 0; i < kinds; ++i)
        sprites[i] =
            std::make_unique<Prepared>(makeFigure({side, side}, 0.15 + 0.8 * i / kinds, random));
    std::vector<std::pair<const Prepared*, QPoint>> placements(count);
    for (auto& [sprite, at] : placements) {
        sprite = sprites[random.bounded(kinds)].get();
        at.setX(random.bounded(screenSize.width()) - side / 2);
        at.setY(random.bounded(screenSize.height()) - side / 2);
    }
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
        for (const auto& [sprite, at] : placements) {
            SDL_Rect target{at.x(), at.y(), side, side};
            SDL_BlitSurface(sprite->sdl.get(), nullptr, sdlCanvas.get(), &target);
        }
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
