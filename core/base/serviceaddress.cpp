#include "core/base/serviceaddress.h"

#include "core/base/error.h"
#include "core/base/strings.h"

namespace luthier {

bool ServiceAddress::isOne(std::string_view teacher)
{
    const std::string start = asciiLower(teacher.substr(0, 8));
    return start.starts_with("http://") || start.starts_with("https://");
}

std::optional<ServiceAddress> ServiceAddress::parse(std::string_view teacher)
{
    if (!isOne(teacher))
        return std::nullopt;
    const size_t mark = teacher.find('#');
    std::string_view url = teacher.substr(0, mark);
    if (url.find_first_of("@?") != url.npos)
        throw badInput(tr("A service's address may hold no password and no query."), {},
                       tr("Leave that out, and put the key into %1.", teacherKeyVariable));
    if (mark == teacher.npos || trimmed(teacher.substr(mark + 1)).empty())
        throw badInput(tr("This address names no model."), std::string(url),
                       tr("Add # and the model's name, as in http://127.0.0.1:8000/v1#NAME."));
    for (const std::string_view ending : {"/", "/chat/completions"}) {
        if (url.ends_with(ending))
            url.remove_suffix(ending.size());
    }
    return ServiceAddress{std::string(url), std::string(trimmed(teacher.substr(mark + 1)))};
}

} // namespace luthier
