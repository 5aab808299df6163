#include <tests/ui/editor.h>

#include <spritemask/base/language.h>
#include <spritemask/base/text.h>

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QXmlStreamReader>

using namespace spritemask;
using namespace spritemask::test;

namespace {

QMap<QString, QString> translationsIn(const QString& path) {
    QMap<QString, QString> translations;
    QString source;
    for (QXmlStreamReader xml(bytesOfFile(path)); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source")
            source = xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"translation")
            translations[source] =
                xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
    }
    return translations;
}

QStringList placeholdersOf(const QString& text) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"(%\d|\{\w+\}|--[a-z-]+)").globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

QString unnamedControls(const QWidget& window) {
    QStringList unnamed;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isPart = qobject_cast<QAbstractSpinBox*>(widget->parent()) != nullptr ||
                            widget->window() != &window || widget->inherits("QHeaderView");
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart &&
            widget->accessibleName().isEmpty() && (button == nullptr || button->text().isEmpty()) &&
            !widget->objectName().startsWith("qt_") && !widget->objectName().startsWith("Scroll"))
            unnamed << widget->metaObject()->className() + widget->objectName();
    }
    return unnamed.join(' ');
}

} // namespace

// What the window says: to the eye, to a screen reader, and in Spanish.
class LanguageTest : public QObject {
    Q_OBJECT

    const Profile m_profile;

private slots:
    void init() { forgetSettings(); }

    void everyActionHasAMenuEntryAndTellsItsShortcut() {
        Editor editor;
        QSet<QAction*> inMenus;
        for (const QMenu* menu : editor.window().menuBar()->findChildren<QMenu*>())
            for (QAction* action : menu->actions())
                inMenus << action;
        QSet<QString> names;
        QSet<QKeySequence> taken;
        for (const QAction* action : std::as_const(inMenus)) {
            names << action->objectName();
            VERIFY_CONTAINS(action->toolTip(),
                            action->shortcut().toString(QKeySequence::NativeText));
            for (const QKeySequence& keys : action->shortcutContext() == Qt::WindowShortcut
                                                ? action->shortcuts()
                                                : QList<QKeySequence>()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
        const QMetaEnum ids = QMetaEnum::fromType<ui::Act>();
        for (int i = 0; i < ids.keyCount(); ++i)
            QVERIFY2(names.contains(ids.key(i)), ids.key(i));
    }

    void controlsHaveNames() {
        Editor editor({samplePath("sample.spritemask")});
        QCOMPARE(unnamedControls(editor.window()), "");
        editor.expect([](QDialog& dialog) { QCOMPARE(unnamedControls(dialog), ""); });
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    }

    void noSpanishIsMissing() {
        if (IS_CROSS_BUILD)
            QSKIP("lupdate is a program of the build machine");
        const QTemporaryDir folder;
        const QString current = folder.filePath("current.ts");
        QCOMPARE(run(LUPDATE, {"-I", sourcePath("core"), "-I", sourcePath({}), sourcePath("core"),
                               sourcePath("ui"), sourcePath("app"), "-ts", current})
                     .status,
                 0);
        const QMap<QString, QString> spanish =
            translationsIn(sourcePath("resources/translations/spritemask_es.ts"));
        const QStringList sources = translationsIn(current).keys();
        for (const QString& source : sources) {
            QVERIFY2(!spanish.value(source).isEmpty(), qPrintable(source));
            QCOMPARE(placeholdersOf(spanish[source]), placeholdersOf(source));
        }
        QCOMPARE(spanish.keys(), sources);
    }

    void bothLanguagesFitASmallScreen() {
        for (const QLocale& locale :
             {QLocale(QLocale::English), QLocale(QLocale::Spanish, QLocale::Mexico)}) {
            useLanguageOf(locale);
            Editor editor({samplePath("sample.spritemask")});
            QCOMPARE(editor.window().menuBar()->actions().first()->text(),
                     locale.language() == QLocale::Spanish ? "&Archivo" : "&File");
            QCOMPARE(editor.window().size(), QSize(1280, 720));
            editor.click(editor.scene(), {143, 41});
            for (int tab = 0; tab < 4; ++tab) {
                editor.showTab(tab);
                editor.settle();
                for (const QScrollArea* panel : editor.window().findChildren<QScrollArea*>())
                    QVERIFY2(!panel->horizontalScrollBar()->isVisible() &&
                                 !panel->verticalScrollBar()->isVisible(),
                             qPrintable(toText(tab)));
            }
            // 1280×720 at 200%, under a title bar.
            for (const Qt::Key view : {Qt::Key_F5, Qt::Key_F6, Qt::Key_F7, Qt::Key_F8}) {
                editor.press(view);
                QCOMPARE(editor.window().minimumSizeHint().expandedTo({640, 330}), QSize(640, 330));
            }
            editor.expect([](QDialog& dialog) {
                QCOMPARE(dialog.minimumSizeHint().expandedTo({640, 330}), QSize(640, 330));
            });
            editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
            forgetSettings();
        }
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
