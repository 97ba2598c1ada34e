#include "app/gui/mainwindow.h"

#include "app/gui/cudaoffer.h"
#include "app/gui/manualwindow.h"
#include "core/base/system.h"
#include "widgets/newrun/newrunpage.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/sidebar.h"
#include "widgets/playground/playgroundpage.h"
#include "widgets/runs/rundetail.h"
#include "widgets/runs/runspage.h"
#include "widgets/services/starters.h"
#include "widgets/services/translations.h"

#include <QActionGroup>
#include <QKeySequence>
#include <QMenuBar>
#include <QMessageBox>
#include <QStackedWidget>

namespace luthier {

void MainWindow::addMenus(Sidebar *sidebar)
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New Recipe"), QKeySequence::New, this, [this] {
        m_newRun->startOver();
        showPage(m_newRun);
    });
    file->addAction(tr("&Open or Import Recipe…"), QKeySequence::Open, this, [this] {
        showPage(m_newRun);
        m_newRun->chooseFile();
    });
    file->addAction(tr("Open the &First-Run Recipe"), this, [this] { openRecipe(firstRunRecipe(), true); });
    file->addAction(tr("&Save Recipe As…"), QKeySequence::Save, this, [this] {
        showPage(m_newRun);
        m_newRun->saveAs();
    });
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);

    QMenu *run = menuBar()->addMenu(tr("&Run"));
    QAction *start = run->addAction(tr("&Start Run"), m_newRun, &NewRunPage::start);
    QAction *stop = run->addAction(tr("S&top Run"), QKeySequence("Ctrl+."), m_runs->detail(), &RunDetail::requestStop);
    QAction *resume = run->addAction(tr("&Resume Run"), m_runs->detail(), &RunDetail::requestResume);
    run->addSeparator();
    QAction *generate = run->addAction(tr("&Generate"), m_playground, &PlaygroundPage::generate);
    QAction *stopGenerating =
        run->addAction(tr("Stop G&enerating"), QKeySequence::Cancel, m_playground, &PlaygroundPage::stop);
    run->addSeparator();
    run->addAction(m_cuda->action());
    for (QAction *primary : {start, resume, generate}) // only the current page's is enabled
        primary->setShortcuts({QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")});
    const auto enableForPage = [=, this] {
        const QWidget *page = m_pages->currentWidget();
        start->setEnabled(page == m_newRun);
        stop->setEnabled(page == m_runs);
        resume->setEnabled(page == m_runs);
        generate->setEnabled(page == m_playground);
        stopGenerating->setEnabled(page == m_playground);
    };
    connect(m_pages, &QStackedWidget::currentChanged, this, enableForPage);
    enableForPage();
    addViewMenu(sidebar);
    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("Help on &This Page"), QKeySequence::HelpContents, this,
                    [this] { showManual("window.md#" + m_pageActions->checkedAction()->data().toString()); })
        ->setObjectName("helpOnPage");
    help->addAction(tr("The &Manual"), this, [this] { showManual("README.md"); });
    help->addSeparator();
    help->addAction(tr("&About Luthier"), this, &MainWindow::showAbout);
}

void MainWindow::addViewMenu(Sidebar *sidebar)
{
    QMenu *view = menuBar()->addMenu(tr("&View"));
    m_pageActions = new QActionGroup(this);
    const QMap<int, QString> groups{{0, tr("Prepare")}, {2, tr("Train")}, {4, tr("Put to use")}, {7, {}}};
    for (const auto &[name, icon, section, title] : {std::tuple{"modelsPage", "models", "models", tr("Models")},
                                                     {"datasetsPage", "datasets", "data", tr("Data")},
                                                     {"newRunPage", "new-run", "new-run", tr("New run")},
                                                     {"runsPage", "runs", "runs", tr("Runs")},
                                                     {"comparePage", "compare", "compare", tr("Compare")},
                                                     {"playgroundPage", "playground", "playground", tr("Playground")},
                                                     {"deployPage", "export", "deploy", tr("Deploy")},
                                                     {"hostsPage", "hosts", "hosts", tr("Hosts")}}) {
        const auto index = static_cast<int>(m_pageActions->actions().size());
        if (groups.contains(index))
            sidebar->addGroup(groups[index]);
        QAction *action = view->addAction(themedIcon(icon), title, QKeySequence(QString("Ctrl+%1").arg(index + 1)),
                                          this, [this, index] { m_pages->setCurrentIndex(index); });
        action->setData(section); // of the manual
        action->setObjectName(name);
        m_pageActions->addAction(action)->setCheckable(true);
        sidebar->addPage(action);
    }

    view->addSeparator();
    auto *themes = new QActionGroup(this);
    using enum Theme::Mode;
    for (const auto &[mode, title] :
         {std::pair{System, tr("&System Theme")}, {Light, tr("&Light Theme")}, {Dark, tr("&Dark Theme")}}) {
        QAction *action = view->addAction(title, this, [this, chosen = mode] {
            Theme::instance().setMode(chosen);
            storeSetting("theme", static_cast<int>(chosen));
        });
        themes->addAction(action)->setCheckable(true);
        action->setChecked(static_cast<int>(mode) == m_settings.value("theme").toInt());
    }
    view->addSeparator();
    addLanguageMenu(view);
}

void MainWindow::addLanguageMenu(QMenu *parent)
{
    QMenu *menu = parent->addMenu(tr("L&anguage"));
    auto *languages = new QActionGroup(this);
    for (const Translation &language : QList<Translation>{{"", tr("System")}} + availableTranslations()) {
        QAction *action = menu->addAction(language.name, this, [this, code = language.code] {
            if (!storeSetting("language", code))
                return;
            askFirst(this,
                     tr("The language changes when the window next opens. Restart it now? The recipe is kept, and "
                        "training runs go on."),
                     tr("Restart"), [this] { endWorkThen([this] { restart(); }); });
        });
        action->setObjectName("language." + language.code);
        languages->addAction(action)->setCheckable(true);
        action->setChecked(language.code == m_settings.value("language").toString());
    }
    menu->addSeparator();
    menu->addAction(tr("The translations are model-written"))->setEnabled(false);
}

void MainWindow::showManual(const QString &page)
{
    if (!m_manual)
        m_manual = new ManualWindow(this);
    m_manual->showPage(page);
}

void MainWindow::showAbout()
{
    const QString text =
        tr("Luthier %1\n\nA workbench for fine-tuning language models. It is free software under the GNU GPL, version "
           "3 or later, and "
           "comes with no warranty.\n\nThat licence, and the notices of the libraries that it uses, are in %2")
            .arg(version(), toQt((resourceFolder().parent_path() / "doc/luthier").string()));
    auto *box = new QMessageBox(QMessageBox::NoIcon, tr("About Luthier"), text, QMessageBox::Close, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace luthier
