#include <tests/support/check.h>

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace spritemask::test;

namespace {

QStringList sourcesIn(const QString& folder) {
    QStringList paths;
    for (QDirIterator files(sourcePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    return paths;
}

QStringList capturesIn(const QString& path, const char* pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern).globalMatch(bytesOfFile(path)))
        found << match.captured(1);
    return found;
}

} // namespace

// The linker would allow any of what this forbids.
class LayersTest : public QObject {
    Q_OBJECT
private slots:
    void includesRunOneWay() {
        const QString core = "base image codec key blit sheet resize project render export ";
        const QList<std::pair<QString, QString>> allowed{
            {"core/spritemask/base", "base"},
            {"core/spritemask/image", "base image"},
            {"core/spritemask/codec", "base image codec"},
            {"core/spritemask/key", "base image key"},
            {"core/spritemask/blit", "base image blit"},
            {"core/spritemask/sheet", "base image sheet"},
            {"core/spritemask/resize", "base image codec resize"},
            {"core/spritemask/project", "base image codec key blit sheet resize project"},
            {"core/spritemask/render", "base image codec key blit sheet resize project render"},
            {"core/spritemask/export", core},
            {"app/cli", core},
            {"ui/document", core + "document"},
            {"ui/canvas", core + "document canvas"},
            {"ui/widgets", core + "document widgets"},
            {"ui/tools", core + "document canvas tools"},
            {"ui/panels", core + "document canvas tools widgets panels"}};
        for (const auto& [folder, layers] : allowed) {
            QVERIFY(!sourcesIn(folder).isEmpty());
            for (const QString& path : sourcesIn(folder))
                for (const QString& layer : capturesIn(path, "#include <(?:spritemask|ui)/(\\w+)/"))
                    QVERIFY2(layers.split(' ').contains(layer),
                             qPrintable(path + " includes " + layer));
        }
    }

    void aPanelIncludesOnlyItsOwnParts() {
        for (const QString& path : sourcesIn("ui/panels"))
            for (const QString& feature : capturesIn(path, "#include <ui/panels/([a-z]+)"))
                QVERIFY2(QFileInfo(path).fileName().startsWith(feature + '_'), qPrintable(path));
    }

    void theCoreAndTheCommandLineNeedNoDisplay() {
        for (const QString& path : sourcesIn("core") + sourcesIn("app/cli"))
            QCOMPARE(
                capturesIn(path,
                           R"(\b(QtWidgets|QWidget|QPixmap|QBitmap|QGuiApplication|Q_OBJECT)\b)"),
                QStringList());
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
