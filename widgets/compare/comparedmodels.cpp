#include "widgets/compare/comparedmodels.h"

#include "widgets/forms/modelpicker.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/shortnames.h"
#include "widgets/parts/table.h"
#include "widgets/services/knownmodels.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace luthier {

ComparedModels::ComparedModels()
    : m_picker(new ModelPicker("compareModel", tr("A model to add")))
    , m_table(new Table("comparedModels", tr("The models")))
    , m_base(makeButton("addBase", tr("Put its base model first")))
{
    QPushButton *adding = makeButton("addModel", tr("Add"));
    connect(adding, &QPushButton::clicked, this, [this] { add(m_picker->reference()); });
    connect(m_picker->lineEdit(), &QLineEdit::returnPressed, adding, &QPushButton::click);
    connect(m_picker, &QComboBox::activated, adding, &QPushButton::click);
    connect(m_base, &QPushButton::clicked, this, [this] { add(toQt(RunFolder(runs().at(0).path).reference(0))); });
    QHBoxLayout *top = makeRow(nullptr, 0, spacing::s);
    top->addWidget(m_picker, 1);
    top->addWidget(adding);

    QHBoxLayout *buttons = makeRow(nullptr, 0, spacing::s);
    QPushButton *first = makeButton("makeFirst", tr("Make first"));
    for (QPushButton *button : {first, makeButton("removeModel", tr("Remove"))}) {
        buttons->addWidget(button);
        button->setEnabled(false);
        connect(m_table, &Table::rowChosen, button, [button](int row) { button->setEnabled(row >= 0); });
        connect(button, &QPushButton::clicked, this, [this, keeps = button == first] {
            const QString chosen = m_references.takeAt(m_table->chosenRow());
            if (keeps)
                m_references.prepend(chosen);
            showModels();
            Q_EMIT edited();
        });
    }
    m_table->setHeaderHidden(true);
    m_table->setIconSize({spacing::s, spacing::s});
    m_table->setColumns({{}, {}}, {0});
    m_table->setTextElideMode(Qt::ElideLeft);
    m_table->setFixedHeight(fontMetrics().height() * 6);
    m_table->setEmptyText(tr("Add one to score it, or several to measure them against the first."));

    QVBoxLayout *column = makeColumn(this, 0, spacing::s);
    column->addLayout(top);
    column->addWidget(m_table);
    column->addLayout(buttons);
    column->addWidget(m_base);
    connect(&KnownModels::instance(), &KnownModels::changed, this, &ComparedModels::showModels);
    showModels();
}

void ComparedModels::setRuns(const std::vector<RunListing> &runs)
{
    const std::vector<Overlay::Source> before = this->runs();
    m_runs = runs;
    m_picker->setRuns(runs);
    if (!std::ranges::equal(before, this->runs(), {}, &Overlay::Source::name, &Overlay::Source::name))
        showModels();
}

void ComparedModels::setReferences(const QStringList &references)
{
    m_references = references;
    showModels();
}

QString ComparedModels::plainNameOf(const QString &reference) const
{
    return m_picker->plainTextOf(reference);
}

const RunListing *ComparedModels::runOf(const QString &reference) const
{
    const std::string named = (reference.contains('@') ? reference.section('@', 0, -2) : reference).toStdString();
    const auto run = std::ranges::find_if(
        m_runs, [&](const RunListing &each) { return each.path.native() == named || each.status.name == named; });
    return run == m_runs.end() ? nullptr : &*run;
}

std::vector<Overlay::Source> ComparedModels::runs() const
{
    std::vector<Overlay::Source> sources;
    for (const QString &reference : m_references) {
        const RunListing *run = runOf(reference);
        if (!run || reference.endsWith("@0") || std::ranges::count(sources, run->path, &Overlay::Source::path) > 0)
            continue;
        QColor color = runColor(run->path);
        // Runs that are far apart in age may have the same.
        for (size_t spare = 0;
             spare < seriesColorCount && std::ranges::count(sources, color, &Overlay::Source::color) > 0; ++spare)
            color = seriesColor(spare);
        sources.push_back({run->path, toQt(run->status.name), run->status.step, color});
    }
    return sources;
}

void ComparedModels::add(const QString &reference)
{
    m_picker->choose({});
    if (reference.isEmpty() || m_references.contains(reference))
        return;
    m_references.insert(reference.endsWith("@0") ? 0 : m_references.size(), reference);
    showModels();
    Q_EMIT edited();
}

void ComparedModels::showModels()
{
    const std::vector<Overlay::Source> sources = runs();
    const auto sourceOf = [&](const QString &reference) {
        const RunListing *run = reference.endsWith("@0") ? nullptr : runOf(reference);
        return run ? std::ranges::find(sources, run->path, &Overlay::Source::path) : sources.end();
    };
    QStringList names;
    std::ranges::transform(sources, std::back_inserter(names), &Overlay::Source::name);
    names = withoutCommonStart(names);

    const int chosen = m_table->rowCount() == m_references.size() ? m_table->chosenRow() : -1;
    m_table->clear();
    for (const QString &reference : m_references) {
        const RunListing *run = runOf(reference);
        const auto source = sourceOf(reference);
        bool isStep = false;
        const qint64 step = reference.section('@', -1).toLongLong(&isStep);
        if (source == sources.end())
            m_table->addRow(run ? QStringList{toQt(run->status.model).section('/', -1), tr("base")}
                                : QStringList{reference});
        else
            m_table->addRow(
                {names.at(source - sources.begin()),
                 !isStep ? QString()
                         : (KnownModels::instance().isBest(run->path, step) ? tr("step %L1, best") : tr("step %L1"))
                               .arg(step)});
        QPixmap swatch(QSize(spacing::s, spacing::s) * devicePixelRatio());
        swatch.setDevicePixelRatio(devicePixelRatio());
        swatch.fill(source == sources.end() ? Qt::transparent : source->color);
        QTreeWidgetItem *item = m_table->topLevelItem(m_table->rowCount() - 1);
        item->setIcon(0, swatch);
        item->setToolTip(0, Qt::convertFromPlainText(reference));
    }
    if (sender() == &KnownModels::instance())
        m_table->chooseRow(chosen);
    m_base->setHidden(sources.empty()
                      || std::ranges::any_of(m_references, [](const QString &one) { return one.endsWith("@0"); }));
}

} // namespace luthier
