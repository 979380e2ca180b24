// Cooperative groups: a tile of 16 threads takes a row, so that a warp spans two rows.
#include <cooperative_groups.h>

namespace cg = cooperative_groups;

__global__ void restore(const unsigned char* in, unsigned char* out, int h, int w, int marker) {
    cg::thread_block block = cg::this_thread_block();
    cg::thread_block_tile<16> tile = cg::tiled_partition<16>(block);
    int y = block.group_index().x * tile.meta_group_size() + tile.meta_group_rank();
    if (y >= h)
        return;
    const unsigned char* row = in + (size_t)y * w;
    int start = 0;
    for (int x = tile.thread_rank(); x < w; x += tile.size())
        if (row[x] == marker && row[(x + w - 1) % w] != marker)
            start = x;
    for (int offset = tile.size() / 2; offset > 0; offset /= 2)
        start = max(start, tile.shfl_down(start, offset));
    start = tile.shfl(start, 0);
    for (int x = tile.thread_rank(); x < w; x += tile.size())
        out[(size_t)y * w + x] = row[(x + start) % w];
}

extern "C" void solve(const unsigned char* input, unsigned char* output, int height, int width, int marker) {
    restore<<<(height + 7) / 8, 128>>>(input, output, height, width, marker);
}
