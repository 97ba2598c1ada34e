#pragma once

#include <QColor>
#include <QObject>
#include <filesystem>

namespace luthier {

namespace spacing {
constexpr int xs = 4;
constexpr int s = 8;
constexpr int m = 12;
constexpr int l = 16;
constexpr int xl = 24;
} // namespace spacing

/// Widgets take every colour from these roles. Each text colour has a contrast of 4.5:1 or more on each background.
struct Colors {
    QColor window;
    QColor surface; ///< cards, fields and charts
    QColor sidebar;
    QColor selection;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor danger;
    QColor warning;
    QColor success;
};

/// Styles the application, and follows the system's light or dark setting as it changes.
class Theme : public QObject
{
    Q_OBJECT

public:
    enum class Mode { System, Light, Dark };

    static Theme &instance();
    static const Colors &colors() { return instance().m_colors; }

    void setMode(Mode mode);

Q_SIGNALS:
    void changed();

private:
    explicit Theme(QObject *parent);
    void apply();

    Mode m_mode = Mode::System;
    Colors m_colors;
};

constexpr size_t seriesColorCount = 12;
/// Okabe and Ito's six colour-blind-safe colours, and then six more, in turn.
QColor seriesColor(size_t index);
/// Runs get those colours in the order in which they are first asked about, and keep them on every page.
QColor runColor(const std::filesystem::path &run);

} // namespace luthier
