#include "widgets/forms/encodingchoice.h"

#include "widgets/parts/elements.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QPushButton>

namespace luthier {

EncodingChoice::EncodingChoice(const QString &prefix)
    : m_table(new Table(prefix + "encodings", tr("Encodings")))
{
    m_table->setColumns({tr("Encoding"), tr("Script"), tr("The line would read")}, {2});
    QPushButton *use = makeButton(prefix + "useEncoding", tr("Use this encoding"));
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::s);
    header->addWidget(makeParagraph(tr("This file is in another encoding. Choose the one in which it reads right.")),
                      1);
    header->addWidget(use);
    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addLayout(header);
    layout->addWidget(m_table, 1);

    const auto choose = [this] {
        if (m_table->currentItem())
            Q_EMIT chosen(m_table->currentItem()->text(0));
    };
    connect(use, &QPushButton::clicked, this, choose);
    connect(m_table, &Table::itemActivated, this, choose);
    connect(m_table, &Table::rowChosen, use, [use](int row) { use->setEnabled(row >= 0); });
    use->setEnabled(false);
    hide();
}

void EncodingChoice::setOffers(const std::vector<EncodingOffer> &offers)
{
    m_table->clear();
    for (const EncodingOffer &offer : offers)
        m_table->addRow({toQt(offer.name), toQt(offer.script), toQt(offer.sample)});
    setHidden(offers.empty());
}

} // namespace luthier
