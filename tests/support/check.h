#pragma once

#include <spritemask/image/source_image.h>
#include <spritemask/key/recipe.h>

#include <QTemporaryDir>

// What most tests need: files, programs, and comparisons that say what differs.
namespace spritemask::test {

/// Below the repository's root.
QString sourcePath(const QString& path);
QString dataPath(const QString& path);
QString samplePath(const QString& name);
/// Empty if the public files are not at hand.
QString publicPath(const QString& path);
QString programPath(const QString& name);

QByteArray bytesOfFile(const QString& path);
/// Returns the path.
QString putFile(const QString& path, const QByteArray& bytes);
/// Read by Qt, so independently of the code under test.
QImage qtImage(const QString& path);
QImage qtImageFrom(const QByteArray& file);
QByteArray qtEncoded(const QImage& image, const char* format, int quality = -1);

/// Empty if the pictures are alike. Colors under alpha 0 do not count.
QString difference(const QImage& actual, const QImage& expected, int tolerance = 0);
QImage cutOutOf(const SourceImage& source, const Recipe& recipe);

/// Rows of equal length: '.' is magenta, ' ' transparent black, and k, w, r, g, b and y are colors.
QImage picture(const QStringList& rows);
/// '#' where the image's alpha is 128 or more, '.' elsewhere.
QStringList silhouette(const QImage& image);

struct Run {
    int status = -1;
    QString output;
    QString errors;
};
Run run(const QString& program, const QStringList& arguments, const QString& folder = {});

/// A temporary folder with the sample art in it.
class Folder : public QTemporaryDir {
public:
    Folder();
    QString operator/(const QString& name) const { return filePath(name); }
    /// Every file below it, sorted.
    QStringList files() const;
    Run cli(const QStringList& arguments) const {
        return run(programPath("spritemask-cli"), arguments, path());
    }
};

/// Runs a check once for each instruction set that this processor has.
void forEachSimdTarget(const std::function<void()>& check);

} // namespace spritemask::test

#define VERIFY_OK(result)                                                                          \
    do {                                                                                           \
        const auto& checked = (result);                                                            \
        QVERIFY2(checked, checked ? "" : qPrintable(checked.error().message));                     \
    } while (false)
#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& whole = (text);                                                             \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                         \
    } while (false)
#define VERIFY_FAILS(result, part)                                                                 \
    do {                                                                                           \
        const auto& checked = (result);                                                            \
        QVERIFY(!checked);                                                                         \
        VERIFY_CONTAINS(checked.error().message, part);                                            \
    } while (false)
#define COMPARE_PIXELS(...) QCOMPARE(spritemask::test::difference(__VA_ARGS__), QString())
