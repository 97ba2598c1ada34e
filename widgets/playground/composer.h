#pragma once

#include "widgets/services/backgroundjob.h"

#include <QWidget>

class QMimeData;
class QPlainTextEdit;
class QPushButton;

namespace luthier {

class ImageStrip;

/// Where a prompt is written, and images are dropped, pasted or attached. Enter sends it, and Shift+Enter starts a
/// line.
class Composer : public QWidget
{
    Q_OBJECT

public:
    Composer();

    QString text() const;
    /// As data: URLs.
    const std::vector<std::string> &images() const { return m_images; }
    /// It has words or an image, and no image is still being read.
    bool isReady() const;
    void clear();
    /// Turning it off drops those that it has.
    void setTakesImages(bool takesImages);
    /// False if it holds no image, or none is taken.
    bool attachFrom(const QMimeData *data);

Q_SIGNALS:
    void changed();
    void sent();
    void failed(const QString &message);

private:
    void attach(const std::function<std::vector<std::string>()> &read);
    void attachFiles(const QStringList &paths);
    void setImages(std::vector<std::string> images);

    QPlainTextEdit *m_text;
    ImageStrip *m_strip;
    QPushButton *m_attach;
    QPushButton *m_detach;
    std::vector<std::string> m_images;
    BackgroundJob m_reading;
};

} // namespace luthier
