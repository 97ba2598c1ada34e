#include "widgets/theme/icons.h"

#include "core/base/system.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace luthier {
namespace {

class TintedIcon : public QIconEngine
{
public:
    TintedIcon(QByteArray svg, QColor Colors::*role)
        : m_svg(std::move(svg))
        , m_role(role)
    {
    }

    QIconEngine *clone() const override { return new TintedIcon(m_svg, m_role); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const QColor color = Theme::colors().*(mode == QIcon::Disabled ? &Colors::muted : m_role);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", color.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QByteArray m_svg;
    QColor Colors::*m_role;
};

} // namespace

QIcon themedIcon(const char *name, QColor Colors::*role)
{
    QFile file(resourceFolder() / "icons" / (std::string(name) + ".svg"));
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedIcon(file.readAll(), role)) : QIcon();
}

} // namespace luthier
