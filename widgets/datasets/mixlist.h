#pragma once

#include "core/recipe/recipe.h"

#include <QLineEdit>
#include <QWidget>

namespace luthier {

class Table;

/// The datasets that are trained on together, each with its weight. Hidden while it has none.
class MixList : public QWidget
{
    Q_OBJECT

public:
    MixList();

    bool isEmpty() const { return m_locations.empty(); }
    void add(const QString &location);
    /// A recipe with one dataset has no mix.
    void takeFrom(const Recipe &recipe);
    void writeTo(Recipe &recipe) const;

Q_SIGNALS:
    void changed();
    /// It has more or fewer datasets.
    void resized();
    void chosen(const QString &location);

private:
    bool isWeighted() const;
    void showDefaults();
    void append(const std::string &location, const QString &weight);

    std::vector<std::string> m_locations;
    std::vector<QLineEdit *> m_weights;
    Table *m_table;
};

} // namespace luthier
