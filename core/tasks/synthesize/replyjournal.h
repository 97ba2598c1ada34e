#pragma once

#include "core/base/file.h"

#include <unordered_map>

namespace luthier {

/// A teacher's replies, each on the disk before the next is taken, so that none is paid for twice.
class ReplyJournal
{
public:
    /// Reads what an earlier try left. Refuses a journal that another process is writing.
    ReplyJournal(const fs::path &path, std::string teacher);

    /// Null if this teacher has not answered this prompt.
    const std::string *find(const std::string &prompt) const;
    void add(const std::string &prompt, const std::string &reply);

private:
    std::string keyOf(const std::string &prompt) const;

    File m_file;
    std::string m_teacher;
    std::unordered_map<std::string, std::string> m_replies;
};

} // namespace luthier
