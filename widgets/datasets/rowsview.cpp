#include "widgets/datasets/rowsview.h"

#include "core/data/rows/rowsource.h"
#include "core/tasks/plan/dataplan.h"
#include "widgets/forms/encodingchoice.h"
#include "widgets/forms/imagestrip.h"
#include "widgets/forms/settingwords.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/markedtext.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QStringList>
#include <QWidget>

namespace luthier {

RowsView::RowsView()
    : m_summary(makeParagraph({}, "muted"))
    , m_columns(makeButton("mapColumns", tr("Columns"), "unfolded"))
    , m_error(new Banner("rowsError"))
    , m_encodings(new EncodingChoice)
    , m_table(new Table("rows", tr("Rows")))
    , m_row(new MarkedText("row", tr("The chosen row")))
    , m_images(new ImageStrip("rowImages"))
{
    m_summary->setObjectName("rowsSummary");
    m_table->header()->setSectionsClickable(true);
    m_columns->setMenu(new QMenu(m_columns));
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::s);
    header->addWidget(m_summary, 1);
    header->addWidget(m_columns, 0, Qt::AlignTop | Qt::AlignRight);
    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addWidget(m_error);
    layout->addLayout(header);
    layout->addWidget(m_encodings, 1);
    auto *chosen = new QWidget;
    QHBoxLayout *row = makeRow(chosen, 0, spacing::s);
    row->addWidget(m_row, 2);
    row->addWidget(m_images, 1, Qt::AlignTop);
    m_rowsArea = makeSplitter("rowsSplitter", Qt::Vertical, {{m_table, 2}, {chosen, 1}});
    layout->addWidget(m_rowsArea, 1);

    connect(m_encodings, &EncodingChoice::chosen, this, &RowsView::encodingChosen);
    connect(m_table, &Table::rowChosen, this, &RowsView::showRow);
    connect(m_table->header(), &QHeaderView::sectionClicked, this, &RowsView::offerRoles);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QWidget::customContextMenuRequested, this, [this] { offerRoles(m_table->currentColumn()); });
    connect(m_columns->menu(), &QMenu::aboutToShow, this, &RowsView::offerColumns);
    showSource({}, {}, true);
}

void RowsView::showSource(const QString &location, const Recipe &recipe, bool tellsProblems)
{
    m_recipe = recipe;
    m_tellsProblems = tellsProblems;
    m_job.cancel();
    showPreview({});
    m_error->setMessage({});
    m_table->setEmptyText(location.isEmpty() ? tr("Open or drop a file or folder, or search the Hub.")
                                             : tr("Reading…"));
    if (location.isEmpty())
        return;
    m_job.start(
        [location, recipe](const StopCheck &stopRequested) {
            HubClient hub({.stopRequested = stopRequested});
            return previewSource(location.toStdString(), recipe, hub);
        },
        [this](const RowPreview &preview) { showPreview(preview); },
        [this](const QString &message) {
            m_table->setEmptyText({});
            m_error->announce(m_tellsProblems ? withLabels(message) : QString());
        });
}

void RowsView::showPreview(const RowPreview &preview)
{
    m_table->clear();
    m_preview = preview;
    m_encodings->setOffers(preview.encodings);
    m_rowsArea->setHidden(!preview.encodings.empty());
    m_columns->setHidden(!preview.encodings.empty());
    QStringList titles;
    for (const std::string &column : preview.columns) {
        QString title = toQt(column).left(60).simplified();
        for (const auto &[setting, member] : columnSettings) {
            if (!column.empty() && columnKey(preview.roles.*member) == columnKey(column))
                title = tr("%1 → %2").arg(title, roleName(*setting));
        }
        titles.append(title + " ▾");
    }
    m_table->setColumns(titles);
    m_table->setHeaderHidden(titles.isEmpty());
    m_columns->setEnabled(!titles.isEmpty());
    for (int column = 0; column < titles.size(); ++column)
        m_table->setColumnWidth(column, std::max(fontMetrics().height() * 11,
                                                 (m_table->width() - spacing::xl) / static_cast<int>(titles.size())));
    for (const std::vector<std::string> &cells : preview.cells) {
        QStringList texts;
        for (const std::string &cell : cells)
            texts.append(toQt(cell));
        m_table->addRow(texts);
    }
    m_table->setEmptyText(tr("There are no rows."));
    m_table->chooseRow(0);

    const QString count =
        preview.rowCount ? tr("%L1 rows.").arg(*preview.rowCount) : tr("The first %L1 rows.").arg(preview.cells.size());
    const QString advice = tr("Click a column's name to say what it is.");
    const QString problem = m_tellsProblems ? withLabels(toQt(preview.problem)) : QString();
    m_summary->setText(QStringList{count, problem, advice}.join(' ').simplified());
    m_summary->setHidden(preview.cells.empty() && (problem.isEmpty() || !preview.encodings.empty()));
    setStyleProperty(m_summary, "role", problem.isEmpty() ? "muted" : "problem");
}

void RowsView::showRow(int row)
{
    QList<Passage> passages;
    for (size_t column = 0; row >= 0 && column < m_preview.columns.size(); ++column)
        addSection(passages, toQt(m_preview.columns[column]), toQt(m_preview.cells[row][column]));
    m_row->setPassages(passages);
    m_images->setReferences(row < 0 ? std::vector<std::string>() : m_preview.images.at(row));
}

/// The keyboard's way to the menus of the header.
void RowsView::offerColumns()
{
    m_columns->menu()->clear();
    for (int column = 0; column < std::ssize(m_preview.columns); ++column)
        m_columns->menu()->addAction(m_table->headerItem()->text(column).replace('&', "&&"), this, [this, column] {
            m_table->horizontalScrollBar()->setValue(m_table->header()->sectionPosition(column));
            offerRoles(column);
        });
}

void RowsView::offerRoles(int column)
{
    if (column < 0 || std::cmp_greater_equal(column, m_preview.columns.size()))
        return;
    const std::string name = m_preview.columns[column];
    Columns others = m_preview.roles;
    for (const auto &[setting, member] : columnSettings) {
        if (columnKey(others.*member) == columnKey(name))
            others.*member = {};
    }
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto &[setting, member] : columnSettings) {
        if (!m_recipe.applies(*setting))
            continue;
        // Text stands alone, and a conversation takes the place of a prompt.
        Columns chosen = member == &Columns::text ? Columns() : others;
        chosen.text = {};
        if (member == &Columns::messages)
            chosen.prompt = chosen.input = {};
        if (member == &Columns::prompt)
            chosen.messages = {};
        chosen.*member = name;
        menu->addAction(tr("Use as: %1").arg(roleName(*setting)), this,
                        [this, chosen] { Q_EMIT columnsChosen(chosen); });
    }
    menu->addSeparator();
    menu->addAction(tr("Guess all columns again"), this, [this] { Q_EMIT columnsChosen({}); });
    const QHeaderView *header = m_table->header();
    menu->popup(header->mapToGlobal(QPoint(header->sectionViewportPosition(column), header->height())));
}

} // namespace luthier
