#include <tests/support/check.h>
#include <tests/support/specimens.h>
#include <tests/support/tiff.h>

#include <spritemask/codec/encode.h>

#include <QCoreApplication>
#include <QFileInfo>

// Writes the tests' specimens to a folder in FOLDER for each format.
int main(int argc, char** argv) {
    using namespace spritemask;
    const QString folder = QCoreApplication(argc, argv).arguments().value(1);
    for (const test::Specimen& specimen : test::ownFormatSpecimens({11, 3}))
        test::putFile(folder + '/' + QFileInfo(specimen.name).suffix() + '/' + specimen.name,
                      specimen.file);
    for (const QString& path :
         {test::samplePath("sample.spritemask"), test::dataPath("projects/version1.spritemask"),
          test::dataPath("projects/version2.spritemask")})
        test::putFile(folder + "/project/" + QFileInfo(path).fileName(), test::bytesOfFile(path));
    const CutOut art = CutOut::unkeyed(SourceImage::fromImage(test::picture({"r g", " k "})));
    test::putFile(folder + "/bmp/icon", encodeIcon(art, {}));
    test::putFile(folder + "/bmp/fields", encodeBmp(art.toImage()));
    test::putFile(folder + "/bmp/mask", encodeBmp(art.visible));
    const QImage image = art.toImage();
    test::putFile(
        folder + "/apng/layers",
        test::animatedPngOf({{.image = image, .disposal = 2},
                             {.image = image.copy(0, 0, 2, 1), .corner = {1, 1}, .blends = true}}));
    using Layout = test::TiffLayout;
    const QList<Layout> layouts{
        {.extra = Layout::Extra::Alpha},
        {.colors = Layout::Colors::Palette,
         .extra = Layout::Extra::Alpha,
         .bits = 4,
         .isTiled = true},
        {.colors = Layout::Colors::Cmyk, .bits = 16, .isPlanar = true, .isBigTiff = true}};
    for (int i = 0; i < layouts.size(); ++i)
        test::putFile(folder + "/tiff/" + QString::number(i), test::tiffOf(image, layouts[i]));
}
