#pragma once

#include <ui/document/document.h>

namespace spritemask::ui {

/// Why a sprite's cut-out needs a look.
enum class Concern { None, NoKey, DoubtfulKey, Leftovers };

/// Looks the cut-outs over in the background, once there are several.
class Review : public QObject {
    Q_OBJECT

public:
    explicit Review(Document& document);

    Concern concernOf(SpriteId id) const { return m_findings.value(id).concern; }
    static QString describe(Concern concern);

signals:
    void changed();

private:
    struct Finding {
        qint64 image = 0;
        Recipe recipe = {};
        Concern concern = Concern::None;
    };
    using Findings = QHash<SpriteId, Finding>;

    void update();

    Document& m_document;
    Findings m_findings;
    bool m_isRunning = false;
};

} // namespace spritemask::ui
