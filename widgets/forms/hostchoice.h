#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QString>

namespace luthier {

/// This computer, or one of the hosts. It hides itself while there are none.
class HostChoice : public QComboBox
{
    Q_OBJECT

public:
    /// A scheduler's hosts take only runs.
    enum class Use { Runs, Commands };

    HostChoice(const QString &objectName, Use use);

    QString host() const { return currentData().toString(); }
    QString option() const { return "--on=" + host(); }
    /// This computer, if that host is not on offer.
    void choose(const QString &host);
    /// Has it hide its label too.
    void addTo(QFormLayout *form);
    void showAlways();

private:
    void refill();

    Use m_use;
    QFormLayout *m_form = nullptr;
    bool m_isAlwaysShown = false;
};

} // namespace luthier
