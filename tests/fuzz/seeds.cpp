#include <tests/support/check.h>
#include <tests/support/specimens.h>

#include <spritemask/codec/encode.h>

#include <QFileInfo>

// Writes the tests' specimens to FOLDER/bmp, FOLDER/tga and FOLDER/pcx.
int main(int argc, char** argv) {
    using namespace spritemask;
    const QString folder = QCoreApplication(argc, argv).arguments().value(1);
    for (const test::Specimen& specimen : test::ownFormatSpecimens({11, 3}))
        test::putFile(folder + '/' + QFileInfo(specimen.name).suffix() + '/' + specimen.name,
                      specimen.file);
    const CutOut art = CutOut::unkeyed(SourceImage::fromImage(test::picture({"r g", " k "})));
    test::putFile(folder + "/bmp/icon", encodeIcon(art, {}));
    test::putFile(folder + "/bmp/fields", encodeBmp(art.toImage()));
    test::putFile(folder + "/bmp/mask", encodeBmp(art.visible));
}
