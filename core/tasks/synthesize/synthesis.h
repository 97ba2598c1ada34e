#pragma once

#include "core/data/documents/passages.h"
#include "core/net/chat/teacher.h"
#include "core/net/hub/hubclient.h"

namespace luthier {

struct SynthesisRequest {
    std::vector<fs::path> locations;
    std::string teacher;
    fs::path out;
    int64_t factsPerPassage = 5;
    double heldOutShare = 0.2; ///< of the facts, which each give up one wording
};

/// As JSON, it is what "synthesize --json" prints.
struct SynthesisResult {
    size_t files = 0;
    size_t unreadFiles = 0;
    size_t passages = 0;
    size_t resumedPassages = 0;
    size_t unreadableReplies = 0;
    size_t facts = 0;
    size_t rows = 0;
    size_t evalRows = 0;
    size_t duplicates = 0;
    size_t unsupported = 0;
    size_t vague = 0;
    fs::path out;

    Json toJson() const;
    static SynthesisResult fromJson(const Json &json);
    Message describe() const;
};

/// Refuses locations of which nothing can be read.
Documents readDocuments(const std::vector<fs::path> &locations, const Watcher &watcher);
/// Writes the WrittenFiles. After a stop or a kill, it asks only for the replies that it lacks.
SynthesisResult synthesize(const SynthesisRequest &request, Teacher &teacher, const Watcher &watcher);

} // namespace luthier
