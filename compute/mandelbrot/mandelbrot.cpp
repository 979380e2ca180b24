#include "compute/mandelbrot/mandelbrot.h"

#include "compute/core/error.h"
#include "compute/core/standard_variants.h"
#include "compute/mandelbrot/escape.h"

#include <limits>

namespace warpscope::mandelbrot {
namespace {

template <typename T>
T spacingOf(T x) {
    using Limits = std::numeric_limits<T>;
    if (!std::isfinite(x))
        return Limits::quiet_NaN();
    if (std::abs(x) < Limits::min())
        return Limits::denorm_min();
    return std::ldexp(T{1}, std::ilogb(x) - (Limits::digits - 1));
}

// The middles of equal stretches, so that a sample meets the same mix of cheap and costly pixels.
std::vector<double> evenlyPicked(const std::vector<double>& all, std::int64_t count) {
    std::vector<double> picked(count);
    for (std::int64_t i = 0; i < count; ++i)
        picked[i] = all[(2 * i + 1) * std::ssize(all) / (2 * count)];
    return picked;
}

} // namespace

Workload escapeWorkload(std::string name, const EscapeJob& job, const std::vector<double>& columns,
                        const std::vector<double>& rows) {
    Workload workload{.name = std::move(name)};
    for (const Array& coordinates : {Array::from(columns), Array::from(rows)})
        workload.inputs.push_back(job.doubles ? coordinates : toFloat32(coordinates));

    const Shape shape{job.height, job.width};
    if (job.record == EscapeJob::Record::PaletteIndices)
        workload.outputs.push_back({"palette indices", {ElementType::UInt8, shape}});
    else
        workload.outputs.push_back({"counts", {ElementType::Int64, shape}});
    // Each side has its own logarithm.
    if (job.record == EscapeJob::Record::SmoothCounts)
        workload.outputs.push_back({"smoothing offsets", {ElementType::Float32, shape}, {.absolute = 1e-4}});

    for (const Output& output : workload.outputs)
        workload.bytes += output.layout.byteCount();
    workload.operations = 4.0 * job.width * job.height * job.limit;
    workload.variants = standardVariants(job, plainEscape, tunedEscape, WARPSCOPE_IF_CUDA(cudaEscape));
    workload.sample = [=, name = workload.name](double share) {
        EscapeJob smaller = job;
        smaller.width = shareOf(job.width, std::sqrt(share));
        smaller.height = shareOf(job.height, std::sqrt(share));
        return escapeWorkload(name, smaller, evenlyPicked(columns, smaller.width),
                              evenlyPicked(rows, smaller.height));
    };
    return workload;
}

Workload escapeWorkload(const View& view, const EscapeOptions& options) {
    if (view.width < 1 || view.height < 1)
        throw InputError("a view needs a width and a height of at least 1");
    if (options.iterations < 1 || options.iterations > mostIterations)
        throw InputError("the iteration limit must be from 1 to " + std::to_string(mostIterations));
    // Further out, an escaping orbit would overflow a float before it is smoothed.
    const double reach =
        std::abs(view.re) + std::abs(view.im) + (view.width + view.height) * view.pixelSize();
    if (!std::isfinite(reach) || view.zoom <= 0 || reach > 1e9)
        throw InputError("a view needs a positive zoom, and must lie within 1e9 of the origin");

    std::vector<double> columns(view.width);
    std::vector<double> rows(view.height);
    for (int x = 0; x < view.width; ++x)
        columns[x] = view.reAt(x);
    for (int y = 0; y < view.height; ++y)
        rows[y] = view.imAt(y);
    const EscapeJob job{.width = view.width,
                        .height = view.height,
                        .limit = static_cast<int>(options.iterations),
                        .doubles = options.numbers == Numbers::Double,
                        .skipKnownInterior = options.skipKnownInterior,
                        .record =
                            options.smooth ? EscapeJob::Record::SmoothCounts : EscapeJob::Record::Counts};
    return escapeWorkload(job.doubles ? "escape, double" : "escape, float", job, columns, rows);
}

std::int64_t automaticIterations(double zoom) {
    const double decades = std::clamp(std::log10(zoom), 0.0, 16.0);
    return 10 * std::llround(40 + 25 * std::pow(decades, 1.6));
}

Numbers automaticNumbers(const View& view) {
    // Orbits pass |z| = 1 wherever they start, and their rounding errors add up.
    const double magnitude = std::max({1.0, std::abs(view.re), std::abs(view.im)});
    return view.pixelSize() >= 64 * spacing(static_cast<float>(magnitude)) ? Numbers::Float : Numbers::Double;
}

float spacing(float x) {
    return spacingOf(x);
}

double spacing(double x) {
    return spacingOf(x);
}

} // namespace warpscope::mandelbrot
