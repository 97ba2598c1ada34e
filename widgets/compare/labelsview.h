#pragma once

#include "core/tasks/compare/comparison.h"

#include <QWidget>

class QComboBox;
class QModelIndex;
class QTableView;

namespace luthier {

class ConfusionMatrix;
class MarkedText;
class Table;

/// How one model did on each label: a confusion matrix with the rows of a cell, and the figures by label.
class LabelsView : public QWidget
{
    Q_OBJECT

public:
    LabelsView();

    void setModels(std::vector<Comparison::Model> models);

private:
    void showModel();
    void showCell(const QModelIndex &cell);

    std::vector<Comparison::Model> m_models;
    QComboBox *m_choice;
    ConfusionMatrix *m_counts;
    QTableView *m_matrix;
    Table *m_classes;
    MarkedText *m_rows;
};

} // namespace luthier
