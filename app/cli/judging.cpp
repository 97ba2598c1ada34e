#include "app/cli/judging.h"

#include "app/cli/console.h"
#include "app/cli/engine.h"
#include "core/base/utf8.h"

namespace luthier::cli {

std::unique_ptr<Teacher> openTeacherHere(const std::string &model, const Watcher &watcher)
{
    return requireEngine().openLocalTeacher(model, watcher);
}

Option JudgeArguments::teacherOption()
{
    return {"--judge", &teacher, "For --score judge: a model, or a service as URL#NAME"};
}

Option JudgeArguments::rubricOption()
{
    return {"--rubric", &rubric, "What the judge looks for (the same answer as the data's)"};
}

std::optional<Judge> JudgeArguments::open(const std::string &score) const
{
    if ((score == "judge") == teacher.empty() || (teacher.empty() && !rubric.empty()))
        throw badInput(tr("A judge needs both --score judge and --judge."), {}, tr("Give both, or neither."));
    if (teacher.empty())
        return std::nullopt;
    std::unique_ptr<Teacher> opened = openTeacher(teacher, consoleWatcher(), openTeacherHere);
    opened->requireReady();
    return Judge(std::move(opened), utf8::repaired(rubric), consoleWatcher());
}

} // namespace luthier::cli
