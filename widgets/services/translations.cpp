#include "widgets/services/translations.h"

#include "core/base/system.h"
#include "widgets/services/qttext.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>
#include <QPointer>
#include <QTranslator>
#include <QXmlStreamReader>

namespace luthier {
namespace {

QString translationFile(const QString &name)
{
    return toQt((resourceFolder() / "translations").string()) + '/' + name;
}

/// From Linguist's own file, as a compiled one cannot list its texts, and the core has no Qt to look them up with.
Phrases readPhrases(const QString &code)
{
    Phrases phrases;
    QFile file(translationFile("luthier_" + code + ".ts"));
    if (!file.open(QIODevice::ReadOnly))
        return phrases;
    std::string english;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"source")
            english = xml.readElementText().toStdString();
        else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type"))
            phrases[english] = xml.readElementText().toStdString();
    }
    return phrases;
}

/// Qt's own texts come from its catalogue. Ours have one translation each, whatever class they are in.
class Translator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *english, const char *comment, int count) const override
    {
        const std::string_view owner = context ? context : "";
        if (!english || !(owner.starts_with("luthier") || owner == "QObject"))
            return QTranslator::translate(context, english, comment, count);
        return toQt(translationOf(english));
    }
};

QString systemTranslation()
{
    for (const QString &wanted : QLocale::system().uiLanguages()) {
        for (const Translation &translation : availableTranslations()) {
            if (QLocale(wanted).language() == QLocale(translation.code).language())
                return translation.code;
        }
    }
    return "en";
}

} // namespace

QList<Translation> availableTranslations()
{
    return {{"en", "English"},      {"de", "Deutsch"}, {"es", "Español"}, {"fr", "Français"},
            {"pt_BR", "Português"}, {"ja", "日本語"},  {"ko", "한국어"},  {"zh_CN", "简体中文"}};
}

void installTranslation(const QString &code)
{
    const bool isOurs = std::ranges::count(availableTranslations(), code, &Translation::code) > 0;
    const QString used = isOurs ? code : systemTranslation();
    const QLocale locale = isOurs ? QLocale(code) : QLocale::system();
    QLocale::setDefault(locale);
    setLanguage(readPhrases(used), locale.decimalPoint().toStdString());

    static QPointer<Translator> installed;
    delete installed;
    installed = new Translator(QCoreApplication::instance());
    std::ignore = installed->load(translationFile("qtbase_" + used)); // English has none
    QCoreApplication::installTranslator(installed);
}

} // namespace luthier
