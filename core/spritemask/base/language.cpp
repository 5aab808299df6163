#include <spritemask/base/language.h>

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QTranslator>

namespace spritemask {

void useLanguageOf(const QLocale& locale) {
    const auto install = [](const QString& file) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    };
    for (const QString& preferred : locale.uiLanguages()) {
        const QString language = preferred.section('-', 0, 0);
        if (language == "en")
            return;
        if (const QString own = ":/translations/spritemask_" + language + ".qm";
            QFile::exists(own)) {
            install(own);
            install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language +
                    ".qm");
            return;
        }
    }
}

} // namespace spritemask
