#pragma once

#include "core/tasks/plan/rowpreview.h"
#include "widgets/services/backgroundjob.h"

#include <QLabel>
#include <QPushButton>
#include <QWidget>

namespace luthier {

class Banner;
class EncodingChoice;
class ImageStrip;
class MarkedText;
class Table;

/// The first rows of a source as they stand. A menu for each column says what part it plays.
class RowsView : public QWidget
{
    Q_OBJECT

public:
    RowsView();

    /// It `tellsProblems` only where no check of the rows will.
    void showSource(const QString &location, const Recipe &recipe, bool tellsProblems);

Q_SIGNALS:
    void columnsChosen(const luthier::Columns &columns);
    void encodingChosen(const QString &encoding);

private:
    void showPreview(const RowPreview &preview);
    void showRow(int row);
    void offerColumns();
    void offerRoles(int column);

    Recipe m_recipe;
    bool m_tellsProblems = true;
    RowPreview m_preview;
    QLabel *m_summary;
    QPushButton *m_columns;
    Banner *m_error;
    EncodingChoice *m_encodings;
    Table *m_table;
    MarkedText *m_row;
    ImageStrip *m_images;
    QWidget *m_rowsArea = nullptr;
    BackgroundJob m_job;
};

} // namespace luthier
