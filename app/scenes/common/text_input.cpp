#include "app/scenes/common/text_input.h"

namespace warpscope {

Parameter encodingParameter(const QString& group) {
    return {.key = encodingKey,
            .label = QObject::tr("Encoding"),
            .help = QObject::tr("The encoding of text that is not Unicode, such as windows-1252 (Western), "
                                "windows-1251 (Cyrillic), gbk, big5 (Chinese), shift_jis or euc-kr"),
            .kind = Parameter::Kind::Name,
            .syntax = "NAME",
            .effect = Parameter::Effect::Reload,
            .belongsToInput = true,
            .group = group};
}

QString encodingIn(const Settings& settings) {
    return settings.values().contains(encodingKey) ? settings[encodingKey].value_or(QString()) : QString();
}

void offerEncodings(FormHints& hints, const Settings& settings) {
    QStringList names{"auto",         "windows-1252", "windows-1250", "windows-1251",
                      "windows-1253", "windows-1254", "windows-1255", "windows-1256",
                      "windows-1257", "windows-1258", "windows-874",  "gbk",
                      "gb18030",      "big5",         "shift_jis",    "euc-jp",
                      "euc-kr",       "koi8-r",       "macintosh",    settings.text(encodingKey)};
    names.removeDuplicates();
    hints.names.insert(encodingKey, names);
    hints.resolved.insert(encodingKey, settings.text(encodingKey));
}

} // namespace warpscope
