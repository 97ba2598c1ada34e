#include "widgets/compare/labelsview.h"

#include "core/tasks/score/figures.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/markedtext.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QTableView>

namespace luthier {

/// A row for each right answer, and a column for each that was given.
class ConfusionMatrix : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setReport(const ClassReport &report)
    {
        beginResetModel();
        m_classes = report.classes;
        m_counts.clear();
        for (const ClassReport::Class &one : m_classes)
            m_counts[{one.label, one.label}] = one.rows;
        for (const ClassReport::Confusion &confusion : report.confusions) {
            m_counts[{confusion.answer, confusion.reply}] = std::ssize(confusion.rows);
            m_counts[{confusion.answer, confusion.answer}] -= std::ssize(confusion.rows);
        }
        endResetModel();
    }

    const std::string &label(int place) const { return m_classes.at(place).label; }
    QModelIndex cellOf(const ClassReport::Confusion &confusion) const
    {
        const auto placeOf = [this](const std::string &name) {
            return static_cast<int>(std::ranges::find(m_classes, name, &ClassReport::Class::label) - m_classes.begin());
        };
        return index(placeOf(confusion.answer), placeOf(confusion.reply));
    }
    /// Columns then have numbers for names.
    bool isCrowded() const { return m_classes.size() > 6; }

    int rowCount(const QModelIndex &) const override { return static_cast<int>(m_classes.size()); }
    int columnCount(const QModelIndex &parent) const override { return rowCount(parent); }

    QVariant headerData(int place, Qt::Orientation orientation, int role) const override
    {
        const QString name = toQt(label(place)).left(30).simplified();
        const QString number = QString::number(place + 1);
        if (role == Qt::ToolTipRole)
            return Qt::convertFromPlainText(toQt(label(place)));
        if (role != Qt::DisplayRole)
            return {};
        return !isCrowded() ? name : orientation == Qt::Horizontal ? number : number + ' ' + name;
    }

    QVariant data(const QModelIndex &cell, int role) const override
    {
        const auto found = m_counts.find({label(cell.row()), label(cell.column())});
        if (found == m_counts.end() || found->second == 0)
            return {};
        if (role == Qt::BackgroundRole) {
            QColor shade = cell.row() == cell.column() ? Theme::colors().accent : Theme::colors().danger;
            shade.setAlphaF(
                0.1F + 0.35F * static_cast<float>(found->second) / static_cast<float>(m_classes[cell.row()].rows));
            return shade;
        }
        return role == Qt::DisplayRole         ? QVariant(QLocale().toString(static_cast<qlonglong>(found->second)))
               : role == Qt::TextAlignmentRole ? QVariant(Qt::AlignCenter)
                                               : QVariant();
    }

private:
    std::vector<ClassReport::Class> m_classes;
    std::map<std::pair<std::string, std::string>, int64_t> m_counts; ///< by the right and the given answer
};

LabelsView::LabelsView()
    : m_choice(makeChoice("labelsModel", tr("Model")))
    , m_counts(new ConfusionMatrix(this))
    , m_matrix(new QTableView)
    , m_classes(new Table("labelFigures", tr("Labels")))
    , m_rows(new MarkedText("confusedRows", tr("The rows of the chosen cell")))
{
    m_matrix->setObjectName("confusionMatrix");
    m_matrix->setAccessibleName(tr("Confusions"));
    m_matrix->setModel(m_counts);
    m_matrix->setTabKeyNavigation(false);
    m_matrix->setCornerButtonEnabled(false);
    m_matrix->horizontalHeader()->setHighlightSections(false);
    m_matrix->verticalHeader()->setHighlightSections(false);
    m_matrix->setSelectionMode(QAbstractItemView::SingleSelection);
    m_matrix->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(22);
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::m);
    row->addWidget(m_choice);
    row->addWidget(makeParagraph(tr("Each row is a right answer, and each column what the model said."), "muted"), 1);
    QVBoxLayout *column = makeColumn(this, 0, spacing::s);
    column->addLayout(row);
    QSplitter *top = makeSplitter("matrixSplitter", Qt::Horizontal, {{m_matrix, 2}, {m_rows, 1}});
    column->addWidget(makeSplitter("labelsSplitter", Qt::Vertical, {{top, 3}, {m_classes, 2}}), 1);
    connect(m_choice, &QComboBox::activated, this, &LabelsView::showModel);
    connect(m_matrix->selectionModel(), &QItemSelectionModel::currentChanged, this, &LabelsView::showCell);
}

void LabelsView::setModels(std::vector<Comparison::Model> models)
{
    m_models = std::move(models);
    m_choice->clear();
    for (const Comparison::Model &model : m_models)
        m_choice->addItem(toQt(model.label));
    m_choice->setCurrentIndex(m_choice->count() - 1);
    m_choice->setHidden(m_models.size() < 2);
    showModel();
}

void LabelsView::showModel()
{
    const ClassReport report = m_models.empty() ? ClassReport() : m_models.at(m_choice->currentIndex()).summary.classes;
    m_counts->setReport(report);
    QHeaderView *header = m_matrix->horizontalHeader();
    header->setSectionResizeMode(m_counts->isCrowded() ? QHeaderView::Fixed : QHeaderView::Stretch);
    header->setDefaultSectionSize(fontMetrics().height() * 5 / 2);
    const TextTable figures = classesOf(report);
    m_classes->clear();
    m_classes->setColumns(toQtList(figures.headings), {0});
    for (const std::vector<std::string> &cells : figures.rows)
        m_classes->addRow(toQtList(cells));
    m_rows->setPassages({});
    m_matrix->setCurrentIndex(report.confusions.empty() ? m_counts->index(0, 0)
                                                        : m_counts->cellOf(report.confusions[0]));
}

void LabelsView::showCell(const QModelIndex &cell)
{
    if (!cell.isValid())
        return;
    const std::string &answer = m_counts->label(cell.row());
    const std::string &reply = m_counts->label(cell.column());
    QList<Passage> passages{{tr("%1, taken for %2").arg(toQt(answer), toQt(reply)) + "\n\n", Passage::Mark::Muted}};
    for (const EvaluatedRow &row : m_models.at(m_choice->currentIndex()).rows) {
        if (row.answer == answer && row.reply == reply)
            addSection(passages, tr("Row %1").arg(row.row), toQt(row.text));
    }
    m_rows->setPassages(passages);
}

} // namespace luthier
