#include "widgets/playground/playgroundpage.h"

#include "core/tasks/plan/prompts.h"
#include "widgets/forms/modelpicker.h"
#include "widgets/forms/pathedit.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/filechoice.h"
#include "widgets/playground/chatstore.h"
#include "widgets/playground/composer.h"
#include "widgets/playground/samplingpanel.h"
#include "widgets/playground/transcript.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScrollBar>

namespace luthier {

PlaygroundPage::PlaygroundPage()
    : m_sampling(new SamplingPanel)
    , m_transcript(new Transcript(m_chat))
    , m_composer(new Composer)
    , m_count(makeChoice("columnCount", tr("Columns"),
                         {{tr("1 model"), 1}, {tr("2 models"), 2}, {tr("3 models"), 3}, {tr("4 models"), 4}}))
    , m_colouring(makeChoice("colouring", tr("Colouring"),
                             {{tr("Formatted"), {}}, {tr("Shade unlikely tokens"), {}}, {tr("Mark differences"), {}}}))
    , m_blind(new QCheckBox(tr("Vote blind")))
    , m_note(makeParagraph({}, "muted"))
    , m_train(makeButton("trainOnAnswers", {}))
    , m_chats(makeButton("chats", tr("Chats"), "unfolded"))
    , m_file(makeButton("promptFile", tr("Prompts from a file…")))
    , m_clear(makeButton("newChat", tr("New chat")))
    , m_regenerate(makeButton("regenerate", tr("Regenerate")))
    , m_generate(makeButton("generate", tr("Generate"), "play", "primary"))
    , m_stop(makeButton("stopGenerating", tr("Stop"), "stop"))
{
    setAcceptDrops(true);
    m_count->setCurrentIndex(1);
    QVBoxLayout *layout = makePageColumn(this);
    layout->setSpacing(spacing::s);
    layout->addLayout(makeHeader());
    layout->addWidget(m_sampling);
    layout->addSpacing(spacing::xs);
    layout->addLayout(makeHeads());
    layout->addWidget(m_transcript, 1);
    layout->addWidget(m_composer);
    layout->addLayout(makeFooter());

    connect(m_sampling, &SamplingPanel::modeChanged, this, &PlaygroundPage::startOver);
    connect(m_transcript, &Transcript::voted, this, &PlaygroundPage::vote);
    connect(m_transcript, &Transcript::correctionRequested, this, &PlaygroundPage::correct);
    connect(m_composer, &Composer::changed, this, &PlaygroundPage::updateButtons);
    connect(m_composer, &Composer::sent, this, &PlaygroundPage::generate);
    connect(m_composer, &Composer::failed, m_note, &QLabel::setText);
    connectClient();
    startOver();
}

PlaygroundPage::~PlaygroundPage()
{
    keepChat();
}

QLayout *PlaygroundPage::makeHeader()
{
    m_blind->setObjectName("voteBlind");
    m_blind->setToolTip(tr("Shuffles the answers and hides whose they are. Your votes become DPO data."));
    m_chats->setMenu(new QMenu(m_chats));
    connect(m_chats->menu(), &QMenu::aboutToShow, this, [this] { offerChats(m_chats->menu()); });
    connect(m_clear, &QPushButton::clicked, this, &PlaygroundPage::startOver);
    connect(m_blind, &QCheckBox::toggled, this, &PlaygroundPage::startOver);
    connect(m_count, &QComboBox::currentIndexChanged, this, &PlaygroundPage::startOver);
    connect(m_colouring, &QComboBox::currentIndexChanged, this, &PlaygroundPage::showLook);
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(makeHeading(tr("Playground"), 1.6), 1);
    row->addWidget(m_blind);
    row->addSpacing(spacing::s);
    for (QWidget *control : std::initializer_list<QWidget *>{m_colouring, m_count, m_chats, m_clear})
        row->addWidget(control);
    return row;
}

QLayout *PlaygroundPage::makeHeads()
{
    constexpr int scrollBarWidth = 10;
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::m);
    row->setContentsMargins(0, 0, scrollBarWidth, 0);
    for (size_t index = 0; index < m_heads.size(); ++index) {
        const QString name = columnNames.at(index);
        const QChar letter('A' + static_cast<int>(index));
        const Head head = m_heads[index] = {new QWidget, new ModelPicker(name + "Model", tr("Model %1").arg(letter)),
                                            makeHeading(tr("Answer %1").arg(letter)), new Banner(name + "Error")};
        head.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QVBoxLayout *column = makeColumn(head.widget, 0, spacing::s);
        for (QWidget *part : std::initializer_list<QWidget *>{head.model, head.alias, head.error})
            column->addWidget(part);
        row->addWidget(head.widget, 1, Qt::AlignTop);
        // An answer must never stand under another model's name.
        connect(head.model, &QComboBox::currentTextChanged, this, &PlaygroundPage::startOver);
    }
    return row;
}

QLayout *PlaygroundPage::makeFooter()
{
    m_note->setObjectName("playgroundNote");
    connect(m_generate, &QPushButton::clicked, this, &PlaygroundPage::generate);
    connect(m_stop, &QPushButton::clicked, this, &PlaygroundPage::stop);
    connect(m_regenerate, &QPushButton::clicked, this, &PlaygroundPage::regenerate);
    connect(m_file, &QPushButton::clicked, this, &PlaygroundPage::runPromptFile);
    connect(m_train, &QPushButton::clicked, this, &PlaygroundPage::train);
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(m_note, 1);
    for (QPushButton *button : {m_train, m_file, m_regenerate, m_stop, m_generate})
        row->addWidget(button);
    return row;
}

void PlaygroundPage::connectClient()
{
    const auto change = [this](int column, const std::function<void(ChatReply &)> &edit) {
        edit(m_chat.turns.last().replies[column]);
        m_isUnsaved = true;
        m_transcript->refresh(column);
    };
    connect(&m_client, &ChatClient::statusChanged, this, [change](int column, const QString &text) {
        change(column, [&](ChatReply &reply) { reply.status = text; });
    });
    connect(&m_client, &ChatClient::tokenArrived, this, [change](int column, const ChatEvent::Token &token) {
        change(column, [&](ChatReply &reply) { reply.append(token); });
    });
    connect(&m_client, &ChatClient::replyFinished, this, [this, change](int column, const ChatEvent::Done &summary) {
        m_awaitsVote &= summary.finish != ChatEvent::Done::Finish::Cancelled && !summary.isOnlyThought();
        change(column, [&](ChatReply &reply) { reply.finish(summary); });
    });
    connect(&m_client, &ChatClient::replyFailed, this, [this, change](int column, const QString &message) {
        m_awaitsVote = false;
        m_waitingPrompts.clear();
        m_heads.at(column).error->announce(message);
        change(column, [](ChatReply &reply) {
            reply.status = tr("Failed");
            reply.isDone = reply.hasFailed = true;
        });
    });
    connect(&m_client, &ChatClient::busyChanged, this, [this](bool busy) {
        if (std::exchange(m_busy, busy) == busy)
            return;
        updateButtons();
        if (busy)
            return;
        m_transcript->refreshLast();
        if (m_waitingPrompts.isEmpty())
            keepChat();
        if (!m_awaitsVote)
            askNextOfFile();
    });
}

QStringList PlaygroundPage::models() const
{
    QStringList references;
    for (const Head &head : std::span(m_heads).first(m_count->currentData().toInt()))
        references.append(head.model->reference());
    return references;
}

void PlaygroundPage::setRuns(const std::vector<RunListing> &runs)
{
    for (const Head &head : m_heads)
        head.model->setRuns(runs);
    const bool isUnset = models().join("").isEmpty();
    const auto newest = std::ranges::find_if(runs, [](const RunListing &run) { return !run.checkpoints.empty(); });
    if (const auto last = std::exchange(m_hasListed, true) || !isUnset ? std::vector<ChatListing>() : listChats(1);
        !last.empty())
        openChat(last[0].id);
    else if (newest != runs.end() && isUnset)
        setModels({toQt(RunFolder(newest->path).reference(0)),
                   toQt(RunFolder(newest->path).reference(newest->checkpoints.back()))});
}

void PlaygroundPage::setModels(const QStringList &references)
{
    if (m_busy || references.isEmpty() || references.size() > std::ssize(m_heads) || references == models())
        return;
    m_count->setCurrentIndex(m_count->findData(references.size()));
    for (qsizetype index = 0; index < references.size(); ++index)
        m_heads.at(index).model->choose(references[index]);
}

void PlaygroundPage::startOver()
{
    if (m_busy)
        return;
    m_note->clear();
    keepChat();
    m_chat = {.isRaw = m_sampling->settings().isRaw};
    m_awaitsVote = false;
    m_waitingPrompts.clear();
    const int count = m_count->currentData().toInt();
    if (count == 1)
        m_blind->setChecked(false);
    for (int index = 0; const Head &head : m_heads) {
        head.widget->setHidden(index++ >= count);
        head.model->setHidden(m_blind->isChecked());
        head.alias->setVisible(m_blind->isChecked());
        head.error->setMessage({});
    }
    m_composer->setTakesImages(!m_chat.isRaw && !m_blind->isChecked()); // a vote would not hold them
    m_transcript->startOver();
    showLook();
    updateTraining();
    updateButtons();
}

void PlaygroundPage::showLook()
{
    m_transcript->setLook(
        {static_cast<ReplyCell::Colouring>(m_colouring->currentIndex()), m_blind->isChecked(), m_chat.isRaw});
}

void PlaygroundPage::updateButtons()
{
    const bool hasModels = !models().contains(QString());
    const bool isReady = hasModels && !m_busy;
    if ((m_busy ? m_generate : m_stop)->hasFocus())
        m_composer->setFocus(); // Qt would pass it from the button that goes to whatever comes next
    m_generate->setEnabled(isReady && m_composer->isReady());
    m_generate->setToolTip(hasModels ? QString() : tr("Choose a model for each column."));
    m_generate->setHidden(m_busy);
    m_stop->setHidden(!m_busy);
    m_file->setEnabled(isReady);
    m_regenerate->setEnabled(isReady && !m_chat.turns.isEmpty());
    m_blind->setEnabled(!m_busy && models().size() > 1);
    for (QWidget *control : std::initializer_list<QWidget *>{m_clear, m_chats, m_count, m_sampling})
        control->setEnabled(!m_busy);
    for (const Head &head : m_heads)
        head.model->setEnabled(!m_busy);
    m_transcript->offerVotes(!m_busy && m_awaitsVote);
}

void PlaygroundPage::generate()
{
    if (!m_generate->isEnabled())
        return;
    const bool isChat = !m_chat.isRaw && !m_blind->isChecked();
    m_waitingPrompts.clear();
    ask({m_composer->text(), m_composer->images(), isChat});
    if (isChat)
        m_composer->clear();
}

void PlaygroundPage::ask(ChatTurn turn)
{
    const ChatSettings settings = m_sampling->settings();
    std::vector<const Head *> owners;
    for (const Head &head : std::span(m_heads).first(models().size()))
        owners.push_back(&head);
    m_awaitsVote = m_blind->isChecked();
    if (m_awaitsVote) {
        std::ranges::shuffle(owners, *QRandomGenerator::global());
        m_chat.turns.clear();
        m_transcript->follow();
    }
    turn.system = settings.isRaw ? QString() : settings.system;
    turn.replies = QList<ChatReply>(std::ssize(owners), ChatReply{.status = tr("Waiting for the model")});
    m_chat.turns.append(std::move(turn));
    m_chat.models = m_awaitsVote ? QStringList() : models();
    m_transcript->follow();

    QList<ChatQuestion> questions;
    m_owners.clear();
    for (const Head *owner : owners) {
        owner->error->setMessage({});
        questions.append({owner->model->reference(), m_chat.messagesFor(m_chat.turns.size() - 1, questions.size())});
        m_owners.append(owner->model->currentText());
    }
    m_client.ask(questions, settings);
}

void PlaygroundPage::regenerate()
{
    ChatTurn last = m_chat.turns.takeLast();
    m_transcript->follow();
    m_sampling->advanceSeed();
    ask(std::move(last));
}

void PlaygroundPage::stop()
{
    m_waitingPrompts.clear();
    m_client.stop();
}

void PlaygroundPage::unload()
{
    if (m_busy)
        m_note->setText(tr("A run has started, so the models were unloaded."));
    if (!m_awaitsVote || m_busy)
        m_waitingPrompts.clear();
    m_client.unload();
}

void PlaygroundPage::runPromptFile()
{
    askForFile(this, tr("Open Prompts"), tr("Prompts (*.txt *.jsonl *.json *.csv *.tsv *.parquet)"),
               [this](const QString &path) {
                   m_reading.start([path](const StopCheck &) { return readPrompts(path.toStdString()); },
                                   [this](const std::vector<std::string> &prompts) {
                                       startOver();
                                       m_waitingPrompts = toQtList(prompts);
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
    ask({prompt});
}

void PlaygroundPage::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedPaths(event).isEmpty() || event->mimeData()->hasImage())
        acceptAsCopy(event);
}

void PlaygroundPage::dropEvent(QDropEvent *event)
{
    if (m_composer->attachFrom(event->mimeData()))
        acceptAsCopy(event);
}

} // namespace luthier
