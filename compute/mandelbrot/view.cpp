#include "compute/mandelbrot/view.h"

#include "compute/core/standard_variants.h"
#include "compute/mandelbrot/perturbation.h"

namespace warpscope::mandelbrot {
namespace {

// Orbits reach |z| ≈ 1 wherever they start, and their rounding errors accumulate.
bool resolves(const Place& place, int height, double log2Spacing) {
    const double magnitude =
        std::max({1.0, std::abs(place.centre.re.toDouble()), std::abs(place.centre.im.toDouble())});
    return place.log2Height() - std::log2(height) >= log2Spacing + std::ilogb(magnitude);
}

bool floatsResolve(const Place& place, int height) {
    return resolves(place, height, -23 + 8);
}

template <typename Real>
Array offsetTable(const Offsets& offsets) {
    Array table(ElementType::UInt8, {std::ssize(offsets) * std::int64_t{sizeof(Complex<Real>)}});
    std::ranges::transform(offsets, reinterpret_cast<Complex<Real>*>(table.bytes()),
                           [](std::complex<double> z) {
                               return Complex<Real>{fromDouble<Real>(z.real()), fromDouble<Real>(z.imag())};
                           });
    return table;
}

Workload deepWorkload(DeepJob job, const Offsets& columns, const Offsets& rows,
                      const std::vector<Array>& tables) {
    job.width = static_cast<int>(columns.size());
    job.height = static_cast<int>(rows.size());
    Workload workload{.name = job.pairs ? "perturbation, paired floats" : "perturbation, double"};
    for (const Offsets* offsets : {&columns, &rows})
        workload.inputs.push_back(job.pairs ? offsetTable<Pair>(*offsets) : offsetTable<double>(*offsets));
    workload.inputs.insert(workload.inputs.end(), tables.begin(), tables.end());
    addCountOutputs(workload, {job.height, job.width}, job.smooth);
    workload.operations = 12.0 * job.width * job.height * static_cast<double>(job.limit);
    workload.setVariants(perturbationVariants(job));
    workload.items = 1.0 * job.width * job.height;
    workload.itemName = "pixels";
    workload.inDoubles = !job.pairs;
    workload.countOperations = [=](std::span<const Array> outputs) {
        double steps = 0;
        for (const std::int64_t count : outputs[0].values<std::int64_t>())
            steps += static_cast<double>(count > 0 ? count : job.limit);
        return 12 * steps;
    };
    workload.sample = [=](double share) {
        return deepWorkload(job, evenlyPicked(columns, std::sqrt(share)),
                            evenlyPicked(rows, std::sqrt(share)), tables);
    };
    return workload;
}

} // namespace

Arithmetic arithmeticFor(const Place& place, int height, const EscapeOptions& options) {
    const bool countsFit = options.iterations <= mostDirectIterations;
    if (options.numbers == Numbers::Float)
        return countsFit && floatsResolve(place, height) ? Arithmetic::Float : Arithmetic::PerturbedPairs;
    // An error of a thousandth of a pixel is acceptable in a picture, but not in exact counts.
    return countsFit && resolves(place, height, -52 + (options.smooth ? 10 : 16))
               ? Arithmetic::Double
               : Arithmetic::PerturbedDouble;
}

Numbers automaticNumbers(const Place& place, int height, const std::function<double()>& floatToDoubleRatio) {
    // A double-float step takes about eight times as many instructions as a step in doubles.
    return floatsResolve(place, height) || floatToDoubleRatio() > 12 ? Numbers::Float : Numbers::Double;
}

Workload viewWorkload(const Place& place, const Raster& raster, const EscapeOptions& options,
                      ReferenceCache& references, const Progress& progress) {
    if (raster.width < 1 || raster.height < 1)
        throw InputError("a view needs a width and a height of at least 1");
    if (options.iterations < 1 || options.iterations > mostIterations)
        throw InputError("the iteration limit must be from 1 to " + std::to_string(mostIterations));
    // Offsets in pixels from the centre. They are exact unless the view is rotated.
    Offsets columns;
    Offsets rows;
    const auto fill = [&](double pixelSize, std::complex<double> origin) {
        for (int x = 0; x < raster.width; ++x)
            columns.push_back(origin.real() + place.toPlane(x + 0.5 - raster.width / 2.0) * pixelSize);
        for (int y = raster.firstRow; y < raster.firstRow + raster.rows(); ++y)
            rows.push_back(std::complex(0.0, origin.imag()) +
                           place.toPlane({0, raster.height / 2.0 - y - 0.5}) * pixelSize);
    };

    const Arithmetic arithmetic = arithmeticFor(place, raster.height, options);
    if (arithmetic == Arithmetic::Float || arithmetic == Arithmetic::Double) {
        fill(4 / (place.zoom.toDouble() * raster.height),
             {place.centre.re.toDouble(), place.centre.im.toDouble()});
        return directWorkload(columns, rows, options);
    }
    const bool pairs = arithmetic == Arithmetic::PerturbedPairs;
    const Reference reference = references.get(place, options.iterations, pairs, progress);
    const Wide<double> height = toWide({BigNumber(4) / place.zoom, BigNumber()});
    const Complex<double> away = place.offsetOf(reference.c).narrow();
    fill(height.mantissa.re / raster.height, -height.mantissa.re * std::complex(away.re, away.im));
    const DeepJob job{
        .limit = options.iterations,
        .pairs = pairs,
        .smooth = options.smooth,
        .orbitEnd = reference.end,
        .offsetExponent = height.exponent,
        .c = {static_cast<float>(reference.c.re.toDouble()), static_cast<float>(reference.c.im.toDouble())}};
    Workload workload = deepWorkload(job, columns, rows, reference.tables);
    workload.serial = {translatable("Compute", "Reference orbit"), [=](const std::stop_token& stop) {
                           ReferenceCache().get(place, options.iterations, pairs, {stop});
                       }};
    return workload;
}

} // namespace warpscope::mandelbrot
