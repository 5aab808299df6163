#include <tests/support/check.h>

#include <spritemask/project/project_file.h>

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

QStringList pages() {
    QStringList paths{sourcePath("README.md")};
    for (const QFileInfo& page : QDir(sourcePath("docs")).entryInfoList({"*.md"}))
        paths << page.filePath();
    return paths;
}

QStringList capturesIn(const QString& text, const char* pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

QString helpOfAll(const Folder& folder) {
    QString help = folder.cli({"--help"}).output;
    for (const char* command : {"export", "compose", "info", "build"})
        help += folder.cli({command, "--help"}).output;
    return help;
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT
private slots:
    void everyExampleRuns() {
        const Folder folder;
        putFile(folder / "art/car.bmp", bytesOfFile(folder / "car.bmp"));
        putFile(folder / "car.jpg", qtEncoded(qtImage(folder / "car.bmp"), "jpeg", 80));
        QString text = helpOfAll(folder);
        for (const QString& page : pages())
            text += bytesOfFile(page);
        // A synopsis has a word in capitals, and --watch never ends.
        const QStringList examples = capturesIn(
            text, R"(^ *spritemask-cli ((?![^\n]*(?:INPUT|PROJECT|BACKGROUND|--watch)).*)$)");
        QVERIFY(examples.size() > 20);
        for (QString example : examples) {
            const Run result = folder.cli(QProcess::splitCommand(example.replace('\'', '"')));
            QVERIFY2(result.status == 0, qPrintable(example + '\n' + result.errors));
        }
    }

    void theProjectFileExampleOpens() {
        const QStringList blocks =
            capturesIn(bytesOfFile(sourcePath("docs/project-file.md")), "```json\n([^`]*)```");
        QCOMPARE(blocks.size(), 1);
        VERIFY_OK(projectFromJson(blocks.first().toUtf8(), samplePath({})));
    }

    void everyOptionIsInTheManualAndTheManPage() {
        const QString manual = bytesOfFile(sourcePath("docs/command-line.md"));
        const QString man =
            QString(bytesOfFile(sourcePath("resources/linux/spritemask-cli.1"))).remove('\\');
        const QStringList options = capturesIn(helpOfAll(Folder()), "^  (?:-., )?(--[a-z-]+)");
        QVERIFY(options.size() > 25);
        for (const QString& option : options)
            QVERIFY2(manual.contains(option) && man.contains(option), qPrintable(option));
    }

    void linksLeadSomewhere() {
        for (const QString& page : pages())
            for (const QString& target :
                 capturesIn(bytesOfFile(page), R"(\]\((?!https?:)([^)#]+))"))
                QVERIFY2(QFileInfo(page).dir().exists(target), qPrintable(page + ": " + target));
    }

    void bothProgramsTellTheirVersion() {
        for (const char* program : {"spritemask", "spritemask-cli"})
            VERIFY_CONTAINS(run(programPath(program), {"--version"}).output,
                            QRegularExpression(R"(^spritemask\S* \d+\.\d+\.\d+)"));
    }
};

QTEST_GUILESS_MAIN(DocsTest)
#include "docs_test.moc"
