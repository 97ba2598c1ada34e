#include "core/score/figures.h"

#include "core/base/units.h"

namespace luthier {

std::vector<Figure> figuresOf(const Json &summary)
{
    const std::pair<std::string, std::string> labels[] = {{"accuracy", tr("Accuracy")},
                                                          {"accuracy_norm", tr("Accuracy, by length")},
                                                          {"accuracy_flexible", tr("Accuracy, any format")},
                                                          {"loss", tr("Loss")},
                                                          {"perplexity", tr("Perplexity")}};
    std::vector<Figure> figures;
    for (const auto &[key, label] : labels) {
        const auto text = [&](const Json &value) {
            if (!value.is_number())
                return tr("unbounded");
            return key.starts_with("accuracy") ? formatFixed(100 * value.get<double>(), 1) + '%'
                                               : formatFixed(value, key == "loss" ? 4 : 2);
        };
        if (summary.contains(key)) {
            const Json &interval = summary.at(key + "_interval");
            figures.push_back({label, text(summary[key]), tr("%1 to %2", text(interval.at(0)), text(interval.at(1)))});
        }
    }
    return figures;
}

} // namespace luthier
