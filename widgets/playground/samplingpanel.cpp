#include "widgets/playground/samplingpanel.h"

#include "widgets/forms/hostchoice.h"
#include "widgets/forms/thinkingchoice.h"
#include "widgets/parts/elements.h"
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QSpinBox>

namespace luthier {
namespace {

/// Takes a point as well as the locale's decimal mark.
class DecimalBox : public QDoubleSpinBox
{
public:
    QValidator::State validate(QString &text, int &position) const override
    {
        return QDoubleSpinBox::validate(text.replace('.', locale().decimalPoint()), position);
    }
};

template <typename Box, typename Number>
Box *makeSpinBox(const char *name, Number min, Number max, Number value, Number step)
{
    auto *box = new Box;
    box->setObjectName(name);
    box->setRange(min, max);
    box->setValue(value);
    box->setSingleStep(step);
    box->setMinimumWidth(box->fontMetrics().height() * 4);
    return box;
}

} // namespace

SamplingPanel::SamplingPanel()
    : m_mode(makeChoice("chatMode", tr("Mode"), {{tr("Chat"), false}, {tr("Raw completion"), true}}))
    , m_system(new QLineEdit)
    , m_thinking(makeThinkingChoice("chatThinking"))
    , m_loading(makeChoice("chatLoading", tr("How the models are held"),
                           {{tr("Full weights"), QStringList()},
                            {tr("4-bit weights"), QStringList{"--quantize=nf4"}},
                            {tr("On the CPU"), QStringList{"--device=cpu"}},
                            {tr("4-bit, on the CPU"), QStringList{"--quantize=nf4", "--device=cpu"}}}))
    , m_maxTokens(makeSpinBox<QSpinBox>("maxTokens", 1, 99999, 200, 50))
    , m_temperature(makeSpinBox<DecimalBox>("temperature", 0.0, 5.0, 0.0, 0.1))
    , m_topK(makeSpinBox<QSpinBox>("topK", 0, 99999, 0, 10))
    , m_topP(makeSpinBox<DecimalBox>("topP", 0.01, 1.0, 1.0, 0.05))
    , m_seed(makeSpinBox<QSpinBox>("seed", 0, 999999, 0, 1))
{
    m_system->setObjectName("systemPrompt");
    m_system->setAccessibleName(tr("System prompt"));
    m_system->setPlaceholderText(tr("The model's own"));
    m_topK->setSpecialValueText(tr("off"));
    QHBoxLayout *first = makeRow(nullptr, 0, spacing::s);
    first->addWidget(m_mode);
    first->addSpacing(spacing::xs);
    first->addWidget(makeLabel(m_system->accessibleName(), "muted"));
    first->addWidget(m_system, 1);
    first->addWidget(m_thinking);
    first->addWidget(m_loading);
    first->addWidget(m_host = new HostChoice("chatHost", HostChoice::Use::Commands));

    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    const auto add = [&](const QString &text, QWidget *box, const QString &help) {
        QLabel *label = makeLabel(text, "muted");
        label->setBuddy(box);
        box->setAccessibleName(text);
        box->setToolTip(help);
        row->addWidget(label);
        row->addWidget(box);
        row->addSpacing(spacing::s);
    };
    add(tr("Tokens"), m_maxTokens, tr("The longest answer."));
    add(tr("Temperature"), m_temperature, tr("0 always takes the likeliest token."));
    add(tr("Top-k"), m_topK, tr("Above temperature 0: draw from this many of the likeliest tokens."));
    add(tr("Top-p"), m_topP, tr("Above temperature 0: draw from the likeliest tokens that make up this share."));
    add(tr("Seed"), m_seed, tr("The same seed gives the same answer."));
    row->addStretch();

    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addLayout(first);
    layout->addLayout(row);
    connect(m_mode, &QComboBox::currentIndexChanged, this, [this] {
        m_system->setEnabled(!m_mode->currentData().toBool());
        m_thinking->setEnabled(!m_mode->currentData().toBool());
        Q_EMIT modeChanged();
    });
}

ChatSettings SamplingPanel::settings() const
{
    return {m_mode->currentData().toBool(),
            m_system->text(),
            m_maxTokens->value(),
            m_temperature->value(),
            m_topK->value(),
            m_topP->value(),
            m_seed->value(),
            m_thinking->currentData().toString(),
            m_loading->currentData().toStringList() << m_host->option()};
}

void SamplingPanel::restore(bool isRaw, const QString &system)
{
    m_mode->setCurrentIndex(m_mode->findData(isRaw));
    m_system->setText(system);
}

void SamplingPanel::advanceSeed()
{
    if (m_temperature->value() > 0)
        m_seed->stepUp();
}

} // namespace luthier
