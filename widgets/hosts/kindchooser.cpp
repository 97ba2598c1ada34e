#include "widgets/hosts/kindchooser.h"

#include "core/hosts/connection/sshconfig.h"
#include "core/hosts/kinds/table.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/tile.h"
#include "widgets/services/hostlist.h"
#include "widgets/services/qttext.h"

#include <QGridLayout>
#include <QLabel>

namespace luthier {

KindChooser::KindChooser()
    : m_known(new QWidget)
    , m_aliases(new QGridLayout)
{
    m_aliases->setSpacing(spacing::s);
    QVBoxLayout *known = makeColumn(m_known, 0, spacing::s);
    known->addWidget(makeHeading(tr("One from your SSH config")));
    known->addLayout(m_aliases);

    auto *kinds = new QGridLayout;
    kinds->setSpacing(spacing::s);
    for (const HostKind *kind : hostKinds()) {
        auto *tile = new Tile(QString("hostKind.") + kind->name, "hosts", toQt(luthier::tr(kind->label)), {});
        kinds->setColumnStretch(kinds->count() % 2, 1);
        kinds->addWidget(tile, kinds->count() / 2, kinds->count() % 2);
        connect(tile, &Tile::clicked, this, [this, kind] { Q_EMIT chosen({.kind = kind->name}); });
    }
    QVBoxLayout *column = makeColumn(this, 0, spacing::s);
    column->addWidget(makeHeading(tr("What kind of host is it?")));
    column->addLayout(kinds);
    column->addSpacing(spacing::m);
    column->addWidget(m_known);
    column->addStretch();
}

void KindChooser::offerAliases()
{
    constexpr int columns = 4;
    for (QPushButton *button : m_known->findChildren<QPushButton *>())
        delete button;
    m_known->hide();
    for (const std::string &alias : listSshAliases()) {
        if (std::ranges::count(HostList::instance().hosts(), alias, &Host::name) > 0)
            continue;
        const QString shown = fontMetrics().elidedText(toQt(alias), Qt::ElideMiddle, 9 * fontMetrics().height());
        QPushButton *button = makeButton("hostAlias." + toQt(alias), QString(shown).replace('&', "&&"));
        m_aliases->addWidget(button, m_aliases->count() / columns, m_aliases->count() % columns);
        connect(button, &QPushButton::clicked, this, [this, alias] {
            Host host{.name = alias};
            host.set(hostsettings::address, alias);
            Q_EMIT chosen(host);
        });
        m_known->show();
    }
    for (int column = 0; column < columns; ++column)
        m_aliases->setColumnStretch(column, 1);
}

} // namespace luthier
