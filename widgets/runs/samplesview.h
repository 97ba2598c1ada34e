#pragma once

#include "core/services/runnews.h"

#include <QComboBox>
#include <QWidget>

namespace luthier {

class MarkedText;

/// How the answer to each sample prompt changes over a run.
class SamplesView : public QWidget
{
    Q_OBJECT

public:
    SamplesView();

    bool isEmpty() const { return m_samples.empty(); }
    void addNews(const RunNews &news);

private:
    void showAnswers();

    std::vector<SampleAnswer> m_samples;
    QComboBox *m_prompt;
    MarkedText *m_answers;
};

} // namespace luthier
