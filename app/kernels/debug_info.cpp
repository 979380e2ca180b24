#include "app/kernels/debug_info.h"

#include <QFile>
#include <QRegularExpression>

#include <ranges>

#ifdef Q_OS_LINUX
#include <cxxabi.h>
#include <dwarf.h>
#include <elfutils/libdw.h>
#include <gelf.h>
#endif

namespace warpscope {

#ifdef Q_OS_LINUX
struct DebugInfo::Reader {
    DebugInfo& info;
    QByteArray sourceName;
    Dwarf_Files* files = nullptr;

    bool isSource(const char* path) const {
        return path && (sourceName == path || QByteArray(path).endsWith('/' + sourceName));
    }

    static QString plainName(const char* symbol) {
        static const QRegularExpression lastWord(R"((\w+)$)");
        const std::unique_ptr<char, decltype(&std::free)> demangled(
            QByteArray(symbol).startsWith("_Z") ? abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr)
                                                : nullptr,
            &std::free);
        return lastWord.match(QString::fromUtf8(demangled ? demangled.get() : symbol)).captured(1);
    }

    void readSymbols(Elf* elf) {
        for (Elf_Scn* section = elf_nextscn(elf, nullptr); section; section = elf_nextscn(elf, section)) {
            GElf_Shdr table;
            if (!gelf_getshdr(section, &table) || table.sh_type != SHT_SYMTAB)
                continue;
            GElf_Sym symbol;
            for (int index = 0; gelf_getsym(elf_getdata(section, nullptr), index, &symbol); ++index) {
                const int type = GELF_ST_TYPE(symbol.st_info);
                const char* name = elf_strptr(elf, table.sh_link, symbol.st_name);
                GElf_Shdr home;
                if ((type != STT_OBJECT && type != STT_TLS) || symbol.st_size == 0 || !name ||
                    !gelf_getshdr(elf_getscn(elf, symbol.st_shndx), &home))
                    continue;
                // The flag that says whether a static variable has been constructed is not the user's.
                const bool isGuard = QByteArray(name).startsWith("_ZGV") || QByteArray(name) == "__tls_guard";
                info.m_variables.push_back({isGuard ? QString() : plainName(name), symbol.st_value,
                                            static_cast<std::int64_t>(symbol.st_size), type == STT_TLS,
                                            (home.sh_flags & SHF_WRITE) != 0});
            }
        }
    }

    static Dwarf_Word numberIn(Dwarf_Die& entry, unsigned name) {
        Dwarf_Attribute attribute;
        Dwarf_Word number = 0;
        dwarf_formudata(dwarf_attr(&entry, name, &attribute), &number);
        return number;
    }

    void readInlinedCalls(Dwarf_Die& parent) {
        Dwarf_Die entry;
        for (int status = dwarf_child(&parent, &entry); status == 0;
             status = dwarf_siblingof(&entry, &entry)) {
            if (dwarf_tag(&entry) == DW_TAG_inlined_subroutine &&
                isSource(dwarf_filesrc(files, numberIn(entry, DW_AT_call_file), nullptr, nullptr))) {
                Range range{.line = static_cast<int>(numberIn(entry, DW_AT_call_line))};
                Dwarf_Addr base = 0;
                for (std::ptrdiff_t at = 0;
                     (at = dwarf_ranges(&entry, at, &base, &range.start, &range.end)) > 0;)
                    info.m_ranges.push_back(range);
            }
            readInlinedCalls(entry);
        }
    }

    void readUnit(Dwarf_Die& unit) {
        Dwarf_Lines* rows = nullptr;
        std::size_t count = 0;
        if (dwarf_getsrclines(&unit, &rows, &count) != 0 || dwarf_getsrcfiles(&unit, &files, nullptr) != 0)
            return;
        readInlinedCalls(unit);
        for (std::size_t index = 0; index + 1 < count; ++index) {
            Dwarf_Line* row = dwarf_onesrcline(rows, index);
            Range range;
            bool isEnd = false;
            dwarf_lineaddr(row, &range.start);
            dwarf_lineaddr(dwarf_onesrcline(rows, index + 1), &range.end);
            dwarf_lineno(row, &range.line);
            dwarf_lineendsequence(row, &isEnd);
            if (!isEnd && range.start < range.end && isSource(dwarf_linesrc(row, nullptr, nullptr)))
                info.m_ranges.push_back(range);
        }
    }
};

DebugInfo::DebugInfo(const QString& libraryPath, const QByteArray& sourceName) {
    QFile file(libraryPath);
    const std::unique_ptr<Dwarf, decltype(&dwarf_end)> dwarf(
        file.open(QIODevice::ReadOnly) ? dwarf_begin(file.handle(), DWARF_C_READ) : nullptr, &dwarf_end);
    if (!dwarf)
        throw std::runtime_error(std::string("the compiled kernel cannot be read: ") + dwarf_errmsg(-1));
    Reader reader{*this, sourceName};
    reader.readSymbols(dwarf_getelf(dwarf.get()));
    Dwarf_Die entry;
    for (Dwarf_CU* unit = nullptr;
         dwarf_get_units(dwarf.get(), unit, &unit, nullptr, nullptr, &entry, nullptr) == 0;)
        reader.readUnit(entry);
}
#else
DebugInfo::DebugInfo(const QString&, const QByteArray&) {}
#endif

int DebugInfo::lineAt(std::uint64_t address) const {
    for (const Range& range : std::views::reverse(m_ranges)) {
        if (address >= range.start && address < range.end)
            return range.line;
    }
    return 0;
}

} // namespace warpscope
