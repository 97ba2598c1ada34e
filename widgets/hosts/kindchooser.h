#pragma once

#include "core/hosts/host.h"

#include <QWidget>

class QGridLayout;

namespace luthier {

/// The first question about a new host: one of the machines in the user's SSH config, or else its kind.
class KindChooser : public QWidget
{
    Q_OBJECT

public:
    KindChooser();

    /// Reads the SSH config again, and throws if it cannot.
    void offerAliases();

Q_SIGNALS:
    /// With what is known of it so far.
    void chosen(const luthier::Host &host);

private:
    QWidget *m_known;
    QGridLayout *m_aliases;
};

} // namespace luthier
