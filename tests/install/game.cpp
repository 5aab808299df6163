#include <spritemask/project/sprite.h>

int main() {
    QImage canvas("road.bmp");
    auto sprite = spritemask::Sprite::load("car.bmp"); // magenta unless told otherwise
    if (!sprite)
        qFatal("%s", sprite.error().what());
    sprite->draw(canvas, {100, 100});
    return canvas.save("game.png") ? 0 : 1;
}
