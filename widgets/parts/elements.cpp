#include "widgets/parts/elements.h"

#include <QStyle>

namespace luthier {
namespace {

template <typename Layout>
Layout *makeLayout(QWidget *parent, int margin, int gap)
{
    auto *layout = new Layout(parent);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(gap);
    return layout;
}

} // namespace

QLabel *makeLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel *makeParagraph(const QString &text, const char *role)
{
    QLabel *label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // or one long path would widen the window
    return label;
}

QLabel *makeHeading(const QString &text, double scale)
{
    QLabel *label = makeLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QPushButton *makeButton(const QString &objectName, const QString &text, const char *icon, const char *role)
{
    auto *button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    if (icon)
        button->setIcon(themedIcon(icon, qstrcmp(role, "primary") == 0 ? &Colors::onAccent : &Colors::text));
    return button;
}

QFrame *makeFrame(const char *role)
{
    auto *frame = new QFrame;
    frame->setProperty("role", role);
    return frame;
}

QVBoxLayout *makeColumn(QWidget *parent, int margin, int gap)
{
    return makeLayout<QVBoxLayout>(parent, margin, gap);
}

QHBoxLayout *makeRow(QWidget *parent, int margin, int gap)
{
    return makeLayout<QHBoxLayout>(parent, margin, gap);
}

void setStyleProperty(QWidget *widget, const char *name, const QVariant &value)
{
    if (widget->property(name) == value)
        return;
    widget->setProperty(name, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

} // namespace luthier
