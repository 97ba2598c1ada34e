#include "widgets/compare/scoringform.h"

#include "core/recipe/recipefile.h"
#include "core/runs/runfolder.h"
#include "core/tasks/plan/datasource.h"
#include "core/tasks/score/benchmarks.h"
#include "widgets/forms/columnpicker.h"
#include "widgets/forms/hostchoice.h"
#include "widgets/forms/judgechoice.h"
#include "widgets/forms/pathedit.h"
#include "widgets/forms/replylimit.h"
#include "widgets/forms/thinkingchoice.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>

namespace luthier {
namespace {

constexpr int englishTitleRole = Qt::UserRole + 1;

Columns columnsOfRun(const fs::path &run)
try {
    return run.empty() ? Columns() : columnsOf(readRecipe(RunFolder(run).recipeFile()));
} catch (const Error &) {
    return {}; // they are only a first guess
}

} // namespace

ScoringForm::ScoringForm()
    : m_data(new PathEdit)
    , m_columns(new ColumnPicker("compare."))
    , m_task(makeChoice("compareTask", tr("Task")))
    , m_judge(new JudgeChoice("compare"))
    , m_rows(new QSpinBox)
    , m_replyLimit(makeReplyLimit("compareReplyLimit"))
    , m_thinking(makeThinkingChoice("compareThinking"))
    , m_tellLabels(makeChoice("compareTellLabels", tr("Tell the labels"),
                              {{tr("Told the labels unless trained on them"), "auto"},
                               {tr("Told the labels"), "yes"},
                               {tr("Not told the labels"), "no"}}))
    , m_host(new HostChoice("compareHost", HostChoice::Use::Commands))
    , m_hostPlace(new QWidget)
{
    const auto addTask = [this](std::string_view title, const QString &option) {
        m_task->addItem(toQt(luthier::tr(title)), option);
        m_task->setItemData(m_task->count() - 1, toQt(title), englishTitleRole);
    };
    addTask(trLater("Loss and answers"), "--score=auto");
    addTask(trLater("Loss and perplexity"), "");
    addTask(trLater("Answers, as one of the labels"), "--score=label");
    addTask(trLater("Answers, by final number"), "--score=final_number");
    addTask(trLater("Answers, by exact match"), "--score=exact_match");
    addTask(trLater("Answers, by a judge"), "--score=judge");
    addTask(trLater("Multiple choice"), "--score=choice");
    m_task->insertSeparator(m_task->count());
    for (const Benchmark &benchmark : benchmarks())
        addTask(benchmark.title, "--preset=" + toQt(benchmark.name));
    m_task->setMaxVisibleItems(m_task->count());
    m_data->setObjectName("compareData");

    QPushButton *more = makeFold("compareMore", tr("More settings"));
    QWidget *details = makeDetails();
    QVBoxLayout *column = makeColumn(this, 0, spacing::s);
    for (QWidget *part : std::initializer_list<QWidget *>{
             withCaption(tr("Data"), m_data->withBrowseButton(PathEdit::Target::Data, tr("Data"))), m_columns,
             withCaption(tr("Task"), m_task), m_judge, more, details})
        column->addWidget(part);
    details->hide();
    for (QComboBox *choice : {m_task, m_thinking, m_tellLabels})
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    connect(more, &QPushButton::toggled, details, &QWidget::setVisible);
    connect(m_data, &QLineEdit::textChanged, this, [this] {
        m_reading = {};
        follow();
    });
    connect(m_columns, &ColumnPicker::chosen, this, [this](const SettingInfo &setting, const QString &value) {
        m_reading.set(setting, value.toStdString());
        follow();
    });
    connect(m_task, &QComboBox::currentIndexChanged, this, [this] {
        if (task().startsWith("--preset"))
            m_data->clear(); // or other data would be scored under the benchmark's name
        follow();
    });
    connect(m_judge->teacher(), &TeacherChoice::changed, this, &ScoringForm::changed);
    follow();
}

QWidget *ScoringForm::makeDetails()
{
    m_rows->setObjectName("compareRowCount");
    m_rows->setAccessibleName(tr("Rows"));
    m_rows->setRange(0, INT_MAX);
    m_rows->setSpecialValueText(tr("All rows"));
    const QString rows = tr("Sample of %1");
    m_rows->setPrefix(rows.section("%1", 0, 0));
    m_rows->setSuffix(rows.section("%1", 1));
    m_rows->setMinimumWidth(fontMetrics().height() * 10);
    m_rows->setValue(200);
    makeColumn(m_hostPlace, 0, 0)->addWidget(m_host);
    auto *details = new QWidget;
    QVBoxLayout *column = makeColumn(details, 0, spacing::s);
    for (QWidget *part : std::initializer_list<QWidget *>{m_rows, m_replyLimit, m_thinking, m_tellLabels, m_hostPlace})
        column->addWidget(part);
    return details;
}

void ScoringForm::setModels(const QStringList &references, const fs::path &run)
{
    if (references == m_references && run == m_run)
        return;
    m_references = references;
    if (std::exchange(m_run, run) != run)
        m_columns->setLikely(columnsOfRun(run));
    follow();
}

void ScoringForm::reset()
{
    m_data->clear();
    m_task->setCurrentIndex(0);
    m_thinking->setCurrentIndex(0);
    m_tellLabels->setCurrentIndex(0);
}

QString ScoringForm::task() const
{
    return m_task->currentData().toString();
}

bool ScoringForm::isPosed() const
{
    return task().startsWith("--preset") || task() == "--score=choice";
}

void ScoringForm::follow()
{
    m_data->setPlaceholderText(task().startsWith("--preset") ? tr("From the Hub, unless you give a copy here")
                               : m_run.empty() || isPosed()  ? tr("Drop a file here, or browse")
                                                             : tr("The run's held-out rows"));
    const QString data = m_data->text().trimmed();
    m_columns->showSource(isPosed() || data.isEmpty() || data.contains("://") ? QString()
                                                                              : QFileInfo(data).absoluteFilePath(),
                          m_reading);
    m_judge->setVisible(task() == "--score=judge");
    m_thinking->setHidden(isPosed());
    m_tellLabels->setVisible(task() == "--score=label");
    m_hostPlace->setVisible(m_references.size() == 1);
    Q_EMIT changed();
}

QString ScoringForm::obstacle() const
{
    const bool needsData = !task().startsWith("--preset") && (isPosed() || (m_run.empty() && m_references.size() == 1));
    return m_references.isEmpty()                 ? tr("Add a model.")
           : isPosed() && m_references.size() > 1 ? tr("This task scores one model at a time.")
           : !m_judge->isHidden() && m_judge->teacher()->reference().isEmpty() ? tr("Choose a judge.")
           : needsData && m_data->text().trimmed().isEmpty() ? tr("Choose data, or a benchmark as the task.")
                                                             : QString();
}

ScoringForm::Command ScoringForm::command(const fs::path &rowsFile) const
{
    const bool isAlone = m_references.size() == 1;
    Command command{isAlone ? QStringList{"eval", m_host->option()} : QStringList{"compare"}, m_references};
    QStringList &words = command.words;
    words << "--out=" + toQt(rowsFile.string()) << task() << "--max-tokens=" + QString::number(m_replyLimit->value())
          << "--rows=" + QString::number(m_rows->value() > 0 ? m_rows->value() : INT_MAX);
    if (const QString data = m_data->text().trimmed(); !data.isEmpty())
        words << "--data=" + data;
    if (!m_thinking->isHidden())
        words << "--thinking=" + m_thinking->currentData().toString();
    if (!m_tellLabels->isHidden())
        words << "--tell-labels=" + m_tellLabels->currentData().toString();
    if (!m_judge->isHidden()) {
        words << m_judge->options();
        command.variables = m_judge->teacher()->variables();
    }
    for (const SettingInfo *setting : allSettings()) {
        const QString assignment = toQt(setting->key) + '=' + toQt(m_reading.text(*setting));
        if (m_reading.isGiven(*setting) && (!isPosed() || setting == &settings::encoding))
            isAlone ? command.operands << assignment : words << "--set=" + assignment;
    }
    words.removeAll({});
    return command;
}

StoredResult ScoringForm::record() const
{
    StoredResult result{.task = m_task->currentData(englishTitleRole).toString().toStdString(),
                        .data = m_data->text().trimmed().section('/', -1).toStdString()};
    std::ranges::transform(m_references, std::back_inserter(result.references), &QString::toStdString);
    if (!m_thinking->isHidden() && m_thinking->currentIndex() > 0)
        result.thinking = m_thinking->currentData().toString().toStdString();
    return result;
}

} // namespace luthier
