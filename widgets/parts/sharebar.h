#pragma once

#include <QWidget>

namespace luthier {

/// A whole in its parts, as one bar with a legend.
class ShareBar : public QWidget
{
    Q_OBJECT

public:
    struct Part {
        QString label;
        double amount;
        QString text; ///< the amount with its unit
    };

    ShareBar(const QString &objectName, int legendColumns);

    /// With a `limit`, the bar stands for that much, and is marked there if the parts pass it.
    void setParts(const QList<Part> &parts, double limit = 0);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Part> m_parts;
    double m_limit = 0;
    int m_columns;
};

} // namespace luthier
