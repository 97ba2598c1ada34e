#include "widgets/forms/hostchoice.h"

#include "core/hosts/kinds/table.h"
#include "core/runs/runstatus.h"
#include "widgets/parts/elements.h"
#include "widgets/services/hostlist.h"
#include "widgets/services/qttext.h"

#include <QMetaObject>
#include <QSignalBlocker>

#include <algorithm>

namespace luthier {

HostChoice::HostChoice(const QString &objectName, Use use)
    : m_use(use)
{
    setObjectName(objectName);
    setAccessibleName(tr("Host"));
    setSizeAdjustPolicy(AdjustToContents);
    addItem(tr("On this computer"), localHost);
    hide();
    connect(&HostList::instance(), &HostList::changed, this, &HostChoice::refill);
    QMetaObject::invokeMethod(this, &HostChoice::refill, Qt::QueuedConnection); // once it has a parent
}

void HostChoice::choose(const QString &host)
{
    setCurrentIndex(std::max(0, findData(host)));
}

void HostChoice::addTo(QFormLayout *form)
{
    addField(form, tr("Host"), this);
    m_form = form;
    form->setRowVisible(this, false);
}

void HostChoice::showAlways()
{
    m_isAlwaysShown = true;
    show();
}

void HostChoice::refill()
{
    const QString before = host();
    {
        const QSignalBlocker quiet(this);
        while (count() > 1)
            removeItem(1);
        for (const Host &one : HostList::instance().hosts()) {
            if (m_use == Use::Runs || kindOf(one).takesCommands())
                addItem(tr("On %1").arg(toQt(one.name)), toQt(one.name));
        }
        choose(before);
    }
    m_form ? m_form->setRowVisible(this, count() > 1) : setVisible(count() > 1 || m_isAlwaysShown);
    if (host() != before)
        Q_EMIT currentIndexChanged(currentIndex());
}

} // namespace luthier
