#include "widgets/forms/imagestrip.h"

#include "core/base/images/imagefile.h"
#include "widgets/theme/icons.h"

namespace luthier {
namespace {

struct Thumbnail {
    QImage picture;
    QString description;
};

Thumbnail thumbnailOf(const ImageStrip::Entry &entry, QSize most)
try {
    const Pixels pixels = entry.decode();
    const QImage whole(pixels.values.data(), static_cast<int>(pixels.size.width), static_cast<int>(pixels.size.height),
                       3 * pixels.size.width, QImage::Format_RGB888);
    return {whole.scaled(most, Qt::KeepAspectRatio, Qt::SmoothTransformation).copy(),
            ImageStrip::tr("%L1 by %L2 pixels").arg(whole.width()).arg(whole.height())};
} catch (const Error &error) {
    return {{}, toQt(error.what())};
}

} // namespace

ImageStrip::ImageStrip(const QString &objectName)
{
    setObjectName(objectName);
    setAccessibleName(tr("Images"));
    setProperty("role", "strip");
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setSelectionMode(NoSelection);
    setSpacing(spacing::xs);
    setTextElideMode(Qt::ElideLeft);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const int line = fontMetrics().height();
    setIconSize({8 * line, 5 * line});
    setFixedHeight(6 * line + spacing::xl + spacing::xs);
    hide();
}

void ImageStrip::setEntries(std::vector<Entry> entries)
{
    constexpr size_t mostShown = 48;
    entries.resize(std::min(entries.size(), mostShown));
    m_job.cancel();
    clear();
    setHidden(entries.empty());
    if (entries.empty())
        return;
    m_job.start(
        [entries, most = iconSize() * devicePixelRatio()](const StopCheck &stopRequested) {
            std::vector<Thumbnail> thumbnails;
            for (const Entry &entry : entries) {
                throwIfStopped(stopRequested);
                thumbnails.push_back(thumbnailOf(entry, most));
            }
            return thumbnails;
        },
        [this, entries](const std::vector<Thumbnail> &thumbnails) {
            for (size_t index = 0; const auto &[picture, description] : thumbnails) {
                const QString &caption = entries[index++].caption;
                auto *item = new QListWidgetItem(picture.isNull() ? themedIcon("warning", &Colors::danger)
                                                                  : QIcon(QPixmap::fromImage(picture)),
                                                 caption.isEmpty() ? description : caption, this);
                item->setToolTip(Qt::convertFromPlainText(description));
                item->setSizeHint(iconSize() + QSize(spacing::s, fontMetrics().height() + spacing::s));
            }
        },
        [this](const QString &message) { addItem(message); });
}

void ImageStrip::setReferences(const std::vector<std::string> &references)
{
    std::vector<Entry> entries;
    entries.reserve(references.size());
    for (const std::string &reference : references)
        entries.push_back({[reference] { return openImage(reference).decode(); }});
    setEntries(std::move(entries));
}

} // namespace luthier
