#pragma once

#include "core/tasks/plan/rowpreview.h"

#include <QWidget>

namespace luthier {

class Table;

/// The encodings that a file could have, each with how a line reads in it. Hidden while there are none.
class EncodingChoice : public QWidget
{
    Q_OBJECT

public:
    /// Its object names start with `prefix`.
    explicit EncodingChoice(const QString &prefix = {});

    void setOffers(const std::vector<EncodingOffer> &offers);

Q_SIGNALS:
    void chosen(const QString &encoding);

private:
    Table *m_table;
};

} // namespace luthier
