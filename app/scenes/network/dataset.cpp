#include "app/scenes/network/dataset.h"

#include "app/model/format.h"
#include "app/scenes/common/sample_data.h"
#include "app/scenes/network/identifiers.h"

#include <QRegularExpression>

#include <QHash>
#include <cmath>
#include <map>

namespace warpscope {
namespace {

constexpr int mostCategories = 32;
constexpr std::int64_t mostValues = std::int64_t{1} << 28;

bool couldBeLabel(const Column& column) {
    const std::size_t count = distinctValues(column, network::mostClasses).size();
    return count >= 2 && count <= network::mostClasses;
}

QString nameOf(const Table& table, std::size_t column) {
    const QString& name = table.columns[column].name;
    return name.isEmpty() ? QObject::tr("column %1").arg(column) : quoted(name);
}

std::size_t labelColumn(const Table& table, const QString& wanted) {
    if (wanted.isEmpty())
        return defaultLabel(table);
    const QStringList keys = columnKeys(table);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (qsizetype column = 0; column < keys.size(); ++column) {
            if (keys[column].compare(wanted.simplified(), sensitivity) == 0)
                return column;
        }
    }
    bool isNumber = false;
    if (const uint number = wanted.toUInt(&isNumber); isNumber && number < table.columns.size())
        return number;
    refuse(QObject::tr("--label: there is no column %1 among the %2, which count from 0; these have few "
                       "enough classes: %3")
               .arg(quoted(wanted), QString::number(table.columns.size()),
                    labelChoices(table).mid(0, 20).join(", ")));
}

// Fisher-Yates shuffle. Unlike std::shuffle, it gives the same order on every platform.
void shuffle(std::span<std::int64_t> rows, std::uint64_t seed) {
    for (std::size_t i = rows.size(); i > 1; --i)
        std::swap(rows[i - 1], rows[splitMix64(splitMix64(seed) + i) % i]);
}

// One note for each reason. The report lists every line.
void noteLeftOut(Dataset& dataset) {
    std::ranges::sort(dataset.leftOut, {}, &LeftOutLine::line);
    std::map<QString, std::pair<std::int64_t, std::int64_t>> firstAndCount;
    for (const LeftOutLine& left : dataset.leftOut)
        ++firstAndCount.try_emplace(left.reason, left.line, 0).first->second.second;
    for (const auto& [reason, lines] : firstAndCount) {
        dataset.notes << (lines.second == 1
                              ? QObject::tr("Line %1 was left out: %2.").arg(countText(lines.first), reason)
                              : QObject::tr("%1 lines were left out, from line %2: %3.")
                                    .arg(countText(lines.second), countText(lines.first), reason));
    }
}

void splitRows(const Table& table, const Column& label, const Settings& settings, Dataset& dataset) {
    std::vector<std::int64_t>& rows = dataset.tableRows;
    for (std::int64_t row = 0; row < std::ssize(label.values); ++row) {
        if (!std::isnan(label.values[row]))
            rows.push_back(row);
        else
            dataset.leftOut.push_back({table.lines.at(row), QObject::tr("the label is missing")});
    }
    noteLeftOut(dataset);
    const bool isGiven = settings[keys::train].has_value();
    const int training = dataset.examples.trainingRows =
        settings[keys::train].value_or(static_cast<int>(std::lround(0.7 * dataset.rows())));
    if (training > dataset.rows())
        refuse(QObject::tr("--train: %1 is more than the table's %2 rows")
                   .arg(countText(training), countText(dataset.rows())));
    // Training rows are always shuffled, because a table may be sorted by class.
    shuffle(std::span(rows).first(isGiven ? training : dataset.rows()), settings[keys::seed]);
}

// Similar categories are not merged, because some tables mean different things by "a" and "A".
void noteLookalikes(const Column& column, Dataset& dataset) {
    static const QRegularExpression ignorable(R"(\s|\.$)");
    QHash<QString, QString> seen;
    for (const QString& word : column.categories) {
        const QString bare = word.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(ignorable);
        if (seen.contains(bare))
            dataset.notes << QObject::tr("%1 and %2 look alike, but count as different.")
                                 .arg(quoted(seen[bare]), quoted(word));
        seen.insert(bare, word);
    }
}

void addLabels(const Table& table, const Column& label, Dataset& dataset) {
    noteLookalikes(label, dataset);
    const std::vector<double> classes = distinctValues(label, network::mostClasses);
    for (const double value : classes)
        dataset.classes << (label.isText() ? label.categories[static_cast<qsizetype>(value)]
                                           : exactText(value) + label.unit);
    std::vector<std::int32_t> labels;
    labels.reserve(dataset.rows());
    for (const std::int64_t row : dataset.tableRows)
        labels.push_back(static_cast<std::int32_t>(std::ranges::lower_bound(classes, label.values[row]) -
                                                   classes.begin()));
    dataset.examples.labels = Array::from(labels);
    for (int number = 0; number < dataset.classes.size(); ++number) {
        // Such a row is often a header, a total or a typing error.
        if (constexpr int rowsPerClass = 8; std::ranges::count(labels, number) == 1 && !table.lines.empty() &&
                                            dataset.rows() >= rowsPerClass * dataset.classes.size())
            dataset.notes << QObject::tr("The class %1 has only one row, on line %2.")
                                 .arg(quoted(dataset.classes[number]),
                                      countText(
                                          table.lines[dataset.tableRows[std::ranges::find(labels, number) -
                                                                        labels.begin()]]));
        else if (std::ranges::count(std::span(labels).first(dataset.examples.trainingRows), number) == 0)
            dataset.notes
                << QObject::tr("No training row is of the class %1.").arg(quoted(dataset.classes[number]));
    }
}

/// A numeric column, or one category of a one-hot encoded text column.
struct Feature {
    const Column* column;
    std::optional<double> category;

    double at(std::int64_t row) const {
        const double value = column->values[row];
        return category && !std::isnan(value) ? value == *category : value;
    }
};

ColumnUse useOf(const Column& column, bool isLeading, bool keepIds) {
    using enum ColumnUse::Kind;
    if (column.role != Column::Role::Unspecified)
        return {Unused, 0,
                column.role == Column::Role::Target ? QObject::tr("another target of the file")
                                                    : QObject::tr("meta data, by the file's header")};
    if (!keepIds && (looksLikeIdentifier(column, isLeading) || countsRows(column)))
        return {Identifier, 0, QObject::tr("an ID or index")};
    if (column.categories.size() > mostCategories)
        return {Unused, 0, QObject::tr("text with over %1 categories").arg(mostCategories)};
    if (column.fault.isEmpty() && distinctValues(column, 0).empty())
        return {Unused, 0, QObject::tr("empty")};
    return {ColumnUse::Kind::Feature,
            column.categories.size() > 2 ? static_cast<int>(column.categories.size()) : 1};
}

std::vector<ColumnUse> usesOf(const Table& table, std::size_t label, bool keepIds) {
    using enum ColumnUse::Kind;
    std::vector<ColumnUse> uses;
    const auto hasFeature = [&] {
        return std::ranges::count(uses, ColumnUse::Kind::Feature, &ColumnUse::kind) > 0;
    };
    for (const Column& column : table.columns)
        uses.push_back(uses.size() == label ? ColumnUse{Label}
                                            : useOf(column, uses.size() < 2 && !hasFeature(), keepIds));
    // A lone measurement may count upwards too.
    for (std::size_t index = 0; index < uses.size() && !hasFeature(); ++index) {
        if (uses[index].kind == Identifier && !looksLikeIdentifier(table.columns[index], index < 2))
            uses[index] = useOf(table.columns[index], false, true);
    }
    return uses;
}

std::vector<Feature> chooseFeatures(const Table& table, Dataset& dataset) {
    std::vector<Feature> features;
    std::map<QString, QStringList> leftOut;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        const ColumnUse& use = dataset.uses[index];
        const QString name = nameOf(table, index);
        if (!use.reason.isEmpty()) {
            leftOut[use.reason] << name;
            continue;
        }
        if (!column.fault.isEmpty())
            refuse(QString("%1 (%2)").arg(column.fault, name));
        for (const QString& guess : column.guesses)
            dataset.notes << (column.name.isEmpty()
                                  ? QObject::tr("Column %1 %2.").arg(QString::number(index), guess)
                                  : QObject::tr("The column %1 %2.").arg(name, guess));
        if (use.kind == ColumnUse::Kind::Label)
            continue;
        noteLookalikes(column, dataset);
        if (!column.isText()) {
            features.push_back({&column});
            dataset.features << name;
        }
        for (int category = column.categories.size() == 2 ? 1 : 0; category < column.categories.size();
             ++category) {
            features.push_back({&column, category});
            dataset.features << name + " = " + quoted(column.categories[category]);
        }
    }
    for (const auto& [reason, names] : leftOut)
        dataset.notes << QObject::tr("Left out as %1: %2.").arg(reason, names.join(", "));
    if (features.empty())
        refuse(QObject::tr("no column is left to learn from. %1").arg(dataset.notes.join(u' ')));
    if (std::ssize(features) > network::mostFeatures || std::ssize(features) * dataset.rows() > mostValues)
        refuse(QObject::tr("%1 features in %2 rows are too many; the limits are %3 features and %4 values")
                   .arg(countText(std::ssize(features)), countText(dataset.rows()),
                        countText(network::mostFeatures), countText(mostValues)));
    return features;
}

void addFeatures(const std::vector<Feature>& features, Dataset& dataset) {
    const std::int64_t count = std::ssize(features);
    dataset.examples.features = Array(ElementType::Float32, {dataset.rows(), count});
    auto* standardised = dataset.examples.features.data<float>();
    std::int64_t missing = 0;
    for (std::int64_t index = 0; index < count; ++index) {
        double known = 0;
        double mean = 0;
        double squares = 0;
        for (const std::int64_t row : std::span(dataset.tableRows).first(dataset.examples.trainingRows)) {
            if (const double value = features[index].at(row); !std::isnan(value)) {
                const double delta = value - mean;
                mean += delta / ++known;
                squares += delta * (value - mean);
            }
        }
        const double scale = squares > 0 ? std::sqrt(known / squares) : 0;
        for (int example = 0; example < dataset.rows(); ++example) {
            const double value = features[index].at(dataset.tableRows[example]);
            missing +=
                std::isnan(value) && (index == 0 || features[index].column != features[index - 1].column);
            standardised[example * count + index] =
                std::isnan(value) ? 0 : static_cast<float>(std::clamp((value - mean) * scale, -1e6, 1e6));
        }
    }
    if (missing > 0)
        dataset.notes
            << QObject::tr("Missing values were given the training rows' mean: %1.").arg(countText(missing));
}

} // namespace

QStringList columnKeys(const Table& table) {
    QHash<QString, int> uses;
    for (const Column& column : table.columns)
        ++uses[column.name];
    QStringList keys;
    for (const Column& column : table.columns)
        keys << (column.name.isEmpty() || uses[column.name] > 1 ? QString::number(keys.size()) : column.name);
    return keys;
}

std::size_t defaultLabel(const Table& table) {
    const auto rank = [&](std::size_t index) {
        const Column& column = table.columns[index];
        return column.role == Column::Role::Target ? 2 + couldBeLabel(column)
                                                   : column.role != Column::Role::Ignored;
    };
    std::size_t best = table.columns.size() - 1;
    for (std::size_t index = best; index-- > 0;)
        best = rank(index) > rank(best) ? index : best;
    return best;
}

QStringList labelChoices(const Table& table) {
    const QStringList keys = columnKeys(table);
    QStringList choices;
    for (qsizetype column = 0; column < keys.size(); ++column) {
        if (couldBeLabel(table.columns[column]))
            choices << keys[column];
    }
    return choices;
}

Dataset makeDataset(const Table& table, const Settings& settings) {
    const std::size_t index = labelColumn(table, settings[keys::label]);
    const Column& label = table.columns[index];
    if (!label.fault.isEmpty())
        refuse(QString("%1 (%2)").arg(label.fault, nameOf(table, index)));
    if (!couldBeLabel(label)) {
        const QStringList choices = labelChoices(table).mid(0, 20);
        refuse(QObject::tr("the label, %1, must have from 2 to %2 classes; %3")
                   .arg(nameOf(table, index), QString::number(network::mostClasses),
                        choices.isEmpty()
                            ? QObject::tr("no column qualifies")
                            : QObject::tr("--label can pick one of: %1").arg(choices.join(", "))));
    }
    Dataset dataset{.label = columnKeys(table).at(static_cast<qsizetype>(index)), .notes = table.notes};
    dataset.leftOut = table.leftOut;
    splitRows(table, label, settings, dataset);
    addLabels(table, label, dataset);
    dataset.uses = usesOf(table, index, settings[keys::keepIds]);
    addFeatures(chooseFeatures(table, dataset), dataset);
    return dataset;
}

} // namespace warpscope
