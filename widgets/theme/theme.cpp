#include "widgets/theme/theme.h"

#include "core/base/seriescolors.h"
#include "core/base/system.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QPalette>
#include <QStyleHints>

#include <QAbstractSpinBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QProxyStyle>
#include <QTreeView>
#include <array>

namespace luthier {
namespace {

const Colors light{0xf6f7f9, 0xffffff, 0xeceef2, 0xdce8fa, 0xd5d9e0, 0x1c2128,
                   0x555e6a, 0x155fc4, 0xffffff, 0xb92330, 0x855600, 0x146c35};
const Colors dark{0x1a1d22, 0x23272e, 0x14161a, 0x22344f, 0x3a404a, 0xe6e9ee,
                  0xa0a9b6, 0x6cabff, 0x0c1826, 0xff8b88, 0xe8b64c, 0x62cf85};

// Widgets opt in through their "role" property.
constexpr const char *styleSheetTemplate = R"(
QLabel[role="muted"] { color: @muted; }
QLabel[role="problem"] { color: @danger; }
QLabel[role="good"] { color: @success; }
QLabel[role="good"]:disabled { color: @muted; }
QFrame[role="card"] { background: @surface; border: 1px solid @border; border-radius: 8px; }
QFrame[role="hint"] { background: @selection; border-radius: 8px; }
QFrame[role="banner"] { background: @surface; border: 1px solid @danger; border-radius: 8px; }
QFrame[role="footer"] { background: @surface; border-top: 1px solid @border; }
QFrame[role="sidebar"] { background: @sidebar; border-right: 1px solid @border; }
QFrame[role="sidebar"] QPushButton { background: transparent; border-color: transparent; text-align: left; padding: 8px 12px; }
QFrame[role="sidebar"] QPushButton:hover { background: @window; }
QFrame[role="sidebar"] QPushButton:checked { background: @selection; }
QFrame[role="sidebar"] QPushButton:focus { border-color: @accent; }
QPushButton { background: @surface; border: 1px solid @border; border-radius: 6px; padding: 6px 12px; outline: none; }
QPushButton:hover, QPushButton:pressed { background: @selection; }
QPushButton[role="primary"] { background: @accent; border-color: @accent; color: @onAccent; font-weight: 600; }
QPushButton[role="flat"] { background: transparent; border-color: transparent; padding: 4px; text-align: left; }
QPushButton:checked { background: @selection; }
QPushButton[role="flat"]:checked { background: transparent; }
QPushButton[role="tile"] { border-radius: 8px; padding: 0; }
QPushButton[role="tile"]:hover { border-color: @accent; }
QPushButton:focus, QPushButton[role="flat"]:focus { border-color: @accent; }
QPushButton[role="primary"]:focus { border-color: @text; }
QPushButton:disabled, QPushButton[role="primary"]:disabled { background: @sidebar; border-color: @border; color: @muted; }
QPushButton::menu-indicator { width: 0; }
QLineEdit, QComboBox, QAbstractSpinBox, QPlainTextEdit { background: @surface; border: 1px solid @border; border-radius: 6px; padding: 5px 6px; }
QComboBox QLineEdit, QAbstractSpinBox QLineEdit { border: none; padding: 0; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { width: 1px; border: none; }
QCheckBox::indicator, QTreeView::indicator { width: 14px; height: 14px; background: @surface; border: 1px solid @muted; border-radius: 4px; }
QCheckBox::indicator:checked, QTreeView::indicator:checked { image: url("@icons/tick.svg"); border-color: @accent; }
QLineEdit:focus, QComboBox:focus, QAbstractSpinBox:focus, QPlainTextEdit:focus { border-color: @accent; }
QLineEdit[invalid="true"], QComboBox[invalid="true"] { border-color: @danger; }
QComboBox { combobox-popup: 0; }
QComboBox QAbstractItemView { background: @surface; border: 1px solid @muted; padding: 2px; outline: none; }
QComboBox::drop-down { border: none; width: 24px; }
QComboBox::down-arrow { image: url("@icons/arrow.svg"); width: 14px; height: 14px; }
QPlainTextEdit[role="flat"] { border: none; padding: 0; }
QListView[role="flat"] { background: @window; border: none; outline: none; }
QTextBrowser { background: @surface; border: none; }
QTreeView { background: @surface; border: 1px solid @border; border-radius: 6px; padding: 2px; outline: none; }
QTableView, QListView[role="strip"] { background: @surface; border: 1px solid @border; border-radius: 6px; gridline-color: @border; }
QTableView::item:selected { background: @selection; color: @text; border: 2px solid @accent; }
QTableCornerButton::section { background: @surface; border: none; }
QTreeView:focus, QTableView:focus, QListView[role="strip"]:focus { border-color: @accent; }
QTreeView::item, QComboBox QAbstractItemView::item { padding: 5px 4px; border: none; }
QTreeView::item:selected, QComboBox QAbstractItemView::item:selected { background: @selection; color: @text; }
QHeaderView { background: @surface; }
QHeaderView::section { background: @surface; color: @muted; border: none; border-bottom: 1px solid @border; padding: 5px 7px; }
QTabWidget::pane { border: none; margin-top: 12px; }
QTabBar { outline: none; }
QTabBar::tab { color: @muted; padding: 6px 2px; margin-right: 18px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: @text; border-color: @accent; }
QTabBar::tab:hover, QTabBar::tab:focus { color: @accent; }
QProgressBar { background: @border; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: @accent; border-radius: 3px; }
QSplitter::handle { background: transparent; }
QMenuBar, QStatusBar { background: @sidebar; }
QMenuBar { border-bottom: 1px solid @border; }
QStatusBar { border-top: 1px solid @border; }
QStatusBar::item { border: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: @border; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 6px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
)";

QString styleSheetOf(const Colors &c)
{
    QString sheet = styleSheetTemplate;
    for (const auto &[name, color] : {std::pair{"@window", c.window},
                                      {"@surface", c.surface},
                                      {"@sidebar", c.sidebar},
                                      {"@selection", c.selection},
                                      {"@border", c.border},
                                      {"@text", c.text},
                                      {"@muted", c.muted},
                                      {"@accent", c.accent},
                                      {"@onAccent", c.onAccent},
                                      {"@danger", c.danger},
                                      {"@success", c.success}})
        sheet.replace(name, color.name());
    return sheet.replace("@icons", QString::fromStdString(resourceFolder() / "icons"));
}

QPalette paletteOf(const Colors &c)
{
    QPalette palette(c.surface, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.muted);
    }
    for (const auto role : {QPalette::Highlight, QPalette::Accent, QPalette::Link})
        palette.setColor(role, c.accent);
    palette.setColor(QPalette::Base, c.surface);
    palette.setColor(QPalette::ToolTipBase, c.surface);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    return palette;
}

class MendedFusion : public QProxyStyle
{
public:
    MendedFusion()
        : QProxyStyle("Fusion")
    {
    }

    using QProxyStyle::polish;
    /// A style sheet's padding does not reach a number box's text, and a file dialog's columns leave no room for it.
    void polish(QWidget *widget) override
    {
        QProxyStyle::polish(widget);
        if (auto *text = qobject_cast<QAbstractSpinBox *>(widget) ? widget->findChild<QLineEdit *>() : nullptr)
            text->setTextMargins(6, 0, 0, 0);
        if (auto *files = qobject_cast<QFileDialog *>(widget) ? widget->findChild<QTreeView *>() : nullptr) {
            files->header()->setStretchLastSection(false);
            files->header()->setResizeContentsPrecision(0); // by the rows in sight
            files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
            files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returned) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, returned);
    }

    /// Qt's own icons in a file dialog are black in either theme.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const override
    {
        static const std::map<StandardPixmap, const char *> ours{
            {SP_ArrowBack, "back"},           {SP_ArrowForward, "forward"},
            {SP_FileDialogToParent, "up"},    {SP_FileDialogNewFolder, "folder"},
            {SP_FileDialogListView, "queue"}, {SP_FileDialogDetailedView, "datasets"},
            {SP_LineEditClearButton, "close"}};
        return ours.contains(icon) ? themedIcon(ours.at(icon)) : QProxyStyle::standardIcon(icon, option, widget);
    }
};

} // namespace

Theme::Theme(QObject *parent)
    : QObject(parent)
{
    QApplication::setStyle(new MendedFusion);
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Theme::apply);
    m_colors = light;
}

Theme &Theme::instance()
{
    static auto *theme = new Theme(qApp);
    return *theme;
}

void Theme::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) != mode || qApp->styleSheet().isEmpty())
        apply();
}

void Theme::apply()
{
    const bool systemIsDark = QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
    m_colors = m_mode == Mode::Dark || (m_mode == Mode::System && systemIsDark) ? dark : light;
    QApplication::setPalette(paletteOf(m_colors));
    qApp->setStyleSheet(styleSheetOf(m_colors));
    Q_EMIT changed();
}

QColor seriesColor(size_t index)
{
    constexpr std::array further{"#8E6BD8", "#8A9A1B", "#D6456B", "#1FA8B8", "#A9743B", "#7C8CA3"};
    index %= seriesColorCount;
    return index < seriesColors.size() ? seriesColors.at(index) : further.at(index - seriesColors.size());
}

QColor runColor(const std::filesystem::path &run)
{
    static std::unordered_map<std::string, size_t> places;
    return seriesColor(places.try_emplace(run.native(), places.size()).first->second);
}

} // namespace luthier
