#include "widgets/pages/playgroundpage.h"

#include "core/services/qttext.h"
#include "widgets/forms/modelpicker.h"
#include "widgets/pages/replycolumn.h"
#include "widgets/parts/elements.h"

#include <QPlainTextEdit>
#include <QSpinBox>

namespace luthier {
namespace {

template <typename Box, typename Number>
Box *makeSpinBox(const char *name, Number min, Number max, Number value, Number step)
{
    auto *box = new Box;
    box->setObjectName(name);
    box->setRange(min, max);
    box->setValue(value);
    box->setSingleStep(step);
    box->setAlignment(Qt::AlignRight);
    box->setFixedWidth(box->fontMetrics().height() * 4);
    return box;
}

QString referenceOf(const RunListing &run, int64_t step)
{
    return toQt(RunFolder(run.path).reference(step));
}

} // namespace

PlaygroundPage::PlaygroundPage()
    : m_columns{new ReplyColumn("left", tr("left model")), new ReplyColumn("right", tr("right model"))}
    , m_prompt(new QPlainTextEdit(tr("What is the capital of Spain?")))
    , m_maxTokens(makeSpinBox<QSpinBox>("maxTokens", 1, 99999, 200, 50))
    , m_temperature(makeSpinBox<QDoubleSpinBox>("temperature", 0.0, 5.0, 0.0, 0.1))
    , m_topK(makeSpinBox<QSpinBox>("topK", 0, 99999, 0, 10))
    , m_topP(makeSpinBox<QDoubleSpinBox>("topP", 0.01, 1.0, 1.0, 0.05))
    , m_seed(makeSpinBox<QSpinBox>("seed", 0, 999999, 0, 1))
    , m_generate(makeButton("generate", tr("Generate"), "play", "primary"))
    , m_stop(makeButton("stopGenerating", tr("Stop"), "stop"))
{
    m_prompt->setObjectName("prompt");
    m_prompt->setAccessibleName(tr("Prompt"));
    m_prompt->setPlaceholderText(tr("Ask both models something."));
    m_prompt->setTabChangesFocus(true);
    m_prompt->setFixedHeight(fontMetrics().height() * 5);
    m_topK->setSpecialValueText(tr("off"));

    QHBoxLayout *columns = makeRow(nullptr, 0, spacing::l);
    for (ReplyColumn *reply : m_columns) {
        columns->addWidget(reply, 1);
        connect(reply, &ReplyColumn::modelChanged, this, &PlaygroundPage::updateButtons);
    }
    QVBoxLayout *layout = makeColumn(this, spacing::xl, spacing::l);
    layout->addWidget(makeHeading(tr("Playground"), 1.6));
    layout->addWidget(m_prompt);
    layout->addLayout(makeControls());
    layout->addLayout(columns, 1);

    connect(m_prompt, &QPlainTextEdit::textChanged, this, &PlaygroundPage::updateButtons);
    connect(m_generate, &QPushButton::clicked, this, &PlaygroundPage::generate);
    connect(m_stop, &QPushButton::clicked, this, &PlaygroundPage::stopRequested);
    updateButtons();
}

QLayout *PlaygroundPage::makeControls()
{
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    const auto add = [&](const QString &text, QWidget *box, const QString &help) {
        QLabel *label = makeLabel(text, "muted");
        label->setBuddy(box);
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
    row->addWidget(m_stop);
    row->addWidget(m_generate);
    return row;
}

void PlaygroundPage::setRuns(const std::vector<RunListing> &runs)
{
    m_runs = runs;
    for (ReplyColumn *reply : m_columns)
        reply->model()->setRuns(runs);
    if (isVisible())
        chooseNewestRun();
}

void PlaygroundPage::showEvent(QShowEvent *)
{
    chooseNewestRun();
}

void PlaygroundPage::chooseNewestRun()
{
    const auto newest = std::ranges::find_if(m_runs, [](const RunListing &run) { return !run.checkpoints.empty(); });
    if (newest != m_runs.end() && m_columns[0]->model()->reference().isEmpty()
        && m_columns[1]->model()->reference().isEmpty())
        compareWithBase(toQt(newest->path.string()));
}

void PlaygroundPage::compareWithBase(const QString &runPath)
{
    const auto run = std::ranges::find(m_runs, fs::path(runPath.toStdString()), &RunListing::path);
    if (m_busy || run == m_runs.end() || run->checkpoints.empty())
        return;
    m_columns[0]->model()->choose(referenceOf(*run, 0));
    m_columns[1]->model()->choose(referenceOf(*run, run->checkpoints.back()));
}

void PlaygroundPage::setBusy(bool busy)
{
    m_busy = busy;
    updateButtons();
}

void PlaygroundPage::updateButtons()
{
    const bool hasModels =
        !m_columns[0]->model()->reference().isEmpty() && !m_columns[1]->model()->reference().isEmpty();
    m_generate->setEnabled(!m_busy && hasModels && !m_prompt->toPlainText().trimmed().isEmpty());
    m_generate->setToolTip(hasModels ? QString() : tr("Choose a model for each side."));
    m_generate->setHidden(m_busy);
    m_stop->setHidden(!m_busy);
}

void PlaygroundPage::generate()
{
    if (!m_generate->isEnabled())
        return;
    for (ReplyColumn *reply : m_columns)
        reply->begin();
    Q_EMIT answersRequested({m_columns[0]->model()->reference(), m_columns[1]->model()->reference()},
                            {m_prompt->toPlainText(), m_maxTokens->value(), m_temperature->value(), m_topK->value(),
                             m_topP->value(), m_seed->value()});
}

} // namespace luthier
