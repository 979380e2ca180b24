#include "app/files/tables/table_file.h"

#include "app/model/format.h"

namespace warpscope {
namespace {

Table tableIn(std::string_view text, HeaderChoice header) {
    if (isArff(text))
        return readArff(text);
    const char separator = guessSeparator(text, Content::Table);
    std::vector<Record> records = splitRecords(text, {separator});
    std::optional<Table> table =
        header == HeaderChoice::No ? std::nullopt : readOrangeTable(records, separator);
    if (!table) {
        table = readDelimited(std::move(records), separator, header);
        applyOrangePrefixes(*table);
    }
    table->separator = separator;
    return std::move(*table);
}

} // namespace

Table readTable(Text text, HeaderChoice header) {
    text.utf8.replace("\xC2\xA0", " ");
    const QString advice = QObject::tr("If it is in another encoding, such as gbk or windows-1251, name that "
                                       "with --encoding, or the window's field Encoding.");
    try {
        Table table = tableIn(text.view(), header);
        table.encoding = text.encoding;
        table.encodingIsGuess = text.isGuess;
        if (text.isGuess)
            table.notes.prepend(QObject::tr("The file is not in UTF-8, so its letters were read as Western "
                                            "European (Latin-1). %1")
                                    .arg(advice));
        return table;
    } catch (const InputError& error) {
        if (!text.isGuess)
            throw;
        refuse(QObject::tr("%1. The file is not in UTF-8, and was read as Latin-1. %2")
                   .arg(error.what(), advice));
    }
}

Table readTable(const InputFile& file, HeaderChoice header) {
    constexpr qint64 largestFile = qint64{256} << 20;
    if (file.kind != FileKind::Text)
        file.refuseKind(QObject::tr("a table (CSV, TSV, columns of text, Orange's .tab or ARFF)"));
    if (file.size > largestFile)
        refuse(QObject::tr("a table may have up to %1 bytes, and this has %2")
                   .arg(countText(largestFile), countText(file.size)));
    return readTable(file.text(), header);
}

} // namespace warpscope
