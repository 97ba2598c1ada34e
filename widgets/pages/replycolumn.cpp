#include "widgets/pages/replycolumn.h"

#include "widgets/forms/modelpicker.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"

#include <QPlainTextEdit>

namespace luthier {

ReplyColumn::ReplyColumn(const QString &name, const QString &title)
    : m_model(new ModelPicker(name + "Model", title))
    , m_error(new Banner(name + "Error"))
    , m_text(new QPlainTextEdit)
    , m_status(makeParagraph({}, "muted"))
{
    setProperty("role", "card");
    m_text->setObjectName(name + "Text");
    m_text->setAccessibleName(tr("Answer of the %1").arg(title));
    m_text->setProperty("role", "flat");
    m_text->setPlaceholderText(tr("The answer appears here."));
    m_text->setReadOnly(true);
    QFont font = m_text->font();
    font.setPointSizeF(font.pointSizeF() * 1.15);
    m_text->setFont(font);
    m_status->setObjectName(name + "Status");

    QVBoxLayout *layout = makeColumn(this, spacing::l, spacing::m);
    layout->addWidget(m_model);
    layout->addWidget(m_error);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_status);
    connect(m_model, &QComboBox::currentTextChanged, this, [this] {
        // An answer must never stand under another model's name.
        m_text->clear();
        m_status->clear();
        m_error->setMessage({});
        Q_EMIT modelChanged();
    });
}

void ReplyColumn::begin()
{
    m_text->clear();
    m_error->setMessage({});
    m_model->setEnabled(false);
    setStatus(tr("Waiting for the model"));
}

void ReplyColumn::setStatus(const QString &text)
{
    m_status->setText(text);
}

void ReplyColumn::append(const QString &text)
{
    m_text->moveCursor(QTextCursor::End);
    m_text->insertPlainText(text);
    setStatus(tr("Writing"));
}

void ReplyColumn::finish(const ReplySummary &summary)
{
    QStringList parts{tr("%L1 tokens").arg(summary.tokens)};
    if (summary.tokensPerSecond)
        parts.append(tr("%L1 tokens/s").arg(*summary.tokensPerSecond, 0, 'f', 1));
    if (summary.firstTokenSeconds)
        parts.append(tr("first after %L1 s").arg(*summary.firstTokenSeconds, 0, 'f', 2));
    if (summary.ending != ReplySummary::Ending::Complete)
        parts.append(summary.ending == ReplySummary::Ending::Length ? tr("cut at the limit") : tr("stopped"));
    setStatus(parts.join(" · "));
    m_model->setEnabled(true);
}

void ReplyColumn::fail(const QString &message)
{
    m_error->setMessage(message);
    m_status->clear();
    m_model->setEnabled(true);
}

} // namespace luthier
