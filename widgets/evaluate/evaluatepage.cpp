#include "widgets/evaluate/evaluatepage.h"

#include "core/tasks/score/benchmarks.h"
#include "widgets/evaluate/evaluationresults.h"
#include "widgets/forms/hostchoice.h"
#include "widgets/forms/jobbar.h"
#include "widgets/forms/judgechoice.h"
#include "widgets/forms/modelpicker.h"
#include "widgets/forms/pathedit.h"
#include "widgets/forms/replylimit.h"
#include "widgets/forms/thinkingchoice.h"
#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QFrame>
#include <QLineEdit>
#include <QSpinBox>
#include <QStringList>
#include <QWidget>

namespace luthier {
namespace {

constexpr int englishTitleRole = Qt::UserRole + 1;

} // namespace

EvaluatePage::EvaluatePage()
    : m_model(new ModelPicker("evaluateModel", tr("Model")))
    , m_task(makeChoice("evaluateTask", tr("Task")))
    , m_data(new PathEdit)
    , m_promptColumn(new QLineEdit)
    , m_answerColumn(new QLineEdit)
    , m_rows(new QSpinBox)
    , m_replyLimit(makeReplyLimit("evaluateReplyLimit"))
    , m_thinking(makeThinkingChoice("evaluateThinking"))
    , m_tellLabels(makeChoice("evaluateTellLabels", tr("Tell the labels"),
                              {{tr("Told the labels unless trained on them"), "auto"},
                               {tr("Told the labels"), "yes"},
                               {tr("Not told the labels"), "no"}}))
    , m_judge(new JudgeChoice("evaluate"))
    , m_bar(new JobBar("evaluate", tr("Evaluate")))
    , m_host(new HostChoice("evaluateHost", HostChoice::Use::Commands))
{
    const auto addTask = [this](std::string_view title, const QString &option) {
        m_task->addItem(toQt(luthier::tr(title)), option);
        m_task->setItemData(m_task->count() - 1, toQt(title), englishTitleRole);
    };
    addTask(trLater("Loss and perplexity"), "");
    addTask(trLater("Answers, as one of the labels"), "--score=label");
    addTask(trLater("Answers, by final number"), "--score=final_number");
    addTask(trLater("Answers, by exact match"), "--score=exact_match");
    addTask(trLater("Answers, by a judge"), "--score=judge");
    addTask(trLater("Multiple choice"), "--score=choice");
    m_task->insertSeparator(m_task->count());
    for (const Benchmark &benchmark : benchmarks())
        addTask(benchmark.title, "--preset=" + toQt(benchmark.name));
    m_data->setObjectName("evaluateData");
    m_rows->setObjectName("evaluateRows");
    m_rows->setAccessibleName(tr("Rows"));
    m_rows->setRange(0, INT_MAX);
    m_rows->setSpecialValueText(tr("All rows"));
    m_rows->setPrefix(tr("A sample of "));
    m_rows->setValue(200);
    auto *details = new QWidget;
    QHBoxLayout *row = makeRow(details, 0, spacing::s);
    row->addWidget(m_rows, 1);
    row->addWidget(m_replyLimit, 1);
    for (const auto &[edit, title] :
         {std::pair{m_promptColumn, tr("Prompt column (guessed)")}, {m_answerColumn, tr("Answer column (guessed)")}}) {
        edit->setPlaceholderText(title);
        edit->setAccessibleName(title);
        row->addWidget(edit, 1);
    }

    QFrame *card = makeFrame("card");
    QFormLayout *form = m_form = makeForm(card, {});
    addField(form, tr("Model"), m_model);
    auto *task = new QWidget;
    QHBoxLayout *taskRow = makeRow(task, 0, spacing::s);
    taskRow->addWidget(m_task, 1);
    taskRow->addWidget(m_tellLabels);
    taskRow->addWidget(m_thinking);
    task->setFocusProxy(m_task);
    addField(form, tr("Task"), task);
    addField(form, tr("Judge"), m_judge);
    addField(form, tr("Data"), m_data->withBrowseButton(PathEdit::Target::Data, tr("Data")));
    addField(form, tr("Rows"), details);
    m_host->addTo(form);
    form->addRow(m_bar);
    auto *results = new EvaluationResults;
    QVBoxLayout *layout = makeColumn(this, spacing::xl, spacing::l);
    layout->addWidget(makeHeading(tr("Evaluate"), 1.6));
    layout->addWidget(card);
    layout->addWidget(results, 1);

    connect(m_model, &QComboBox::currentTextChanged, this, &EvaluatePage::updateForm);
    connect(m_task, &QComboBox::currentIndexChanged, this, [this] {
        if (isPreset())
            m_data->clear(); // or other data would be scored under the benchmark's name
        updateForm();
    });
    connect(m_data, &QLineEdit::textChanged, this, &EvaluatePage::updateForm);
    connect(m_judge->teacher(), &TeacherChoice::changed, this, &EvaluatePage::updateForm);
    connect(m_bar, &JobBar::requested, this, &EvaluatePage::start);
    m_bar->job().onResult<EvalSummary>(this, [this, results](const EvalSummary &summary, const QString &notices) {
        m_pending.summary = summary;
        results->add(m_pending);
        m_bar->showOutcome(notices);
    });
    updateForm();
}

bool EvaluatePage::isPreset() const
{
    return m_task->currentData().toString().startsWith("--preset");
}

void EvaluatePage::updateForm()
{
    m_data->setPlaceholderText(isPreset() ? tr("From the Hub, unless you give a copy here")
                                          : tr("Drop a file here, or browse"));
    for (QLineEdit *edit : {m_promptColumn, m_answerColumn})
        edit->setEnabled(!isPreset() && m_task->currentData() != "--score=choice");
    m_thinking->setEnabled(!isPreset() && m_task->currentData() != "--score=choice");
    m_tellLabels->setVisible(m_task->currentData() == "--score=label");
    const bool isJudged = m_task->currentData() == "--score=judge";
    m_form->setRowVisible(m_judge, isJudged);
    m_bar->setObstacle(m_model->reference().isEmpty()                          ? tr("Choose a model.")
                       : isJudged && m_judge->teacher()->reference().isEmpty() ? tr("Choose a judge.")
                       : !isPreset() && m_data->text().isEmpty() ? tr("Choose data, or a benchmark as the task.")
                                                                 : QString());
}

void EvaluatePage::start()
{
    const QString data = m_data->text().trimmed();
    try {
        m_pending = {.rowsFile = newRowsFile(),
                     .model = m_model->plainText().toStdString(),
                     .task = m_task->currentData(englishTitleRole).toString().toStdString(),
                     .data = data.section('/', -1).toStdString()};
    } catch (...) {
        return m_bar->showError(toQt(currentError().what()));
    }
    QStringList command{"eval", m_host->option(), "--out", toQt(m_pending.rowsFile.string())};
    QStringList operands{m_model->reference()};
    if (!m_task->currentData().toString().isEmpty())
        command << m_task->currentData().toString();
    if (!data.isEmpty())
        command << "--data=" + data;
    command << "--max-tokens" << QString::number(m_replyLimit->value());
    if (m_thinking->isEnabled() && m_thinking->currentIndex() > 0)
        command << "--thinking" << toQt(m_pending.thinking = m_thinking->currentData().toString().toStdString());
    if (!m_judge->isHidden())
        command << m_judge->options();
    m_bar->job().setVariables(m_judge->teacher()->variables());
    if (!m_tellLabels->isHidden())
        command << "--tell-labels" << m_tellLabels->currentData().toString();
    if (m_rows->value() > 0)
        command << "--rows" << QString::number(m_rows->value());
    for (const auto &[edit, key] :
         {std::pair{m_promptColumn, "data.columns.prompt="}, {m_answerColumn, "data.columns.response="}}) {
        if (edit->isEnabled() && !edit->text().isEmpty())
            operands << key + edit->text();
    }
    m_bar->job().start(command, operands);
}

} // namespace luthier
