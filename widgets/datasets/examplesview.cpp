#include "widgets/datasets/examplesview.h"

#include "widgets/forms/imagestrip.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/markedtext.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFontDatabase>
#include <QPushButton>
#include <QSpinBox>
#include <QStringList>
#include <QWidget>

namespace luthier {

namespace {

void addTokens(QList<Passage> &passages, const Example &example, const Tokenizer &tokenizer)
{
    for (const auto &[text, trained] : stretchesOf(example, tokenizer))
        passages.append({toQt(text), trained ? Passage::Mark::Highlight : Passage::Mark::None});
}

struct DescribedRow {
    QString facts;
    QList<Passage> passages;
    std::vector<ImageStrip::Entry> images;
};

DescribedRow describeRow(const Inspection &inspection, size_t dataset, size_t row)
{
    const PlannedDataset &planned = inspection.data.datasets[dataset];
    const std::vector<Example> examples = planned.dataset->examples(row);
    size_t tokens = 0;
    int64_t trained = 0;
    for (const Example &example : examples) {
        tokens += example.ids.size();
        trained += example.trainedCount();
    }
    QStringList facts{ExamplesView::tr("%L1 tokens, %L2 trained (highlighted)").arg(tokens).arg(trained)};
    for (const IssueInfo &info : describeIssues()) {
        if (planned.rows[row].issues.has(info.issue))
            facts.append(toQt(info.description));
    }
    for (const std::string &name : examples.back().ignored)
        facts.append(toQt(IgnoredField{name}.describe()));
    QList<Passage> passages;
    constexpr size_t maxShown = 20;
    for (size_t index = 0; index < std::min(examples.size(), maxShown); ++index) {
        if (examples.size() > 1) {
            const QString title = ExamplesView::tr("Sequence %L1 of %L2").arg(index + 1).arg(examples.size());
            passages.append({(index > 0 ? "\n\n" : "") + title + '\n', Passage::Mark::Heading});
        }
        addTokens(passages, examples[index], inspection.format->tokenizer());
    }
    if (const Example &example = examples.front(); !example.rejectedIds.empty()) {
        passages.prepend({ExamplesView::tr("Chosen") + '\n', Passage::Mark::Heading});
        passages.append({"\n\n" + ExamplesView::tr("Rejected") + '\n', Passage::Mark::Heading});
        addTokens(passages,
                  {.ids = example.rejectedIds, .trained = example.rejectedTrained, .images = example.rejectedImages},
                  inspection.format->tokenizer());
    }
    if (examples.front().issues.has(RowIssue::RatedBad))
        passages.prepend({ExamplesView::tr("Rated bad") + '\n', Passage::Mark::Heading});
    std::vector<ImageStrip::Entry> images;
    for (const Image &image : imagesOf(examples.back().images))
        images.push_back({image.decode});
    return {facts.join(" · "), passages, images};
}

} // namespace

ExamplesView::ExamplesView()
    : m_dataset(makeChoice("exampleDataset", tr("Dataset")))
    , m_row(new QSpinBox)
    , m_facts(makeParagraph({}, "muted"))
    , m_images(new ImageStrip("exampleImages"))
    , m_text(new MarkedText("example", tr("The example as the model sees it")))
{
    m_dataset->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_dataset->setMinimumContentsLength(12);
    m_row->setObjectName("exampleRow");
    m_row->setAccessibleName(tr("Row"));
    m_row->setPrefix(tr("Row "));
    m_row->setMinimumWidth(fontMetrics().height() * 6);
    m_facts->setObjectName("exampleFacts");
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QPushButton *previous = makeButton("previousExample", tr("Previous"));
    QPushButton *next = makeButton("nextExample", tr("Next"));
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    for (QWidget *part : std::initializer_list<QWidget *>{m_dataset, previous, m_row, next})
        row->addWidget(part);
    row->addWidget(m_facts, 1);
    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addLayout(row);
    layout->addWidget(m_images);
    layout->addWidget(m_text, 1);

    connect(previous, &QPushButton::clicked, m_row, &QSpinBox::stepDown);
    connect(next, &QPushButton::clicked, m_row, &QSpinBox::stepUp);
    connect(m_row, &QSpinBox::valueChanged, this, &ExamplesView::load);
    connect(m_dataset, &QComboBox::activated, this, [this](int dataset) { showRow(dataset, 0); });
    setInspection({});
}

void ExamplesView::setInspection(const std::shared_ptr<const Inspection> &inspection)
{
    m_inspection = inspection && !inspection->data.datasets.empty() ? inspection : nullptr;
    m_job.cancel();
    m_dataset->clear();
    m_facts->clear();
    m_text->setPassages({});
    m_images->setEntries({});
    setEnabled(m_inspection != nullptr);
    for (size_t index = 0; m_inspection && index < inspection->data.datasets.size(); ++index)
        m_dataset->addItem(toQt(inspection->data.datasets[index].location).section('/', -1).left(40));
    m_dataset->setHidden(m_dataset->count() < 2);
    if (m_inspection)
        showRow(0, m_row->value() - 1);
}

void ExamplesView::showRow(int dataset, int row)
{
    const QSignalBlocker loadOnce(m_row);
    m_dataset->setCurrentIndex(dataset);
    m_row->setRange(1, static_cast<int>(m_inspection->data.datasets[dataset].rows.size()));
    m_row->setValue(row + 1);
    load();
}

void ExamplesView::load()
{
    m_job.start([inspection = m_inspection, dataset = m_dataset->currentIndex(),
                 row = m_row->value() - 1](const StopCheck &) { return describeRow(*inspection, dataset, row); },
                [this](const DescribedRow &shown) {
                    m_facts->setText(shown.facts);
                    m_text->setPassages(shown.passages);
                    m_images->setEntries(shown.images);
                },
                [this](const QString &message) {
                    m_facts->setText(message);
                    m_text->setPassages({});
                    m_images->setEntries({});
                });
}

} // namespace luthier
