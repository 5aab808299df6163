#include <tests/support/check.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>

#include <QBuffer>
#include <QDirIterator>
#include <QProcess>

#include <hwy/targets.h>

namespace spritemask::test {

QString sourcePath(const QString& path) {
    // A cross build's folder has no drive letter.
    static const QString root = QFileInfo(SOURCE_DIR).absoluteFilePath();
    return root + '/' + path;
}
QString dataPath(const QString& path) {
    return sourcePath("tests/data/" + path);
}
QString samplePath(const QString& name) {
    return sourcePath("resources/samples/" + name);
}

QString programPath(const QString& name) {
    const QString bundled = PROGRAM_DIR "/" + name + ".app/Contents/MacOS/" + name;
    return QFile::exists(bundled) ? bundled : PROGRAM_DIR "/" + name;
}

QString publicPath(const QString& path) {
    const QString folder = qEnvironmentVariable("SPRITEMASK_PUBLIC_DATA");
    return folder.isEmpty() ? QString() : folder + '/' + path;
}

QByteArray bytesOfFile(const QString& path) {
    const auto bytes = readFile(path);
    return bytes ? *bytes : bytes.error().message.toUtf8();
}

QString putFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, bytes).check();
    return path;
}

QImage qtImageFrom(const QByteArray& file) {
    return QImage::fromData(file).convertToFormat(QImage::Format_ARGB32);
}
QImage qtImage(const QString& path) {
    return qtImageFrom(bytesOfFile(path));
}

QByteArray qtEncoded(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

QString difference(const QImage& actual, const QImage& expected, int tolerance) {
    if (expected.isNull() || actual.size() != expected.size())
        return filled("the size is %1, not %2", actual.size(), expected.size());
    const QImage a = actual.convertToFormat(QImage::Format_ARGB32);
    const QImage b = expected.convertToFormat(QImage::Format_ARGB32);
    const Rows<const QRgb> got(a);
    const Rows<const QRgb> wanted(b);
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = got[y][x];
            const QRgb q = wanted[y][x];
            if (p != q && !(isClear(p) && isClear(q)) &&
                std::max(colorDistance(p, q), std::abs(qAlpha(p) - qAlpha(q))) > tolerance)
                return QString::asprintf("%d,%d is %08x, not %08x", x, y, p, q);
        }
    }
    return {};
}

QImage cutOutOf(const SourceImage& source, const Recipe& recipe) {
    return buildCutOut(source, recipe).toImage();
}

QImage picture(const QStringList& rows) {
    const QHash<QChar, QRgb> colors{{'.', magenta},    {' ', 0},          {'k', black},
                                    {'w', white},      {'r', 0xffff0000}, {'g', 0xff00ff00},
                                    {'b', 0xff0000ff}, {'y', 0xffffff00}};
    QImage image(int(rows.first().size()), int(rows.size()), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, colors[rows[y][x]]);
    return image;
}

QStringList silhouette(const QImage& image) {
    QStringList rows(image.height());
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            rows[y] += qAlpha(image.pixel(x, y)) >= 128 ? '#' : '.';
    return rows;
}

Run run(const QString& program, const QStringList& arguments, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        return {-1, {}, process.errorString()};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

Folder::Folder() {
    for (const QFileInfo& file : QDir(samplePath({})).entryInfoList(QDir::Files))
        putFile(filePath(file.fileName()), bytesOfFile(file.filePath()));
}

QStringList Folder::files() const {
    QStringList names;
    for (QDirIterator each(path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         each.hasNext();)
        names << QDir(path()).relativeFilePath(each.next());
    names.sort();
    return names;
}

void forEachSimdTarget(const std::function<void()>& check) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace spritemask::test
