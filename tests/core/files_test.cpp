#include <tests/support/check.h>

#include <spritemask/codec/files.h>

#include <QTest>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace spritemask;
using namespace spritemask::test;

class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void missingFoldersAreMade() {
        const Folder folder;
        VERIFY_OK(writeFile(folder / "a/b/c.bin", QByteArray("new")));
        QCOMPARE(bytesOfFile(folder / "a/b/c.bin"), "new");
    }

    void anyExceptionBecomesAResult() {
        VERIFY_FAILS(attempt([] { throw std::out_of_range("far away"); }), "far away");
    }

    void anUnwritableTargetIsNamed() {
        const Folder folder;
        VERIFY_FAILS(writeFile(folder / "car.bmp/out.png", QByteArray("x")),
                     "out.png: cannot make the folder");
        QVERIFY(QDir(folder.path()).mkdir("taken.png"));
        VERIFY_FAILS(writeFile(folder / "taken.png", QByteArray("x")), "taken.png: cannot write");
    }

#ifdef Q_OS_UNIX
    void aFailedOrKilledWriteKeepsTheOldFile_data() {
        QTest::addColumn<bool>("isKilled");
        QTest::addColumn<int>("size");
        QTest::newRow("full, when flushing") << false << 2000;
        QTest::newRow("full, when writing") << false << 2'000'000;
#ifdef Q_OS_LINUX
        QTest::newRow("killed") << true << 2'000'000;
#endif
    }

    // A file size limit acts as a full disk, and its signal kills the process in mid-write.
    void aFailedOrKilledWriteKeepsTheOldFile() {
        QFETCH(const bool, isKilled);
        QFETCH(const int, size);
        const Folder folder;
        putFile(folder / "out.bin", "old");
        const QStringList before = folder.files();
        const pid_t child = fork();
        if (child == 0) {
            const rlimit noCore{0, 0};
            const rlimit limit{1000, 1000};
            setrlimit(RLIMIT_CORE, &noCore);
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, isKilled ? SIG_DFL : SIG_IGN);
            _exit(writeFile(folder / "out.bin", QByteArray(size, 'x')) ? 0 : 1);
        }
        int status = 0;
        waitpid(child, &status, 0);
        QVERIFY(isKilled ? WIFSIGNALED(status) : WEXITSTATUS(status) == 1);
        QCOMPARE(bytesOfFile(folder / "out.bin"), "old");
        QCOMPARE(folder.files(), before);
    }

    void aFullDiskIsNamedAndLeavesBothOfAPair() {
        const Folder folder;
        putFile(folder / "a.png", "old");
        putFile(folder / "a.json", "old");
        const pid_t child = fork();
        if (child == 0) {
            const rlimit limit{1000, 1000};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, SIG_IGN);
            const Result<> written = writeFiles({{folder / "a.png", QByteArray("new")},
                                                 {folder / "a.json", QByteArray(2000, 'x')}});
            _exit(!written && written.error().message.contains(qt_error_string(EFBIG)) ? 0 : 1);
        }
        int status = 1;
        waitpid(child, &status, 0);
        QCOMPARE(status, 0);
        QCOMPARE(bytesOfFile(folder / "a.png") + bytesOfFile(folder / "a.json"), "oldold");
    }

    void oneFileHasOneIdentityUnderAnySpelling() {
        const Folder folder;
        QVERIFY(QFile::link(folder / "car.bmp", folder / "soft.bmp") &&
                QFile::link(folder.path(), folder / "here") &&
                QFile::link(folder / "new.png", folder / "ahead.png"));
        std::filesystem::create_hard_link((folder / "car.bmp").toStdString(),
                                          (folder / "hard.bmp").toStdString());
        for (const char* spelling : {"./car.bmp", "soft.bmp", "hard.bmp", "here/here/car.bmp",
                                     "missing/../car.bmp", "missing/../here/soft.bmp"})
            QVERIFY2(FileIdentity(folder / spelling) == FileIdentity(folder / "car.bmp"), spelling);
        for (const char* spelling : {"here/new.png", "ahead.png", "a/../new.png"})
            QVERIFY2(FileIdentity(folder / spelling) == FileIdentity(folder / "new.png"), spelling);
        QVERIFY(FileIdentity(folder / "road.bmp") != FileIdentity(folder / "car.bmp"));
    }
#endif
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
