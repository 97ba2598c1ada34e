#include "widgets/playground/playgroundpage.h"

#include "core/base/system.h"
#include "core/tasks/plan/prompts.h"
#include "widgets/forms/modelpicker.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/filechoice.h"
#include "widgets/playground/replycolumn.h"
#include "widgets/playground/samplingpanel.h"
#include "widgets/services/qttext.h"
#include <QCheckBox>
#include <QFile>
#include <QRandomGenerator>

namespace luthier {
namespace {

fs::path votesFile()
{
    return dataHome() / "votes.jsonl";
}

} // namespace

PlaygroundPage::PlaygroundPage()
    : m_columns{new ReplyColumn("left", "A"), new ReplyColumn("right", "B"), new ReplyColumn("third", "C"),
                new ReplyColumn("fourth", "D")}
    , m_sampling(new SamplingPanel)
    , m_count(makeChoice("columnCount", tr("Columns"), {{tr("2 models"), 2}, {tr("3 models"), 3}, {tr("4 models"), 4}}))
    , m_colouring(makeChoice("colouring", tr("Colouring"),
                             {{tr("Plain text"), {}}, {tr("Shade unlikely tokens"), {}}, {tr("Mark differences"), {}}}))
    , m_blind(new QCheckBox(tr("Vote blind")))
    , m_prompt(new QPlainTextEdit(tr("What is the capital of Spain?")))
    , m_note(makeParagraph({}, "muted"))
    , m_trainOnVotes(makeButton("trainOnVotes", tr("Train on the votes")))
    , m_file(makeButton("promptFile", tr("Prompts from a file…")))
    , m_clear(makeButton("newChat", tr("New chat")))
    , m_regenerate(makeButton("regenerate", tr("Regenerate")))
    , m_generate(makeButton("generate", tr("Generate"), "play", "primary"))
    , m_stop(makeButton("stopGenerating", tr("Stop"), "stop"))
{
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::m);
    QVBoxLayout *layout = makeColumn(this, spacing::xl, spacing::m);
    layout->addLayout(makeHeader());
    layout->addWidget(m_sampling);
    layout->addLayout(row, 1);
    layout->addLayout(makeComposer());
    for (size_t index = 0; index < m_columns.size(); ++index) {
        row->addWidget(m_columns[index], 1);
        // An answer must never stand under another model's name.
        connect(m_columns[index]->model(), &QComboBox::currentTextChanged, this, &PlaygroundPage::startOver);
        connect(m_columns[index], &ReplyColumn::voted, this, [this, index] { vote(index); });
    }
    connect(m_sampling, &SamplingPanel::modeChanged, this, &PlaygroundPage::startOver);
    connectChat();
    startOver();
}

QLayout *PlaygroundPage::makeHeader()
{
    m_blind->setObjectName("voteBlind");
    m_blind->setToolTip(tr("Shuffles the answers and hides whose they are. Your votes become DPO data."));
    connect(m_blind, &QCheckBox::toggled, this, &PlaygroundPage::startOver);
    connect(m_count, &QComboBox::currentIndexChanged, this, &PlaygroundPage::startOver);
    connect(m_colouring, &QComboBox::currentIndexChanged, this, &PlaygroundPage::colour);
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(makeHeading(tr("Playground"), 1.6), 1);
    row->addWidget(m_blind);
    row->addSpacing(spacing::s);
    row->addWidget(m_colouring);
    row->addWidget(m_count);
    return row;
}

QLayout *PlaygroundPage::makeComposer()
{
    m_prompt->setObjectName("prompt");
    m_prompt->setAccessibleName(tr("Prompt"));
    m_prompt->setPlaceholderText(tr("Ask the models something."));
    m_prompt->setTabChangesFocus(true);
    m_prompt->setFixedHeight(fontMetrics().height() * 4);
    m_note->setObjectName("playgroundNote");
    connect(m_prompt, &QPlainTextEdit::textChanged, this, &PlaygroundPage::updateButtons);
    connect(m_generate, &QPushButton::clicked, this, &PlaygroundPage::generate);
    connect(m_stop, &QPushButton::clicked, this, &PlaygroundPage::stop);
    connect(m_clear, &QPushButton::clicked, this, &PlaygroundPage::startOver);
    connect(m_regenerate, &QPushButton::clicked, this, &PlaygroundPage::regenerate);
    connect(m_file, &QPushButton::clicked, this, &PlaygroundPage::runPromptFile);
    connect(m_trainOnVotes, &QPushButton::clicked, this,
            [this] { Q_EMIT trainOnVotesRequested(toQt(votesFile().string())); });

    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(m_note, 1);
    for (QPushButton *button : {m_trainOnVotes, m_file, m_clear, m_regenerate, m_stop, m_generate})
        row->addWidget(button);
    QVBoxLayout *column = makeColumn(nullptr, 0, spacing::s);
    column->addWidget(m_prompt);
    column->addLayout(row);
    return column;
}

void PlaygroundPage::connectChat()
{
    connect(&m_chat, &ChatClient::statusChanged, this,
            [this](int reply, const QString &text) { m_columns.at(reply)->setStatus(text); });
    connect(&m_chat, &ChatClient::tokenArrived, this,
            [this](int reply, const ChatEvent::Token &token) { m_columns.at(reply)->append(token); });
    connect(&m_chat, &ChatClient::replyFinished, this, [this](int reply, const ChatEvent::Done &summary) {
        m_asked.awaitsVote &= summary.finish != ChatEvent::Done::Finish::Cancelled && !summary.isOnlyThought();
        m_columns.at(reply)->finish(summary);
    });
    connect(&m_chat, &ChatClient::replyFailed, this, [this](int reply, const QString &message) {
        m_asked.awaitsVote = false;
        m_waitingPrompts.clear();
        m_columns.at(reply)->fail(message);
    });
    connect(&m_chat, &ChatClient::busyChanged, this, [this](bool busy) {
        m_busy = busy;
        updateButtons();
        if (busy)
            return;
        if (m_colouring->currentIndex() == static_cast<int>(ReplyColumn::Colouring::Differences))
            colour();
        if (!m_asked.awaitsVote)
            askNextOfFile();
    });
}

std::vector<ReplyColumn *> PlaygroundPage::columns() const
{
    return {m_columns.begin(), m_columns.begin() + m_count->currentData().toInt()};
}

void PlaygroundPage::setRuns(const std::vector<RunListing> &runs)
{
    for (ReplyColumn *column : m_columns)
        column->model()->setRuns(runs);
    const auto newest = std::ranges::find_if(runs, [](const RunListing &run) { return !run.checkpoints.empty(); });
    const auto isUnset = [](const ReplyColumn *column) { return column->model()->reference().isEmpty(); };
    if (newest != runs.end() && std::ranges::all_of(m_columns, isUnset))
        compareWithBase(*newest);
}

void PlaygroundPage::compareWithBase(const RunListing &run)
{
    if (m_busy || run.checkpoints.empty())
        return;
    m_columns[0]->model()->choose(toQt(RunFolder(run.path).reference(0)));
    m_columns[1]->model()->choose(toQt(RunFolder(run.path).reference(run.checkpoints.back())));
}

void PlaygroundPage::startOver()
{
    if (m_busy)
        return;
    m_asked = {};
    m_waitingPrompts.clear();
    m_note->clear();
    for (int index = 0; ReplyColumn *column : m_columns) {
        column->clear();
        column->setBlind(m_blind->isChecked());
        column->setHidden(index++ >= m_count->currentData().toInt());
    }
    updateButtons();
}

void PlaygroundPage::colour()
{
    for (ReplyColumn *column : columns())
        column->setColouring(static_cast<ReplyColumn::Colouring>(m_colouring->currentIndex()),
                             m_columns[column == m_columns[0] ? 1 : 0]->answers());
}

void PlaygroundPage::updateButtons()
{
    const bool hasModels = std::ranges::none_of(
        columns(), [](const ReplyColumn *column) { return column->model()->reference().isEmpty(); });
    const bool isReady = hasModels && !m_busy;
    if ((m_busy ? m_generate : m_stop)->hasFocus())
        m_prompt->setFocus(); // Qt would pass it from the button that goes to whatever comes next
    m_generate->setEnabled(isReady && !m_prompt->toPlainText().trimmed().isEmpty());
    m_generate->setToolTip(hasModels ? QString() : tr("Choose a model for each column."));
    m_generate->setHidden(m_busy);
    m_stop->setHidden(!m_busy);
    m_file->setEnabled(isReady);
    m_regenerate->setEnabled(isReady && !m_asked.prompt.isEmpty());
    m_trainOnVotes->setHidden(!m_blind->isChecked() || !QFile::exists(votesFile()));
    for (QWidget *control : std::initializer_list<QWidget *>{m_clear, m_count, m_blind, m_sampling})
        control->setEnabled(!m_busy);
    for (ReplyColumn *column : m_columns) {
        column->model()->setEnabled(!m_busy);
        column->offerVote(!m_busy && m_asked.awaitsVote);
    }
}

void PlaygroundPage::generate()
{
    if (!m_generate->isEnabled())
        return;
    const bool isChat = !m_sampling->settings().isRaw && !m_blind->isChecked();
    m_waitingPrompts.clear();
    ask(m_prompt->toPlainText(), isChat);
    if (isChat)
        m_prompt->clear();
}

void PlaygroundPage::ask(const QString &prompt, bool continues)
{
    const ChatSettings settings = m_sampling->settings();
    const std::vector<ReplyColumn *> shown = columns();
    std::vector<ReplyColumn *> owners = shown;
    if (m_blind->isChecked())
        std::ranges::shuffle(owners, *QRandomGenerator::global());
    m_asked = {prompt, continues, settings.isRaw ? QString() : settings.system, {}, m_blind->isChecked()};
    QList<ChatQuestion> questions;
    for (size_t index = 0; index < shown.size(); ++index) {
        if (m_blind->isChecked())
            shown[index]->clear();
        questions.append({owners[index]->model()->reference(), shown[index]->begin(prompt, continues)});
        m_asked.labels.append(owners[index]->model()->currentText());
    }
    m_chat.ask(questions, settings);
}

void PlaygroundPage::regenerate()
{
    for (ReplyColumn *column : columns())
        column->dropLastTurn();
    m_sampling->advanceSeed();
    ask(QString(m_asked.prompt), m_asked.continues);
}

void PlaygroundPage::stop()
{
    m_waitingPrompts.clear();
    m_chat.stop();
}

void PlaygroundPage::unload()
{
    if (m_busy)
        m_note->setText(tr("A run has started, so the models were unloaded."));
    if (!m_asked.awaitsVote || m_busy)
        m_waitingPrompts.clear();
    m_chat.unload();
}

void PlaygroundPage::runPromptFile()
{
    askForFile(this, tr("Open Prompts"), tr("Prompts (*.txt *.jsonl *.json *.csv *.tsv *.parquet)"),
               [this](const QString &path) {
                   m_reading.start([path](const StopCheck &) { return readPrompts(path.toStdString()); },
                                   [this](const std::vector<std::string> &prompts) {
                                       startOver();
                                       std::ranges::transform(prompts, std::back_inserter(m_waitingPrompts), toQt);
                                       askNextOfFile();
                                   },
                                   [this](const QString &message) { m_note->setText(message); });
               });
}

void PlaygroundPage::askNextOfFile()
{
    if (m_waitingPrompts.isEmpty() || m_busy)
        return;
    const QString prompt = m_waitingPrompts.takeFirst();
    if (!m_blind->isChecked())
        m_note->setText(m_waitingPrompts.isEmpty() ? QString() : tr("Prompts to go: %L1").arg(m_waitingPrompts.size()));
    ask(prompt, false);
}

void PlaygroundPage::vote(size_t column)
{
    std::vector<std::string> answers;
    for (const ReplyColumn *each : columns())
        answers.push_back(each->answers().constLast().toStdString());
    try {
        const size_t rows =
            recordVote(votesFile(), m_asked.system.toStdString(), m_asked.prompt.toStdString(), answers, column);
        m_note->setText(rows > 0 ? tr("Saved. That was %1.").arg(m_asked.labels.at(static_cast<qsizetype>(column)))
                                 : tr("The answers are the same, so there is nothing to save."));
    } catch (...) {
        return m_note->setText(toQt(currentError().what()));
    }
    m_asked.awaitsVote = false;
    updateButtons();
    askNextOfFile();
}

} // namespace luthier
