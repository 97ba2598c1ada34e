#pragma once

#include "core/tasks/plan/rowpreview.h"
#include "widgets/services/backgroundjob.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QFormLayout;

namespace luthier {

class EncodingChoice;
class ImageStrip;
class TextLine;

/// Says which column of a file plays which part, with the first row as an example, and lets the user change that.
/// It takes no room while it has no rows.
class ColumnPicker : public QWidget
{
    Q_OBJECT

public:
    /// A choice's object name is `prefix` and its setting's key.
    explicit ColumnPicker(QString prefix);

    /// Of the recipe it takes the method, and how the rows are read.
    void showSource(const QString &location, const Recipe &recipe);
    /// Those are chosen for any file that has them all, until the user chooses.
    void setLikely(const Columns &columns) { m_likely = columns; }

Q_SIGNALS:
    /// For each setting that is to change.
    void chosen(const luthier::SettingInfo &setting, const QString &value);

private:
    struct Line {
        QComboBox *choice;
        TextLine *example;
        QWidget *both;
    };

    void load();
    void showPreview(const RowPreview &preview);
    bool isNeeded(const SettingInfo &setting, const std::string &column) const;
    Line &lineOf(const SettingInfo &setting, std::string Columns::*part);
    void choose(const Columns &columns);

    QString m_prefix;
    QString m_location;
    Recipe m_reading;
    Columns m_likely;
    RowPreview m_preview;
    std::map<const SettingInfo *, Line> m_lines;
    QFormLayout *m_form;
    EncodingChoice *m_encodings;
    ImageStrip *m_images;
    QTimer m_pause;
    BackgroundJob m_job;
};

/// Only the settings that a preview of the rows goes by, as the others may have problems.
Recipe readingOf(const Recipe &recipe);

} // namespace luthier
