// Prints an XBM file, as libX11 reads it, as a plain PBM.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <stdio.h>

int main(int argc, char** argv) {
    unsigned width = 0;
    unsigned height = 0;
    unsigned char* bits = nullptr;
    if (argc != 2 ||
        XReadBitmapFileData(argv[1], &width, &height, &bits, nullptr, nullptr) != BitmapSuccess)
        return 1;
    printf("P1\n%u %u\n", width, height);
    for (unsigned y = 0; y < height; ++y)
        for (unsigned x = 0; x < width; ++x)
            printf("%d\n", bits[y * ((width + 7) / 8) + x / 8] >> x % 8 & 1);
    XFree(bits);
    return 0;
}
