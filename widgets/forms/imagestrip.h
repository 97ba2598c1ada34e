#pragma once

#include "core/base/image.h"
#include "widgets/services/backgroundjob.h"

#include <QListWidget>

namespace luthier {

/// Thumbnails in one line, which are decoded off the window's thread. Hidden while there are none.
class ImageStrip : public QListWidget
{
    Q_OBJECT

public:
    struct Entry {
        std::function<Pixels()> decode;
        QString caption;
    };

    explicit ImageStrip(const QString &objectName);

    /// It shows the first few dozen. One that cannot be decoded gives way to the reason.
    void setEntries(std::vector<Entry> entries);
    /// Paths or data: URLs.
    void setReferences(const std::vector<std::string> &references);

private:
    BackgroundJob m_job;
};

} // namespace luthier
