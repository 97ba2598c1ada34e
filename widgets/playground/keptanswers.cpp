#include "widgets/playground/playgroundpage.h"

#include "core/base/system.h"
#include "core/tasks/plan/prompts.h"
#include "widgets/parts/elements.h"
#include "widgets/playground/chatstore.h"
#include "widgets/playground/correction.h"
#include "widgets/playground/samplingpanel.h"
#include "widgets/playground/transcript.h"

#include <QCheckBox>
#include <QFile>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace luthier {
namespace {

fs::path rowsFile(bool ofVotes)
{
    return dataHome() / (ofVotes ? "votes.jsonl" : "corrections.jsonl");
}

} // namespace

// What the Playground keeps: its chats, and the user's votes and corrections.

void PlaygroundPage::keepChat()
try {
    // Shuffled answers have no models.
    if (std::exchange(m_isUnsaved, false) && !m_chat.turns.isEmpty() && !m_chat.models.isEmpty())
        storeChat(m_chat);
} catch (...) {
    m_note->setText(toQt(currentError().what()));
}

void PlaygroundPage::offerChats(QMenu *menu)
{
    constexpr size_t mostChats = 25;
    menu->clear();
    for (const auto &[id, title] : listChats(mostChats)) {
        QAction *action = menu->addAction(title.isEmpty() ? tr("An image") : QString(title).replace('&', "&&"), this,
                                          [this, chosen = id] { openChat(chosen); });
        action->setCheckable(true);
        action->setChecked(id == m_chat.id);
    }
    menu->addSeparator();
    menu->addAction(tr("Delete this chat…"), this,
                    [this] {
                        askFirst(this, tr("Delete this chat?"), tr("Delete"), [this, id = m_chat.id] {
                            startOver();
                            try {
                                deleteChat(id);
                            } catch (...) {
                                m_note->setText(toQt(currentError().what()));
                            }
                        });
                    })
        ->setEnabled(!m_chat.id.empty());
}

void PlaygroundPage::openChat(const std::string &id)
try {
    const Chat chat = readChat(id);
    m_blind->setChecked(false);
    m_sampling->restore(chat.isRaw, chat.turns.isEmpty() ? QString() : chat.turns.last().system);
    setModels(chat.models);
    startOver();
    if (models() != chat.models)
        return;
    m_chat = chat;
    m_transcript->startOver();
    updateButtons();
} catch (...) {
    m_note->setText(toQt(currentError().what()));
}

void PlaygroundPage::vote(qsizetype column)
{
    const ChatTurn &turn = m_chat.turns.last();
    std::vector<std::string> answers;
    for (const ChatReply &reply : turn.replies)
        answers.push_back(reply.text.toStdString());
    try {
        const size_t rows =
            recordVote(rowsFile(true), turn.system.toStdString(), turn.prompt.toStdString(), answers, column);
        m_note->setText(rows > 0 ? tr("Saved. That was %1.").arg(m_owners.at(column))
                                 : tr("The answers are the same, so there is nothing to save."));
    } catch (...) {
        return m_note->setText(toQt(currentError().what()));
    }
    m_awaitsVote = false;
    updateTraining();
    updateButtons();
    askNextOfFile();
}

void PlaygroundPage::correct(qsizetype turn, qsizetype column)
{
    askForCorrection(this, m_chat.turns[turn].replies[column].text,
                     [this, turn, column, chat = m_chat](const QString &answer) {
                         appendRows(rowsFile(false), jsonLine(chat.trainingRow(turn, column, answer)));
                         m_note->setText(tr("Added to %1.").arg(toQt(rowsFile(false).string())));
                         updateTraining();
                     });
}

void PlaygroundPage::updateTraining()
{
    m_train->setText(m_blind->isChecked() ? tr("Train on the votes") : tr("Train on the corrections"));
    m_train->setVisible(QFile::exists(rowsFile(m_blind->isChecked())));
}

void PlaygroundPage::train()
{
    Recipe recipe;
    recipe.set(settings::method, m_blind->isChecked() ? "dpo" : "");
    recipe.set(settings::trainData, rowsFile(m_blind->isChecked()));
    recipe.set(settings::modelId, models().constLast().toStdString());
    Q_EMIT trainRequested(recipe);
}

} // namespace luthier
