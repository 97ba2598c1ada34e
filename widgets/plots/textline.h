#pragma once

#include <QMap>
#include <QWidget>

namespace luthier {

/// One line of muted plain text that takes the room it is given, and is elided to it. Unlike a label's, its text can
/// change without the page being laid out again.
class TextLine : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    explicit TextLine(Qt::Alignment alignment = Qt::AlignLeft);

    QString text() const { return accessibleName(); }
    /// `marks` gives single characters, by their place, a colour of their own.
    void setText(const QString &text, const QMap<qsizetype, QColor> &marks = {});
    QSize sizeHint() const override { return {1, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    Qt::Alignment m_alignment;
    QMap<qsizetype, QColor> m_marks;
};

} // namespace luthier
