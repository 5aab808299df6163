// Loads the exports in the current folder as a Win32 program would, and saves what GDI draws.
#include <windows.h>

#include <stdio.h>

static HDC canvas;
static int width;
static int height;

static HANDLE load(const char* file, UINT type, UINT flags) {
    HANDLE image = LoadImageA(nullptr, file, type, 0, 0, LR_LOADFROMFILE | flags);
    if (image == nullptr) {
        printf("LoadImage refused %s\n", file);
        exit(1);
    }
    return image;
}

static HDC contextWith(HBITMAP bitmap) {
    HDC context = CreateCompatibleDC(nullptr);
    SelectObject(context, bitmap);
    return context;
}

static void clear(void) {
    const RECT all = {0, 0, width, height};
    FillRect(canvas, &all, CreateSolidBrush(RGB(0x33, 0x99, 0xcc)));
}

static void saveAndClear(const char* name) {
    FILE* file = fopen(name, "w");
    fprintf(file, "P3\n%d %d\n255\n", width, height);
    for (int i = 0; i < width * height; ++i) {
        const COLORREF color = GetPixel(canvas, i % width, i / width);
        fprintf(file, "%d %d %d\n", GetRValue(color), GetGValue(color), GetBValue(color));
    }
    fclose(file);
    clear();
}

int main(void) {
    HBITMAP mask = load("mask.bmp", IMAGE_BITMAP, LR_MONOCHROME);
    BITMAP facts;
    GetObject(mask, sizeof facts, &facts);
    width = facts.bmWidth;
    height = facts.bmHeight;
    const BITMAPINFO format = {.bmiHeader = {.biSize = sizeof(BITMAPINFOHEADER),
                                             .biWidth = width,
                                             .biHeight = height,
                                             .biPlanes = 1,
                                             .biBitCount = 24}};
    canvas = contextWith(CreateDIBSection(nullptr, &format, DIB_RGB_COLORS, nullptr, nullptr, 0));
    clear();

    HDC blacked = contextWith(load("blacked.bmp", IMAGE_BITMAP, LR_CREATEDIBSECTION));
    const DWORD leaveDestination = 0x00aa0029;
    MaskBlt(canvas, 0, 0, width, height, blacked, 0, 0, mask, 0, 0,
            MAKEROP4(leaveDestination, SRCCOPY));
    saveAndClear("MaskBlt.ppm");

    BitBlt(canvas, 0, 0, width, height, contextWith(mask), 0, 0, SRCAND);
    BitBlt(canvas, 0, 0, width, height, blacked, 0, 0, SRCPAINT);
    saveAndClear("BitBlt.ppm");

    HDC keyed = contextWith(load("keyed.bmp", IMAGE_BITMAP, LR_CREATEDIBSECTION));
    TransparentBlt(canvas, 0, 0, width, height, keyed, 0, 0, width, height, RGB(0, 255, 0));
    saveAndClear("TransparentBlt.ppm");

    // The file has straight alpha, and AlphaBlend takes it premultiplied.
    HBITMAP alpha = load("alpha.bmp", IMAGE_BITMAP, LR_CREATEDIBSECTION);
    GetObject(alpha, sizeof facts, &facts);
    BYTE* bytes = facts.bmBits;
    for (int i = 0; i < 4 * width * height; ++i)
        if (i % 4 != 3)
            bytes[i] = (BYTE)(bytes[i] * bytes[i | 3] / 255);
    const BLENDFUNCTION blend = {AC_SRC_OVER, 0, 255, AC_SRC_ALPHA};
    AlphaBlend(canvas, 0, 0, width, height, contextWith(alpha), 0, 0, width, height, blend);
    saveAndClear("AlphaBlend.ppm");

    HICON icon = load("car.ico", IMAGE_ICON, 0);
    DrawIconEx(canvas, 0, 0, icon, 0, 0, 0, nullptr, DI_NORMAL);
    saveAndClear("Icon.ppm");

    ICONINFO parts;
    GetIconInfo(icon, &parts);
    BitBlt(canvas, 0, 0, width, height, contextWith(parts.hbmMask), 0, 0, SRCAND);
    BitBlt(canvas, 0, 0, width, height, contextWith(parts.hbmColor), 0, 0, SRCINVERT);
    saveAndClear("IconMask.ppm");

    HCURSOR cursor = load("car.cur", IMAGE_CURSOR, 0);
    DrawIconEx(canvas, 0, 0, cursor, 0, 0, 0, nullptr, DI_NORMAL);
    saveAndClear("Cursor.ppm");
    GetIconInfo(cursor, &parts);
    return !parts.fIcon && parts.xHotspot == 7 && parts.yHotspot == 9 ? 0 : 1;
}
