#pragma once

#include "core/compare/findings.h"
#include <QWidget>

namespace luthier {

/// How far each matrix of each layer moved, on one scale for all models.
class HeatMap : public QWidget
{
    Q_OBJECT

public:
    HeatMap();

    void setMovements(std::vector<Movement> movements);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    int rowHeight() const { return fontMetrics().height() * 3 / 2; }
    QRectF cellOf(size_t model, size_t layer, size_t module) const;

    std::vector<Movement> m_movements;
};

} // namespace luthier
