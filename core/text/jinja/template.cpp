#include "core/text/jinja/template.h"

#include "core/text/jinja/inputs.h"
#include "core/text/jinja/interpreter.h"
#include "core/text/jinja/parser.h"

namespace luthier::jinja {

Template::Template(std::string_view source)
{
    int line = 1;
    try {
        m_program = std::make_shared<const Block>(parse(source, line));
    } catch (const Error &error) {
        throw badInput(tr("The chat template cannot be read at its line %1: %2.", line, error.problem()), {},
                       tr("Correct it, or put another in the model's folder as chat_template.jinja."));
    }
}

std::string Template::render(const Json &variables, std::time_t now) const
{
    int line = 1;
    try {
        return interpret(*m_program, variables, now, line);
    } catch (const Error &error) {
        throw badInput(tr("The model's chat template stopped at its line %1: %2.", line, error.problem()), {},
                       tr("Change the conversation to a form that this template accepts."));
    }
}

std::set<std::string> Template::inputs() const
{
    return inputsOf(*m_program);
}

} // namespace luthier::jinja
