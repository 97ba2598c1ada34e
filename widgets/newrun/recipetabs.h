#pragma once

#include "core/recipe/recipe.h"
#include <QTabWidget>

class QLabel;
class QMenu;
class QPlainTextEdit;
class QSpinBox;

namespace luthier {

class MarkedText;
class Table;
class YamlEditor;
struct Import;

/// Other views of the recipe that is being edited: as YAML, against where it came from, and as a sweep.
class RecipeTabs : public QTabWidget
{
    Q_OBJECT

public:
    RecipeTabs();

    YamlEditor *yaml() const { return m_yaml; }

    /// What changes are counted from.
    void setOrigin(const Recipe &recipe, const QString &title);
    /// Until the next origin.
    void showImport(const Import &result);
    void setRecipe(const Recipe &recipe);
    /// Empty for a run that does not go through MaxText.
    void setTranslation(const QString &text);

    QString sweepText() const;
    void setSweepText(const QString &text);
    /// Rewrites the line of one setting, or with no values removes it.
    void setAxis(const SettingInfo &setting, const QStringList &values);
    std::map<const SettingInfo *, QStringList> sweptValues() const;
    /// Empty if it has none.
    QString sweepProblem() const;
    /// As luthier-cli takes them.
    QStringList sweepAxes() const { return m_axes; }
    /// 1 without a sweep, and 0 if it has a fault.
    size_t sweepSize() const { return m_sweepSize; }

Q_SIGNALS:
    void sweepChanged();
    void devicesChanged(int devices);

private:
    QWidget *makeSweepTab();
    QWidget *makeImportTab();
    void offerAxes(QMenu *menu);
    void checkSweep();

    Recipe m_origin;
    Recipe m_recipe;
    QStringList m_axes;
    size_t m_sweepSize = 1;
    YamlEditor *m_yaml;
    Table *m_changes;
    QPlainTextEdit *m_sweep;
    QLabel *m_sweepFeedback;
    QPlainTextEdit *m_translation;
    QSpinBox *m_devices;
    MarkedText *m_report;
};

} // namespace luthier
