#include "app/scenes/network/dataset.h"

#include "app/model/format.h"
#include "app/scenes/common/sample_data.h"

#include <QRegularExpression>

#include <QHash>
#include <cmath>
#include <set>

namespace warpscope {
namespace {

constexpr int mostCategories = 32;
constexpr std::int64_t mostValues = std::int64_t{1} << 28;

// In ascending order. Stops after `most` + 1 values.
std::vector<double> distinctValues(const Column& column, std::size_t most) {
    std::set<double> found;
    for (auto value = column.values.begin(); value != column.values.end() && found.size() <= most; ++value) {
        if (!std::isnan(*value))
            found.insert(*value);
    }
    return {found.begin(), found.end()};
}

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
        return table.columns.size() - 1;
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

// An ID column has mostly unique values, and either an ID-like name or, if it is a leading column of
// integers, a generic name.
bool isIdentifier(const Column& column, bool isLeading) {
    static const QRegularExpression idName(
        R"(^(id|idx|index|#|no\.?|nr\.?|row ?(names?|num(ber)?)?|unnamed: ?\d+|.*[ _.-]id|.*code[ _]number|(?-i).*[a-z]I[dD])$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression blankName(R"(^(f|v|x|col(umn)?|var|attr|feature)?[ _]?\d*$)",
                                              QRegularExpression::CaseInsensitiveOption);
    const std::size_t rows = column.values.size();
    if (!column.name.isEmpty() && column.name.contains(idName))
        return distinctValues(column, rows / 2).size() > rows / 2;
    const bool isWhole =
        std::ranges::all_of(column.values, [](double value) { return value == std::floor(value); });
    return isLeading && isWhole && rows >= 10 && column.name.contains(blankName) &&
           distinctValues(column, rows).size() > rows * 8 / 10;
}

// Fisher-Yates shuffle. Unlike std::shuffle, it gives the same order on every platform.
void shuffle(std::span<std::int64_t> rows, std::uint64_t seed) {
    for (std::size_t i = rows.size(); i > 1; --i)
        std::swap(rows[i - 1], rows[splitMix64(splitMix64(seed) + i) % i]);
}

void splitRows(const Column& label, const Settings& settings, Dataset& dataset) {
    std::vector<std::int64_t>& rows = dataset.tableRows;
    for (std::int64_t row = 0; row < std::ssize(label.values); ++row) {
        if (!std::isnan(label.values[row]))
            rows.push_back(row);
    }
    if (rows.size() < label.values.size())
        dataset.notes << QObject::tr("Rows without a label were left out: %1.")
                             .arg(countText(std::ssize(label.values) - dataset.rows()));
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

void addLabels(const Column& label, Dataset& dataset) {
    noteLookalikes(label, dataset);
    const std::vector<double> classes = distinctValues(label, network::mostClasses);
    for (const double value : classes)
        dataset.classes << (label.isText() ? label.categories[static_cast<qsizetype>(value)]
                                           : exactText(value));
    std::vector<std::int32_t> labels;
    labels.reserve(dataset.rows());
    for (const std::int64_t row : dataset.tableRows)
        labels.push_back(static_cast<std::int32_t>(std::ranges::lower_bound(classes, label.values[row]) -
                                                   classes.begin()));
    dataset.examples.labels = Array::from(labels);
    for (int number = 0; number < dataset.classes.size(); ++number) {
        if (std::ranges::count(std::span(labels).first(dataset.examples.trainingRows), number) == 0)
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

std::vector<Feature> chooseFeatures(const Table& table, std::size_t label, bool keepIds, Dataset& dataset) {
    std::vector<Feature> features;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        const QString name = nameOf(table, index);
        if (index == label)
            continue;
        if (!keepIds && isIdentifier(column, features.empty() && index < 2)) {
            dataset.notes << QObject::tr("Left out as an ID or index: %1.").arg(name);
        } else if (column.categories.size() > mostCategories) {
            dataset.notes
                << QObject::tr("Left out as text with over %1 categories: %2.").arg(mostCategories).arg(name);
        } else if (!column.fault.isEmpty()) {
            refuse(QString("%1 (%2)").arg(column.fault, name));
        } else if (distinctValues(column, 0).empty()) {
            dataset.notes << QObject::tr("Left out as empty: %1.").arg(name);
        } else if (!column.isText()) {
            features.push_back({&column});
            dataset.features << name;
        } else {
            noteLookalikes(column, dataset);
            for (int category = column.categories.size() == 2 ? 1 : 0; category < column.categories.size();
                 ++category) {
                features.push_back({&column, category});
                dataset.features << name + " = " + quoted(column.categories[category]);
            }
        }
    }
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
    splitRows(label, settings, dataset);
    addLabels(label, dataset);
    addFeatures(chooseFeatures(table, index, settings[keys::keepIds], dataset), dataset);
    return dataset;
}

} // namespace warpscope
