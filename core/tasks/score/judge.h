#pragma once

#include "core/net/chat/teacher.h"
#include "core/net/hub/hubclient.h"
#include "core/tasks/score/results.h"

#include <memory>

namespace luthier {

using LocalTeacherOpener = std::function<std::unique_ptr<Teacher>(const std::string &model, const Watcher &)>;

/// `name` is a model or URL#NAME.
std::unique_ptr<Teacher> openTeacher(const std::string &name, const Watcher &watcher,
                                     const LocalTeacherOpener &openLocal);
/// The one JSON object that a teacher's reply is, after any thought and within any code fence. Otherwise null.
Json objectReplied(const std::string &reply);

/// Has a teacher judge replies. A verdict that cannot be read is reported as that, and never guessed.
class Judge
{
public:
    /// Without a rubric, it looks for a right and helpful reply.
    Judge(std::unique_ptr<Teacher> teacher, std::string rubric, Watcher watcher);

    /// Passes or fails each of its replies, and adds the share of those judged that passed as its accuracy.
    void grade(Evaluation &evaluation) const;
    /// Sets each reply of `own` against that of `first`, in both orders. It wins or loses only if it does so in both.
    /// Adds the share of wins, in which a tie counts half.
    void compare(Evaluation &own, const Evaluation &first) const;
    /// Each from 0 to 1, in quarters.
    std::vector<std::optional<double>> marks(std::span<const JudgedReply> replies) const;

private:
    struct Verdict {
        std::string word; ///< empty if it cannot be read
        std::string reason;
    };

    TeacherRequest requestFor(std::string_view task, const std::vector<std::string> &words, const JudgedReply &reply,
                              const std::string *other = nullptr) const;
    std::vector<Verdict> verdictsOn(const std::vector<TeacherRequest> &all) const;

    std::unique_ptr<Teacher> m_teacher;
    std::string m_rubric;
    Watcher m_watcher;
};

} // namespace luthier
