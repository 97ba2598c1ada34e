#include "core/tasks/synthesize/replyjournal.h"

#include "core/base/checksum/checksum.h"
#include "core/base/json.h"
#include "core/base/strings.h"

namespace luthier {

ReplyJournal::ReplyJournal(const fs::path &path, std::string teacher)
    : m_file(path, File::Mode::Append)
    , m_teacher(std::move(teacher))
{
    if (!m_file.tryLock())
        throw failure(tr("Another command is writing these rows."), path, tr("Wait for it, or choose another name."));
    std::string text = readFile(path, UINT64_MAX);
    text.resize(text.rfind('\n') + 1); // a kill may have torn the last line
    interpretJson(path, [&] {
        for (const std::string &line : split(text, "\n")) {
            if (const Json entry = line.empty() ? Json() : parseJson(line); !entry.is_null())
                m_replies[entry.at("key").get<std::string>()] = entry.at("reply").get<std::string>();
        }
    });
    m_file.truncate(text.size());
}

std::string ReplyJournal::keyOf(const std::string &prompt) const
{
    return Checksum().add(m_teacher).add("\n").add(prompt).finish();
}

const std::string *ReplyJournal::find(const std::string &prompt) const
{
    const auto found = m_replies.find(keyOf(prompt));
    return found == m_replies.end() ? nullptr : &found->second;
}

void ReplyJournal::add(const std::string &prompt, const std::string &reply)
{
    m_file.write(jsonLine({{"key", keyOf(prompt)}, {"reply", reply}}));
    m_file.sync();
    m_replies[keyOf(prompt)] = reply;
}

} // namespace luthier
