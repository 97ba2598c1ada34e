#pragma once

#include "widgets/services/chatclient.h"
#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace luthier {

class HostChoice;

/// What all the Playground's columns share: the system prompt, the sampling, and how the models are held.
class SamplingPanel : public QWidget
{
    Q_OBJECT

public:
    SamplingPanel();

    ChatSettings settings() const;
    /// As a stored chat had them.
    void restore(bool isRaw, const QString &system);
    /// For another answer to the same prompt.
    void advanceSeed();

Q_SIGNALS:
    void modeChanged();

private:
    QComboBox *m_mode;
    QLineEdit *m_system;
    QComboBox *m_thinking;
    QComboBox *m_loading;
    HostChoice *m_host = nullptr;
    QSpinBox *m_maxTokens;
    QDoubleSpinBox *m_temperature;
    QSpinBox *m_topK;
    QDoubleSpinBox *m_topP;
    QSpinBox *m_seed;
};

} // namespace luthier
