#include "widgets/playground/composer.h"

#include "core/base/images/imagefile.h"
#include "core/base/json.h"
#include "widgets/forms/imagestrip.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/filechoice.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QKeyEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>

namespace luthier {
namespace {

class PromptEdit : public QPlainTextEdit
{
public:
    explicit PromptEdit(Composer &composer)
        : m_composer(composer)
    {
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QPlainTextEdit::keyPressEvent(event);
        else if (event->modifiers() & Qt::ShiftModifier)
            insertPlainText("\n");
        else
            Q_EMIT m_composer.sent();
    }

    bool canInsertFromMimeData(const QMimeData *data) const override
    {
        return data->hasImage() || data->hasUrls() || QPlainTextEdit::canInsertFromMimeData(data);
    }

    void insertFromMimeData(const QMimeData *data) override
    {
        if (!m_composer.attachFrom(data))
            QPlainTextEdit::insertFromMimeData(data);
    }

private:
    Composer &m_composer;
};

} // namespace

Composer::Composer()
    : m_text(new PromptEdit(*this))
    , m_strip(new ImageStrip("attachedImages"))
    , m_attach(makeButton("attachImage", {}, "image"))
    , m_detach(makeButton("detachImages", {}, "close"))
{
    m_text->setObjectName("prompt");
    m_text->setAccessibleName(tr("Prompt"));
    m_text->setPlaceholderText(
        tr("Ask the models something, or drop an image. Enter sends, and Shift+Enter starts a new line."));
    m_text->setTabChangesFocus(true);
    m_text->setMinimumHeight(fontMetrics().height() * 4);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setFocusProxy(m_text);
    QVBoxLayout *buttons = makeColumn(nullptr, 0, spacing::xs);
    for (const auto &[button, title] :
         {std::pair{m_attach, tr("Attach an image")}, {m_detach, tr("Remove the images")}}) {
        button->setAccessibleName(title);
        button->setToolTip(title);
        buttons->addWidget(button, 0, Qt::AlignTop);
    }
    buttons->addStretch();
    QHBoxLayout *row = makeRow(this, 0, spacing::s);
    row->addWidget(m_text, 2);
    row->addWidget(m_strip, 1);
    row->addLayout(buttons);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(m_text, &QPlainTextEdit::textChanged, this, &Composer::changed);
    connect(m_detach, &QPushButton::clicked, this, [this] { setImages({}); });
    connect(m_attach, &QPushButton::clicked, this, [this] {
        askForFile(this, tr("Attach an image"), tr("Images (*.png *.jpg *.jpeg *.webp)"),
                   [this](const QString &path) { attachFiles({path}); });
    });
    m_detach->hide();
}

QString Composer::text() const
{
    return m_text->toPlainText();
}

bool Composer::isReady() const
{
    return !m_reading.isRunning() && (!text().trimmed().isEmpty() || !m_images.empty());
}

void Composer::clear()
{
    m_text->clear();
    setImages({});
}

void Composer::setTakesImages(bool takesImages)
{
    m_attach->setVisible(takesImages);
    if (!takesImages)
        setImages({});
}

bool Composer::attachFrom(const QMimeData *data)
{
    QStringList paths;
    for (const QUrl &url : data->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    // A spreadsheet offers its cells as a picture too.
    if (m_attach->isHidden() || (paths.isEmpty() && (!data->hasImage() || data->hasFormat("text/plain"))))
        return false;
    if (!paths.isEmpty()) {
        attachFiles(paths);
        return true;
    }
    attach([picture = data->imageData().value<QImage>()] {
        QBuffer png;
        picture.save(&png, "PNG");
        const std::string url = imageAsDataUrl(png.data().toStdString()).value_or("data:");
        openImage(url);
        return std::vector{url};
    });
    return true;
}

void Composer::attachFiles(const QStringList &paths)
{
    attach([paths] {
        std::vector<std::string> urls;
        for (const QString &name : paths) {
            const fs::path path = name.toStdString();
            interpretJson(path, [&] { openImage(path); }); // which refuses what a model could not be shown
            urls.push_back(imageAsDataUrl(readFile(path, maxImageBytes)).value());
        }
        return urls;
    });
}

void Composer::attach(const std::function<std::vector<std::string>()> &read)
{
    m_reading.start([read](const StopCheck &) { return read(); },
                    [this](const std::vector<std::string> &urls) {
                        std::vector<std::string> all = m_images;
                        all.insert(all.end(), urls.begin(), urls.end());
                        setImages(std::move(all));
                    },
                    [this](const QString &message) {
                        Q_EMIT failed(message);
                        Q_EMIT changed();
                    });
    Q_EMIT changed();
}

void Composer::setImages(std::vector<std::string> images)
{
    m_reading.cancel();
    m_images = std::move(images);
    m_strip->setReferences(m_images);
    m_detach->setHidden(m_images.empty());
    Q_EMIT changed();
}

} // namespace luthier
