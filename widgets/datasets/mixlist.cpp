#include "widgets/datasets/mixlist.h"

#include "widgets/parts/elements.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"

#include <QLineEdit>
#include <QPushButton>

namespace luthier {

MixList::MixList()
    : m_table(new Table("mix", tr("Mix")))
{
    m_table->setColumns({tr("In the mix"), tr("Weight"), {}}, {0});
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setMaximumHeight(fontMetrics().height() * 10);
    makeColumn(this, 0, 0)->addWidget(m_table);
    connect(this, &MixList::changed, this, &MixList::showDefaults);
    for (const auto picked : {&Table::itemClicked, &Table::itemActivated})
        connect(m_table, picked, this, [this](QTreeWidgetItem *item) {
            Q_EMIT chosen(toQt(m_locations.at(m_table->indexOfTopLevelItem(item))));
        });
    hide();
}

void MixList::showDefaults()
{
    for (QLineEdit *edit : m_weights)
        edit->setPlaceholderText(isWeighted() ? "1" : tr("auto"));
}

bool MixList::isWeighted() const
{
    return std::ranges::any_of(m_weights, [](const QLineEdit *edit) { return !edit->text().isEmpty(); });
}

void MixList::append(const std::string &location, const QString &weight)
{
    m_locations.push_back(location);
    m_table->addRow({toQt(location).section('/', -2)});
    QTreeWidgetItem *item = m_table->topLevelItem(m_table->rowCount() - 1);
    QLineEdit *edit = m_weights.emplace_back(new QLineEdit(weight));
    edit->setAccessibleName(tr("Weight of %1").arg(item->text(0)));
    edit->setToolTip(tr("With no weights, every row counts once."));
    edit->setFixedWidth(
        std::max(fontMetrics().height() * 4, fontMetrics().horizontalAdvance(tr("auto")) + spacing::xl));
    QPushButton *remove = makeButton("leaveMix", {}, "close", "flat");
    remove->setAccessibleName(tr("Take %1 out of the mix").arg(item->text(0)));
    m_table->setItemWidget(item, 1, edit);
    m_table->setItemWidget(item, 2, remove);
    QTreeWidgetItem *above = m_table->topLevelItem(m_table->rowCount() - 2);
    setTabOrder(above ? m_table->itemWidget(above, 2) : m_table, edit);
    setTabOrder(edit, remove);
    item->setSizeHint(1, {edit->width() + spacing::s, edit->sizeHint().height() + spacing::m});
    connect(edit, &QLineEdit::textChanged, this, &MixList::changed);
    connect(remove, &QPushButton::clicked, this, [this, item] {
        const int row = m_table->indexOfTopLevelItem(item);
        m_locations.erase(m_locations.begin() + row);
        m_weights.erase(m_weights.begin() + row);
        delete item;
        setHidden(isEmpty());
        Q_EMIT resized();
        Q_EMIT changed();
    });
    showDefaults();
    show();
    Q_EMIT resized();
}

void MixList::add(const QString &location)
{
    if (std::ranges::count(m_locations, location.toStdString()) > 0)
        return;
    append(location.toStdString(), {});
    Q_EMIT changed();
}

void MixList::takeFrom(const Recipe &recipe)
{
    m_table->clear();
    m_locations.clear();
    m_weights.clear();
    hide();
    Q_EMIT resized();
    const std::vector<std::string> locations = recipe[settings::trainData];
    const std::vector<std::string> weights = recipe[settings::dataWeights];
    for (size_t index = 0; locations.size() > 1 && index < locations.size(); ++index)
        append(locations[index],
               index < weights.size() ? toQt(weights[index]).replace('.', locale().decimalPoint()) : QString());
}

void MixList::writeTo(Recipe &recipe) const
{
    std::vector<std::string> weights(m_weights.size());
    std::ranges::transform(m_weights, weights.begin(), [](const QLineEdit *edit) {
        return edit->text().isEmpty() ? "1" : withDecimalPoint(edit->text().toStdString());
    });
    recipe.set(settings::trainData, m_locations.size() == 1 ? m_locations[0] : listText(m_locations));
    recipe.set(settings::dataWeights, isWeighted() ? listText(weights) : "");
}

} // namespace luthier
