#pragma once

#include "core/text/chatoptions.h"

namespace luthier {

/// The chat templates in a model's folder, apart from the defaults that a run has put at their top.
struct TemplateSources {
    std::string standard;  ///< empty if the model has none
    std::string withTools; ///< empty unless the model has a second template for tools
    ChatOptions trainedWith;

    static constexpr const char *standardFile = "chat_template.jinja";
    static constexpr const char *toolFile = "additional_chat_templates/tool_use.jinja";

    static TemplateSources read(const fs::path &folder);
};

} // namespace luthier
