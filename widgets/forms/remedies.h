#pragma once

#include "core/recipe/recipe.h"

#include <QWidget>

class QPushButton;

namespace luthier {

class ColumnPicker;

/// Controls for the ways out that a refusal of data names. Hidden while there are none.
class Remedies : public QWidget
{
    Q_OBJECT

public:
    /// When the columns of the training data are offered. They then stay until the data changes.
    enum class Picker { Never, OnceRefused, Always };

    /// The controls' object names start with `prefix`.
    explicit Remedies(const QString &prefix = {}, Picker picker = Picker::OnceRefused);

    /// `recipe` is the one that was refused.
    void offerFor(const QString &refusal, const Recipe &recipe);

Q_SIGNALS:
    void chosen(const luthier::SettingInfo &setting, const QString &value);

private:
    struct Remedy {
        const SettingInfo *setting;
        QString value;
        QPushButton *button;
    };

    bool offerColumns(const QString &refusal, const Recipe &recipe);

    QString m_prefix;
    Picker m_picker;
    ColumnPicker *m_columns = nullptr;
    QString m_refusedSource;
    QWidget *m_buttons;
    std::vector<Remedy> m_remedies; ///< the one that ignores a field first
};

} // namespace luthier
