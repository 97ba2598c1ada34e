#pragma once

#include "core/recipe/recipe.h"
#include "core/runs/runfolder.h"
#include "widgets/playground/chat.h"
#include "widgets/services/backgroundjob.h"
#include "widgets/services/chatclient.h"

#include <QWidget>
#include <array>

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QPushButton;

namespace luthier {

class Banner;
class Composer;
class ModelPicker;
class SamplingPanel;
class Transcript;

/// The same prompts, answered by one to four models side by side.
class PlaygroundPage : public QWidget
{
    Q_OBJECT

public:
    PlaygroundPage();
    ~PlaygroundPage() override;

    void setRuns(const std::vector<RunListing> &runs);
    /// For the first columns, unless the page is busy.
    void setModels(const QStringList &references);

    /// Does nothing while Generate is disabled.
    void generate();
    void stop();
    /// Gives all memory back at once.
    void unload();

Q_SIGNALS:
    /// On the votes or the corrections.
    void trainRequested(const luthier::Recipe &recipe);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    struct Head {
        QWidget *widget;
        ModelPicker *model;
        QLabel *alias;
        Banner *error;
    };

    QLayout *makeHeader();
    QLayout *makeHeads();
    QLayout *makeFooter();
    void connectClient();
    QStringList models() const;
    void ask(ChatTurn turn);
    void regenerate();
    void runPromptFile();
    void askNextOfFile();
    void startOver();
    void showLook();
    void updateButtons();

    // In keptanswers.cpp.
    void keepChat();
    void offerChats(QMenu *menu);
    void openChat(const std::string &id);
    void vote(qsizetype column);
    void correct(qsizetype turn, qsizetype column);
    void updateTraining();
    void train();

    Chat m_chat;
    ChatClient m_client{this};
    BackgroundJob m_reading;
    std::array<Head, 4> m_heads{};
    SamplingPanel *m_sampling;
    Transcript *m_transcript;
    Composer *m_composer;
    QComboBox *m_count;
    QComboBox *m_colouring;
    QCheckBox *m_blind;
    QLabel *m_note;
    QPushButton *m_train;
    QPushButton *m_chats;
    QPushButton *m_file;
    QPushButton *m_clear;
    QPushButton *m_regenerate;
    QPushButton *m_generate;
    QPushButton *m_stop;

    QStringList m_owners; ///< whose answer each column shows, while voting blind
    QStringList m_waitingPrompts;
    bool m_awaitsVote = false;
    bool m_isUnsaved = false;
    bool m_hasListed = false;
    bool m_busy = false;
};

} // namespace luthier
