#include "widgets/runs/samplesview.h"

#include "widgets/parts/elements.h"
#include "widgets/parts/markedtext.h"

#include <QBoxLayout>
#include <QComboBox>

#include <ranges>

namespace luthier {

SamplesView::SamplesView()
    : m_prompt(makeChoice("samplePrompt", tr("Sample prompt")))
    , m_answers(new MarkedText("sampleAnswers", tr("Answers, the newest first")))
{
    m_prompt->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addWidget(m_prompt);
    layout->addWidget(m_answers, 1);
    connect(m_prompt, &QComboBox::activated, this, &SamplesView::showAnswers);
}

void SamplesView::addNews(const RunNews &news)
{
    if (news.metricsRestarted) {
        m_samples.clear();
        m_prompt->clear();
    }
    for (const SampleAnswer &sample : news.samples) {
        m_samples.push_back(sample);
        if (m_prompt->findData(sample.prompt) < 0)
            m_prompt->addItem(sample.prompt.simplified().left(200), sample.prompt);
    }
    if (news.metricsRestarted || !news.samples.empty())
        showAnswers();
}

void SamplesView::showAnswers()
{
    QList<Passage> passages;
    for (const SampleAnswer &sample : std::views::reverse(m_samples)) {
        if (sample.prompt == m_prompt->currentData())
            addSection(passages, tr("Step %L1").arg(sample.step),
                       sample.text.isEmpty() ? tr("(nothing)") : sample.text);
    }
    m_answers->setPassages(passages);
}

} // namespace luthier
